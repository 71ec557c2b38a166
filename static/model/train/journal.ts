// What a player has done in Train. Everything is keyed by an id, so a restored backup adds to it.

import { computed } from "@preact/signals";
import type { Mistake } from "../../engine/requests/coach.js";
import type { Tried } from "../../engine/requests/progress.js";
import { value } from "../../storage/storage.ts";

export type Result = Tried["result"];
export type OwnMistake = Mistake & { time: number };

export interface Choices {
  section?: string;
  rule?: string;
  theme?: string;
  offset?: string;
  coach?: boolean;
}

interface Solving {
  current: string;
  solved: Record<string, "alone" | "helped">;
}

const FRESH_MS = 3_600_000;

const isObject = (data: unknown) => typeof data === "object" && data !== null;

/** Things by their ids, in one entry. */
export function log<T>(name: string, check: (item: T) => unknown) {
  const stored = value<Record<string, T>>(
    name,
    {},
    { check: (data) => isObject(data) && Object.values(data).every(check) },
  );
  return {
    get value() {
      return stored.value;
    },
    add(items: Record<string, T>) {
      if (Object.keys(items).length) stored.update((old) => ({ ...old, ...items }));
    },
  };
}

export const choices = value<Choices>("training-choices", {}, { check: isObject });
export const choose = (changes: Choices) => choices.update((old) => ({ ...old, ...changes }));

export const solving = value<Solving>(
  "puzzles",
  { current: "", solved: {} },
  { check: (data) => isObject(data.solved) },
);

export const stepsDone = log<true>("training-primer", Boolean);
export const reviewedGames = log<true>("training-reviewed", Boolean);
export const ownMistakes = log<OwnMistake>(
  "training-mistakes",
  ({ exercise, win }) => exercise.solution.length && exercise.position.size && win.idea,
);

const attemptsByTime = log<Omit<Tried, "time">>(
  "training-attempts",
  ({ puzzle, result }) =>
    typeof puzzle === "string" && ["solved", "failed", "helped"].includes(result),
);

/** The latest last. */
export const attempts = computed<Tried[]>(() =>
  Object.entries(attemptsByTime.value)
    .map(([time, attempt]) => ({ ...attempt, time: Number(time) }))
    .sort((a, b) => a.time - b.time),
);

/** Returns its time, which is also its id. */
export function noteAttempt(puzzle: string, result: Result): number {
  const time = Math.max(Date.now(), (attempts.peek().at(-1)?.time ?? 0) + 1);
  attemptsByTime.add({ [time]: { puzzle, result } });
  return time;
}

/** Whether the last thing that the player did was to fail at this, or to be helped with it. */
export function isFreshInMind(puzzle: string): boolean {
  const last = attempts.peek().at(-1);
  return last?.puzzle === puzzle && last.result !== "solved" && Date.now() - last.time < FRESH_MS;
}
