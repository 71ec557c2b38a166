// The page's handle on the engine: numbers requests, drops stale replies, and replaces a worker
// that has died or hung. docs/programmers/worker.md describes the messages.

import { assetUrl } from "../asset.ts";
import type { Requests } from "./requests/index.js";

const TICK_MS = 1000;
// Silence is counted in ticks, not by the clock, so that a sleeping device is not taken for a hang.
const HANG_TICKS = 8;
const STALL_TICKS = 45;
const BLOCKING_TICKS = 120;
const START_TICKS = 600;
// A request that takes the worker down this often is the cause, and is given up.
const MAX_CRASHES = 3;

export type { Requests };
export type Failure = { code: string; details: Record<string, string | number>; message?: string };
export type EngineState = "loading" | "ready" | "failed";
export type Reply<Type extends keyof Requests> = Promise<Requests[Type]["result"]> & {
  stop: () => void;
};

export type RequestOptions<Type extends keyof Requests> = {
  onProgress?: (data: Requests[Type]["progress"]) => void;
  signal?: AbortSignal;
  /** Marks work that cannot yield, such as reading a big file, so it gets longer. */
  blocking?: boolean;
};

/** As much of a worker as the client uses. */
export type WorkerLike = {
  postMessage(message: unknown): void;
  terminate(): void;
  onmessage: ((event: MessageEvent) => void) | null;
  onerror: ((event: ErrorEvent) => void) | null;
};

export type ClientOptions = {
  /** When off, a request may block for ever, and a dead worker stays dead. */
  restart?: boolean;
  /** Keep Python's start in the browser's cache storage for the next time. */
  snapshot?: boolean;
  /** Makes the worker, in place of the page's own. */
  spawn?: () => WorkerLike;
  /** Wait for `start`. */
  idle?: boolean;
};

type Message = { id?: number } & (
  | { type: "progress" | "result" | "load" | "pong"; data: never }
  | { type: "error" | "failed"; data: Failure }
  | { type: "busy"; data: boolean }
  | { type: "ready"; data: { compiled: boolean } }
);

type Pending = {
  message: { id: number; type: string; params: object };
  resolve: (data: never) => void;
  reject: (error: Error) => void;
  onProgress?: (data: never) => void;
  blocking: boolean;
  stopped: boolean;
  crashes: number;
};

export class EngineError extends Error {
  code: string;
  details: Failure["details"];

  constructor({ code, details, message }: Failure) {
    super(message ?? code);
    this.name = "EngineError";
    this.code = code;
    this.details = details;
  }
}

/** Fires "state" when `state` changes, and "load" with `{loaded, total}` bytes as its detail. */
export class EngineClient extends EventTarget {
  state: EngineState = "loading";
  /** False when the compiled engine could not load and the interpreted one plays. */
  compiled = true;
  failure: Failure | null = null;

  #worker: WorkerLike | null = null;
  #pending: Map<number, Pending> = new Map();
  #lastId = 0;
  #timer: ReturnType<typeof setInterval> | undefined;
  #silence = 0;
  #patience = HANG_TICKS;
  #restarts = 0;
  #busy = false;

  options: ClientOptions;

  constructor({ idle, ...options }: ClientOptions = {}) {
    super();
    this.options = options;
    // Later, so that the caller can listen for a failure to start.
    if (!idle) queueMicrotask(() => this.state === "loading" && this.#start());
  }

  /** Start a client that was made `idle`. */
  start(options: ClientOptions = {}) {
    Object.assign(this.options, options);
    this.#start();
  }

  get #restarting() {
    return this.options.restart ?? true;
  }

  /**
   * Ask the engine. Until it is ready, also after a failed load, the request waits.
   * `stop()` asks for the best answer so far; aborting `signal` drops the answer.
   */
  request<Type extends keyof Requests>(
    type: Type,
    params: Requests[Type]["params"],
    { onProgress, signal, blocking = false }: RequestOptions<Type> = {},
  ): Reply<Type> {
    const id = ++this.#lastId;
    const cancel = () => {
      this.#post({ id, type: "cancel" });
      this.#take(id)?.reject(aborted());
    };
    const reply = new Promise<Requests[Type]["result"]>((resolve, reject) => {
      if (signal?.aborted) throw aborted();
      // A copy, since the request may be sent, or sent again, after the caller has moved on.
      const message = { id, type, params: JSON.parse(JSON.stringify(params ?? {})) };
      const fresh = { stopped: false, crashes: 0 };
      this.#pending.set(id, { message, resolve, reject, onProgress, blocking, ...fresh });
      signal?.addEventListener("abort", cancel);
      this.#post(message);
    }).finally(() => signal?.removeEventListener("abort", cancel));
    const stop = () => {
      const pending = this.#pending.get(id);
      if (!pending) return;
      pending.stopped = true;
      this.#post({ id, type: "stop" });
    };
    return Object.assign(reply, { stop });
  }

