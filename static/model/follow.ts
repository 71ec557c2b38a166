import { effect } from "@preact/signals";
import { fail } from "./notices.ts";

/**
 * Run `work` now, and afresh whenever a signal changes that it read before its first `await`.
 * Returns the function that ends this.
 */
export function follow(work: (signal: AbortSignal) => Promise<unknown>): () => void {
  return effect(() => {
    const run = new AbortController();
    work(run.signal).catch((error) => run.signal.aborted || fail(error));
    return () => run.abort();
  });
}
