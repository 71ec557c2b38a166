// Progress: two ratings, the themes, and what to do next.

import { computed, signal } from "@preact/signals";
import type { Standing, Summary } from "../../engine/requests/progress.js";
import { engine } from "../engine.ts";
import { follow } from "../follow.ts";
import { attempts } from "./journal.ts";
import { allResults } from "./rating.ts";

export const ratingText = ({ history, provisional }: Standing) =>
  `${history.at(-1)}${provisional ? "?" : ""}`;

export class Progress {
  readonly summary = signal<Summary | null>(null);
  readonly link = computed(() => ({}));
  #stop = () => {};

  /** Resolves with the first summary. Later ones follow the log. */
  show(): Promise<void> {
    this.hide();
    return new Promise((resolve, reject) => {
      this.#stop = follow(async (signal) => {
        const params = { attempts: attempts.value, games: allResults() };
        try {
          this.summary.value = await engine.request("progress.summary", params, { signal });
          resolve();
        } catch (error) {
          if (this.summary.peek()) throw error;
          if (!signal.aborted) reject(error);
        }
      });
    });
  }

  hide() {
    this.#stop();
  }
}