  /** Fetch a rule's weights ahead of its first search. */
  prepare(rule: string) {
    queueMicrotask(() => this.#worker?.postMessage({ type: "prepare", data: rule }));
  }

  /** Load again after a failure. */
  retry() {
    if (this.state === "failed") this.#start();
  }

  /** End the worker and abort every request. */
  terminate() {
    for (const id of [...this.#pending.keys()]) this.#take(id)?.reject(aborted());
    this.#fail({ code: "terminated", details: {} });
  }

  #start() {
    this.#shutDown();
    this.failure = null;
    this.#setState("loading");
    if (typeof WebAssembly !== "object") return this.#fail(tooOld("WebAssembly"));
    try {
      this.#worker = this.options.spawn?.() ?? spawnWorker(this.options);
    } catch (error) {
      const isOurs = error instanceof EngineError;
      return this.#fail(
        isOurs ? error : { code: "start_failed", details: { cause: String(error) } },
      );
    }
    this.#worker.onmessage = (event) => this.#receive(event.data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      if (this.state === "ready") this.#restart();
      else if (event.message)
        this.#fail({ code: "start_failed", details: { cause: event.message } });
      else this.#fail({ code: "file_missing", details: { file: "worker.js" } });
    };
    this.#timer = setInterval(() => this.#watch(), TICK_MS);
  }

  #receive(message: Message) {
    const { id = 0 } = message;
    const { type, data } = message;
    this.#silence = 0;
    if (type === "progress") this.#pending.get(id)?.onProgress?.(data);
    else if (type === "result") this.#take(id)?.resolve(data);
    else if (type === "error") this.#take(id)?.reject(new EngineError(data));
    else if (type === "load") this.dispatchEvent(new CustomEvent("load", { detail: data }));
    else if (type === "busy") this.#busy = data;
    else if (type === "ready") this.#ready(data.compiled);
    else if (type === "failed" && this.state === "ready") this.#restart();
    else if (type === "failed") this.#fail(data);
  }

  #ready(compiled: boolean) {
    this.compiled = compiled;
    this.state = "ready";
    for (const [id, { message, stopped }] of this.#pending) {
      this.#post(message);
      if (stopped) this.#post({ id, type: "stop" });
    }
    this.dispatchEvent(new Event("state"));
  }

  #watch() {
    if (this.state === "loading") {
      if (++this.#silence <= (this.#busy ? START_TICKS : STALL_TICKS)) return;
      this.#fail(
        this.#busy ? { code: "start_stalled", details: {} } : { code: "load_stalled", details: {} },
      );
    } else if (this.#restarting && this.#pending.size > 0) {
      const blocked = this.#busy || [...this.#pending.values()].some((each) => each.blocking);
      if (++this.#silence > (blocked ? BLOCKING_TICKS : this.#patience)) this.#restart();
      else this.#post({ type: "ping" });
    }
  }

  #restart() {
    // The worker may only have been slow, so its successor gets longer.
    this.#patience = HANG_TICKS * Math.min(++this.#restarts + 1, 4);
    const crashed = { code: "engine_crashed", details: {} };
    for (const [id, pending] of this.#pending) {
      if (this.#restarting && ++pending.crashes < MAX_CRASHES) continue;
      this.#take(id)?.reject(new EngineError(crashed));
    }
    if (this.#restarting) this.#start();
    else this.#fail(crashed);
  }

  #fail(failure: Failure) {
    this.#shutDown();
    this.failure = failure;
    this.#setState("failed");
  }

  #shutDown() {
    clearInterval(this.#timer);
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = null;
    this.#silence = 0;
    this.#busy = false;
  }

  #setState(state: EngineState) {
    this.state = state;
    this.dispatchEvent(new Event("state"));
  }

  #post(message: object) {
    if (this.state === "ready") this.#worker?.postMessage(message);
  }

  #take(id: number) {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    return pending;
  }
}

function spawnWorker({ snapshot }: ClientOptions): Worker {
  let readsType = false;
  const worker = new Worker(assetUrl("engine/worker.js"), {
    name: `engine ${navigator.maxTouchPoints > 1 ? "touch" : ""} ${snapshot ? "keep" : ""}`,
    get type() {
      readsType = true;
      return "module" as const;
    },
  });
  if (readsType) return worker;
  worker.terminate();
  throw new EngineError(tooOld("module workers"));
}

function aborted() {
  return new DOMException("The request was cancelled", "AbortError");
}

function tooOld(feature: string) {
  return { code: "browser_too_old", details: { feature } };
}
