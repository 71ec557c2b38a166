// Which section of Train is open.

import { batch, effect, signal, untracked } from "@preact/signals";
import { type Arrival, setLink } from "../navigation.ts";
import { choices, choose, solving } from "./journal.ts";
import { Mistakes } from "./mistakes.ts";
import { Primer } from "./primer.ts";
import { Progress } from "./progress.ts";
import { type Filters, Puzzles } from "./puzzles.ts";

export const primer = new Primer();
export const puzzles = new Puzzles();
export const mistakes = new Mistakes();
export const progress = new Progress();

const sections = { primer, puzzles, mistakes, progress };
export type Section = keyof typeof sections;
export const SECTIONS = Object.keys(sections) as Section[];

interface Wish {
  step?: string | null;
  puzzle?: string | null;
  theme?: Filters["theme"];
}

export const section = signal<Section | null>(null);
/** Why the open section has nothing to show. */
export const failure = signal<{ error: unknown; retry: () => void } | null>(null);
let stopLinking = () => {};

export function arrive({ link, section: named }: Arrival) {
  const [puzzle, step] = [link?.get("puzzle"), link?.get("step")];
  const asked = puzzle ? "puzzles" : (named ?? link?.get("section"));
  const known = (name?: string | null) => SECTIONS.find((each) => each === name);
  const first = solving.value.current ? "puzzles" : "primer";
  const name = known(asked) ?? section.value ?? known(choices.value.section) ?? first;
  return enter(name, { puzzle, step });
}

export function leave() {
  stopLinking();
  if (section.value) sections[section.value].hide();
}

export async function enter(name: Section, wish: Wish = {}) {
  leave();
  batch(() => {
    section.value = name;
    failure.value = null;
  });
  choose({ section: name });
  let isLeft = false;
  stopLinking = () => {
    isLeft = true;
  };
  try {
    await (sections[name] as { show(wish: Wish): unknown }).show(wish);
  } catch (error) {
    if (!isLeft) failure.value = { error, retry: () => enter(name, wish) };
    return;
  }
  // Until now the address was left alone: a reload while the engine starts keeps its puzzle.
  if (isLeft) return;
  stopLinking = effect(() => {
    const params = { ...sections[name].link.value, section: name };
    untracked(() => setLink("train", params));
  });
}
