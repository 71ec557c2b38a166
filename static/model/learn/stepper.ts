// Run, Step, Back and Reset for one Python generator in the worker.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { State, Views } from "../../engine/requests/lessons.js";
import { engine, thinking } from "../engine.ts";
import { fail } from "../notices.ts";
import { pageVisible } from "../visibility.ts";
import { type Lab, type Setting, wholeNumber } from "./lab.ts";

export type Name = keyof Views;
export type Pace = (steps: number) => { more: number; wait: number };
type Params = {
  lesson: string;
  seed: number;
  at: number;
  more: number;
  settings: Record<string, unknown>;
};

export type StepperOptions = {
  /** A change starts the lesson again. */
  settings?: () => object;
  /** A change replays it to the same step. */
  tuning?: () => object;
  /** Of Run. `wait` is in milliseconds. */
  pace: Pace;
  /** Its steps depend on the clock, so a link cannot lead to one. */
  timed?: boolean;
  onReset?: () => unknown;
  /** In place of the page's engine. It is not asked until Step or Run. */
  own?: { ask(params: Params, signal: AbortSignal): Promise<State>; fail(error: unknown): void };
};

const STATES_KEPT = 200;
const MOST_STEPS = 100_000;

export const steadily =
  (wait = 700): Pace =>
  () => ({ more: 1, wait });
/** Slow enough to follow at first, then ever faster. */
export const gathering =
  (growth = 0.04, firstWait = 40): Pace =>
  (steps) => ({
    more: Math.max(1, Math.floor(steps * growth)),
    wait: Math.max(40, firstWait * 0.93 ** steps),
  });

export class Stepper<N extends Name = Name> {
  readonly name: N;
  readonly state = signal<State | null>(null);
  readonly view = computed(() => this.state.value?.view[this.name]);
  /** Identifies the current Run, so that an earlier one cannot go on. */
  readonly #run = signal<object | null>(null);
  readonly #lab: Lab;
  readonly #options: StepperOptions;
  readonly #linked: Setting<number> | null;
  /** Going back needs no replay, which a timed lesson would not repeat. */
  readonly #seen = new Map<number, State>();
  #steps = 0;
  #abort = new AbortController();
  #queue = Promise.resolve();

  constructor(lab: Lab, name: N, options: StepperOptions) {
    this.name = name;
    this.#lab = lab;
    this.#options = options;
    this.#linked =
      options.timed || options.own ? null : lab.setting(name, 0, wholeNumber(0, MOST_STEPS));
    const origin = computed(() => JSON.stringify([lab.seed.value, options.settings?.()]));
    const tuning = computed(() => JSON.stringify(options.tuning?.()));
    let before = { arrivals: -1, origin: "", tuning: "" };
    effect(() => {
      const [was, now] = [
        before,
        { arrivals: lab.arrivals.value, origin: origin.value, tuning: tuning.value },
      ];
      before = now;
      untracked(() => {
        if (now.arrivals !== was.arrivals) this.#restart(this.#linked?.value ?? 0);
        else if (now.origin !== was.origin) this.reset();
        else this.replay();
      });
    });
    effect(() => {
      if (!lab.shown.value || !pageVisible.value) untracked(() => this.pause());
    });
  }

  get running(): boolean {
    return this.#run.value !== null;
  }

  reset(): Promise<void> {
    this.#options.onReset?.();
    return this.#restart(0);
  }

  /** Replay with the present settings, up to the same step or to `steps` if that is later. */
  replay(steps = 0): Promise<void> {
    this.#cancel();
    this.#steps = Math.max(this.#steps, steps);
    return this.#go(0);
  }

  step(): Promise<void> {
    this.pause();
    return this.#go(1);
  }

  back(): Promise<void> {
    this.pause();
    return this.#go(-1);
  }

  async run(): Promise<void> {
    if (this.state.peek()?.done && this.#steps) this.reset();
    const run = {};
    this.#run.value = run;
    const done = thinking();
    while (this.#run.peek() === run) {
      const { more, wait } = this.#options.pace(this.#steps);
      await Promise.all([this.#go(more), new Promise((resolve) => setTimeout(resolve, wait))]);
    }
    done();
  }

  pause(): void {
    this.#run.value = null;
    this.#linked?.set(this.#steps);
  }

  /** Drop what is under way and go back to the start, but leave the picture as it is. */
  interrupt(): void {
    this.#cancel();
    this.#steps = 0;
    this.pause();
  }

  async #restart(steps: number): Promise<void> {
    this.#cancel();
    this.#steps = steps;
    this.pause();
    if (this.#options.own) this.state.value = null;
    else await this.#go(0);
  }

  #cancel(): void {
    this.#abort.abort();
    this.#abort = new AbortController();
    this.#seen.clear();
  }

  /** Requests go one at a time, since each starts where the one before ended. */
  #go(more: number): Promise<void> {
    const { signal } = this.#abort;
    this.#queue = this.#queue.then(async () => {
      if (signal.aborted) return;
      const goal = Math.max(0, this.#steps + more);
      try {
        const state = this.#seen.get(goal) ?? (await this.#ask(goal, signal));
        if (!signal.aborted) this.#show(state);
      } catch (error) {
        if (signal.aborted) return;
        this.pause();
        (this.#options.own ?? { fail }).fail(error);
      }
    });
    return this.#queue;
  }

  #ask(goal: number, signal: AbortSignal): Promise<State> {
    const { settings, tuning, own } = this.#options;
    const at = Math.min(this.#steps, goal);
    const params = {
      lesson: this.name,
      settings: { ...settings?.(), ...tuning?.() },
      seed: this.#lab.seed.value,
      at,
      more: goal - at,
    };
    return own?.ask(params, signal) ?? engine.request("lessons.step", params, { signal });
  }

  #show(state: State): void {
    this.#steps = state.steps;
    this.#seen.set(state.steps, state);
    const [oldest] = this.#seen.keys();
    if (this.#seen.size > STATES_KEPT) this.#seen.delete(oldest);
    this.state.value = state;
    // Browsers ration changes of address, so a Run writes its step only when it ends.
    if (state.done || !this.#run.peek()) this.pause();
  }
}
