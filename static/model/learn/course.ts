// The lessons in their order, and which one is open. Each keeps a state of its own.

import { batch, effect, signal } from "@preact/signals";
import { isOneOf } from "../../engine/options.ts";
import { type Arrival, open, setLink } from "../navigation.ts";
import { Lab, randomSeed } from "./lab.ts";

export const LESSONS = [
  "monte-carlo",
  "bandit",
  "mcts",
  "minimax",
  "alpha-beta",
  "heuristic",
  "puct",
  "zero",
  "race",
  "evaluation",
  "bot",
] as const;
export type LessonName = (typeof LESSONS)[number];

const seed = randomSeed();
export const labs = Object.fromEntries(LESSONS.map((name) => [name, new Lab(seed)])) as Record<
  LessonName,
  Lab
>;
export const lesson = signal<LessonName>(LESSONS[0]);

effect(() => setLink("learn", { lesson: lesson.value, ...labs[lesson.value].link }));

/** The browser's Back leads to the lesson before. */
export function turnTo(name: LessonName): void {
  if (name !== lesson.peek()) open("learn", { section: name, newPage: true });
}

export function arrive({ link, section }: Arrival): void {
  const asked = link ? (link.get("lesson") ?? LESSONS[0]) : section;
  batch(() => {
    if (isOneOf(LESSONS, asked)) lesson.value = asked;
    if (link) labs[lesson.value].load(link);
    for (const name of LESSONS) labs[name].shown.value = name === lesson.value;
  });
}

export function leave(): void {
  labs[lesson.peek()].shown.value = false;
}
