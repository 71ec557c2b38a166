// The daily puzzle: which one each day had, and on how many days in a row it was done.

import { computed, signal } from "@preact/signals";
import type { Puzzle, Rule } from "../../engine/requests/puzzles.js";
import { engine } from "../engine.ts";
import { attempts, log, solving } from "./journal.ts";

interface Day {
  puzzle: string;
  rule: string;
  done?: true;
}

const DAY_MS = 86_400_000;

/** By the visitor's own calendar, as 2027-01-31. */
const dateNow = () => new Date().toLocaleDateString("sv");
// In UTC, where no day has 23 hours.
const dayBefore = (date: string) => new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, 10);

export const days = log<Day>("training-daily", ({ puzzle }) => typeof puzzle === "string");
export const today = signal(dateNow());

/** For a page that has stayed open past midnight. */
export function lookAtCalendar() {
  today.value = dateNow();
}

export const doneToday = computed(() => Boolean(days.value[today.value]?.done));

/** Yesterday's streak stands until today is over. */
export const streak = computed(() => {
  let date = doneToday.value ? today.value : dayBefore(today.value);
  let count = 0;
  for (; days.value[date]?.done; date = dayBefore(date)) count++;
  return count;
});

/** The day keeps its puzzle, unless the player changes the rule before trying it. */
export async function dailyPuzzle(rule: Rule, signal: AbortSignal): Promise<Puzzle> {
  lookAtCalendar();
  const date = today.value;
  const day = days.value[date];
  const isTried = day?.done || attempts.value.some(({ puzzle }) => puzzle === day?.puzzle);
  if (day && (day.rule === rule || isTried))
    return engine.request("puzzles.load", { puzzle: day.puzzle }, { signal });
  const params = { date, rule, attempts: attempts.value, seen: Object.keys(solving.value.solved) };
  const puzzle = await engine.request("puzzles.daily", params, { signal });
  days.add({ [date]: { puzzle: puzzle.exercise.id, rule } });
  return puzzle;
}

export function noteDone(date: string) {
  days.add({ [date]: { ...days.value[date], done: true } });
}
