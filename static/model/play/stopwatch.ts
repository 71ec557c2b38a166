// The time of the running clock. It reads the wall clock, so a person's time goes on through a
// reload or a sleeping tab. The computer is charged only while it can think.

import { computed, signal } from "@preact/signals";
import { game, over, view } from "./state.ts";

const TICK_MS = 100;
/** A longer gap between two readings means that the tab was asleep. */
const ASLEEP_MS = 2500;

/** Moves while a clock runs. */
export const ticks = signal(0);
let thinkingSince: number | null = null;
let lastReading = 0;
let timer: ReturnType<typeof setInterval> | undefined;

export const runningClock = computed(() =>
  over.value ? null : (view.value?.turn?.clock ?? game.value.seat),
);

export function runStopwatch(on: boolean, onTick: () => void = () => {}) {
  clearInterval(timer);
  thinkingSince = null;
  if (!on) return;
  timer = setInterval(() => {
    ticks.value++;
    onTick();
  }, TICK_MS);
}

export function startThinking() {
  thinkingSince = lastReading = Date.now();
}

/** The seconds of this turn so far. */
export function spent(): number {
  const [{ since, players }, seat, now] = [game.value, runningClock.value, Date.now()];
  if (thinkingSince && now - lastReading > ASLEEP_MS) thinkingSince += now - lastReading;
  lastReading = now;
  const start = seat !== null && players[seat] ? thinkingSince : since;
  return since && start ? Math.max(0, now - start) / 1000 : 0;
}

/** Null without a clock. */
export function timeLeft(seat: number): number | null {
  const { left, tries } = game.value;
  const stored = left[seat];
  if (stored === null || seat !== runningClock.value) return stored;
  return Math.max(0, stored - (tries.length ? tries[0].seconds : spent()));
}
