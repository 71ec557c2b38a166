// A Python of its own for a student's code. Ending it stops even an endless loop, and leaves the
// page's engine alone.

import { signal } from "@preact/signals";
import {
  EngineClient,
  EngineError,
  type RequestOptions,
  type Requests,
  type WorkerLike,
} from "../../engine/client.ts";

const LOG_LENGTH = 8000;

export class OwnPython {
  readonly starting = signal(false);
  readonly busy = signal(false);
  /** The end of what the code has printed. */
  readonly log = signal("");
  readonly #spawn;
  #client: EngineClient | null = null;

  /** `spawn` makes a worker that is confined. */
  constructor(spawn: () => WorkerLike) {
    this.#spawn = spawn;
  }

  /** Code that is still running may never hear of a cancellation, so that ends the Python too. */
  async request<Type extends "lessons.step" | "bots.move">(
    type: Type,
    params: Requests[Type]["params"],
    { signal, onProgress }: RequestOptions<Type>,
  ): Promise<Requests[Type]["result"]> {
    signal?.throwIfAborted();
    this.#client ??= new EngineClient({ restart: false, spawn: this.#spawn });
    const [client, watch] = [this.#client, new AbortController()];
    const failure = new Promise<never>((_, reject) => {
      const follow = () => {
        if (client !== this.#client) return;
        this.starting.value = client.state === "loading";
        if (!client.failure) return;
        reject(new EngineError(client.failure));
        this.end();
      };
      follow();
      client.addEventListener("state", follow, { signal: watch.signal });
    });
    signal?.addEventListener("abort", () => this.end(), { signal: watch.signal });
    const reply = client.request(type, params, {
      onProgress: (data) => {
        if (data.printed) this.log.value = (this.log.peek() + data.printed).slice(-LOG_LENGTH);
        onProgress?.(data);
      },
    });
    this.busy.value = true;
    try {
      return await Promise.race([failure, reply]);
    } finally {
      this.busy.value = false;
      watch.abort();
    }
  }

  /** Frees its memory too. Its requests are aborted. */
  end(): void {
    const client = this.#client;
    this.#client = null;
    this.starting.value = false;
    client?.terminate();
  }
}
