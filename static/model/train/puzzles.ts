// The puzzles: one after another near the solver's rating, and the daily one.

import { batch, computed, signal } from "@preact/signals";
import { RULES } from "../../engine/options.ts";
import type { Standing } from "../../engine/requests/progress.js";
import type { Puzzle, Rule, Theme } from "../../engine/requests/puzzles.js";
import { t } from "../../i18n/text.ts";
import { playPosition } from "../current-game.ts";
import { engine } from "../engine.ts";
import { follow } from "../follow.ts";
import { positionParams } from "../link.ts";
import { fail, notify } from "../notices.ts";
import { Attempt } from "./attempt.ts";
import { dailyPuzzle, days, lookAtCalendar, noteDone, today } from "./daily.ts";
import {
  attempts,
  choices,
  choose,
  isFreshInMind,
  noteAttempt,
  type Result,
  solving,
} from "./journal.ts";
import { sides } from "./saying.ts";

export const THEMES = [
  "any",
  "four_three",
  "vcf",
  "vct",
  "defence",
  "counter",
  "forbidden",
] as const satisfies (Theme | "any")[];

/** Added to the solver's rating. Even "normal" aims low: solving two in three is more fun. */
const OFFSETS = { easier: -400, normal: -100, harder: 200, hardest: 600 };
export const DIFFICULTIES = Object.keys(OFFSETS) as (keyof typeof OFFSETS)[];

export interface Filters {
  rule: Rule;
  theme: Theme | "any";
  offset: keyof typeof OFFSETS;
}

export class Puzzles {
  readonly puzzle = signal<Puzzle | null>(null);
  readonly standing = signal<Standing | null>(null);
  /** What the open puzzle did to the rating. */
  readonly change = signal(0);
  /** The date whose daily puzzle the open one is. */
  readonly day = signal<string | null>(null);
  readonly attempt = new Attempt({
    onResult: (result) => this.#record(result),
    onFinish: () => this.day.value && noteDone(this.day.value),
  });
  /** The time of the attempt that was just made at the open puzzle. */
  #attempted = signal<number | null>(null);
  #skipped: string[] = [];
  #asking = new AbortController();
  #stopRating = () => {};

  /** Until the player chooses a rule here, it is the one that they play. */
  readonly filters = computed((): Filters => {
    const chosen = choices.value;
    const wanted = chosen.rule ?? playPosition.value?.rule;
    const rule = RULES.find((each) => each === wanted) ?? "freestyle";
    const theme = THEMES.find((each) => each === chosen.theme) ?? "any";
    const offset = DIFFICULTIES.find((each) => each === chosen.offset) ?? "normal";
    return { rule, theme: theme === "forbidden" && rule !== "renju" ? "any" : theme, offset };
  });

  readonly link = computed((): Record<string, string> => {
    const exercise = this.puzzle.value?.exercise;
    return exercise ? { ...positionParams(exercise.position), puzzle: exercise.id } : {};
  });

  async show({ puzzle, theme }: { puzzle?: string | null; theme?: Filters["theme"] } = {}) {
    lookAtCalendar();
    this.#stopRating();
    this.#stopRating = follow((signal) => this.#rate(signal));
    if (theme) return this.filter({ theme });
    const open = this.puzzle.value?.exercise.id;
    if (open && (!puzzle || puzzle === open)) return;
    const { current, solved } = solving.value;
    const wanted = puzzle || (solved[current] ? "" : current);
    if (!wanted) return this.next();
    return this.#ask(async (signal) => {
      try {
        const found = await engine.request("puzzles.load", { puzzle: wanted }, { signal });
        if (puzzle || !found.withdrawn) return found;
      } catch (error) {
        if ((error as { code?: string }).code !== "no_such_puzzle") throw error;
        if (puzzle) notify(() => t("train.no_such_puzzle"));
      }
      return this.#choose(signal);
    });
  }

  hide() {
    this.#stopRating();
    this.attempt.rest();
  }

  filter(changes: Partial<Filters>) {
    // Only Renju has forbidden points.
    choose(changes.theme === "forbidden" ? { ...changes, rule: "renju" } : changes);
    return this.next();
  }

  next() {
    const open = this.puzzle.value?.exercise.id;
    if (open && !this.attempt.spoilt.value) this.#skipped.push(open);
    return this.#ask((signal) => this.#choose(signal));
  }

  openDaily() {
    return this.#ask((signal) => dailyPuzzle(this.filters.value.rule, signal));
  }

  #choose(signal: AbortSignal) {
    const { rule, theme, offset } = this.filters.value;
    const params = {
      attempts: attempts.value,
      seen: [...Object.keys(solving.value.solved), ...this.#skipped],
      now: Date.now(),
      rule,
      theme: theme === "any" ? null : theme,
      offset: OFFSETS[offset],
    };
    return engine.request("puzzles.choose", params, { signal });
  }

  async #ask(request: (signal: AbortSignal) => Promise<Puzzle>) {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    try {
      const puzzle = await request(signal);
      if (!signal.aborted) batch(() => this.#begin(puzzle));
    } catch (error) {
      if (signal.aborted) return;
      // With no puzzle to stay at, the view shows the error in its place.
      if (!this.puzzle.value) throw error;
      fail(error);
    }
  }

  #begin(puzzle: Puzzle) {
    const { exercise, withdrawn } = puzzle;
    const { id, goal } = exercise;
    const isKnown = attempts.value.some((attempt) => attempt.puzzle === id);
    const words = () => {
      if (withdrawn) return t("train.withdrawn");
      if (isKnown) return t("train.again");
      if (goal === "win") return t("train.start.win");
      return t("train.start.defend", sides(this.attempt.side.value));
    };
    lookAtCalendar();
    this.puzzle.value = puzzle;
    this.day.value = days.value[today.value]?.puzzle === id ? today.value : null;
    this.#attempted.value = null;
    this.change.value = 0;
    solving.update((old) => ({ ...old, current: id }));
    this.attempt.start(exercise, { spoilt: isFreshInMind(id), free: withdrawn, saying: { words } });
  }

  #record(result: Result) {
    const id = this.puzzle.value?.exercise.id ?? "";
    batch(() => {
      this.#attempted.value = noteAttempt(id, result);
      if (result === "solved")
        solving.update((old) => ({ ...old, solved: { ...old.solved, [id]: "alone" } }));
    });
  }

  /** Both figures come from the whole log, which a restored backup or another tab may add to. */
  async #rate(signal: AbortSignal) {
    const [all, time] = [attempts.value, this.#attempted.value];
    const place = all.findIndex(({ puzzle }) => puzzle === this.puzzle.peek()?.exercise.id);
    const counted = all[place]?.time === time && all[place].result !== "helped";
    const after = (count: number) =>
      engine.request("progress.solver", { attempts: all.slice(0, count) }, { signal });
    const standing = await after(all.length);
    const then = counted && place < all.length - 1 ? await after(place + 1) : standing;
    const [old, rating] = then.history.slice(-2);
    if (signal.aborted) return;
    batch(() => {
      this.standing.value = standing;
      this.change.value = counted ? rating - old : 0;
    });
  }
}
