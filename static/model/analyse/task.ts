// Work that stops while nobody is looking, and starts again when someone is.

import { computed, effect, signal, untracked } from "@preact/signals";
import { thinking } from "../engine.ts";
import { currentView } from "../navigation.ts";
import { fail } from "../notices.ts";
import { pageVisible } from "../visibility.ts";

export const awake = computed(() => currentView.value === "analyse" && pageVisible.value);

type Job = { work: (signal: AbortSignal) => Promise<unknown>; onFailure?: () => void };

/** Holds one piece of work at a time. */
export class Task {
  #job = signal<Job | null>(null);
  readonly running = computed(() => this.#job.value !== null);

  constructor() {
    effect(() => {
      const job = this.#job.value;
      if (!job || !awake.value) return;
      const run = new AbortController();
      untracked(() => this.#run(job, run.signal));
      return () => run.abort();
    });
  }

  /** `onFailure` is called once the user has been told why. */
  start(work: Job["work"], onFailure?: Job["onFailure"]) {
    this.#job.value = { work, onFailure };
  }

  cancel() {
    this.#job.value = null;
  }

  async #run(job: Job, signal: AbortSignal) {
    const done = thinking();
    const [outcome] = await Promise.allSettled([job.work(signal)]);
    done();
    if (signal.aborted) return;
    this.cancel();
    if (outcome.status === "fulfilled") return;
    fail(outcome.reason);
    job.onFailure?.();
  }
}
