// The page's handle on the engine: numbers requests, drops stale replies, and replaces a worker
// that has died or hung. docs/worker.md describes the messages.

import { assetUrl } from "../asset.ts";

const TICK_MS = 1000;
// Silence is counted in ticks, not by the clock, so that a sleeping device is not taken for a hang.
const HANG_TICKS = 8;
const STALL_TICKS = 45;
const BLOCKING_TICKS = 120;
const START_TICKS = 600;
// A request that takes the worker down this often is the cause, and is given up.
const MAX_CRASHES = 3;

/** @typedef {{code: string, details: Record<string, string | number>, message?: string}} Failure */
/** @typedef {"loading" | "ready" | "failed"} EngineState */
/** @typedef {import("./requests/index.js").Requests} Requests */
/**
 * @template {keyof Requests} Type
 * @typedef {Promise<Requests[Type]["result"]> & {stop: () => void}} Reply
 */
/**
 * @template {keyof Requests} Type
 * @typedef {object} RequestOptions
 * @property {(data: Requests[Type]["progress"]) => void} [onProgress]
 * @property {AbortSignal} [signal]
 * @property {boolean} [blocking]
 */
/**
 * @typedef {object} Pending
 * @property {{id: number, type: string, params: object}} message
 * @property {(data: any) => void} resolve
 * @property {(error: Error) => void} reject
 * @property {((data: any) => void) | undefined} onProgress
 * @property {boolean} blocking
 * @property {boolean} stopped
 * @property {number} crashes
 */

export class EngineError extends Error {
  /** @param {Failure} failure */
  constructor({ code, details, message }) {
    super(message ?? code);
    this.name = "EngineError";
    this.code = code;
    this.details = details;
  }
}

/** Fires "state" when `state` changes, and "load" with `{loaded, total}` bytes as its detail. */
export class EngineClient extends EventTarget {
  /** @type {EngineState} */
  state = "loading";
  /** False when the compiled engine could not load and the interpreted one plays. */
  compiled = true;
  /** @type {Failure | null} */
  failure = null;

  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, Pending>} */
  #pending = new Map();
  #lastId = 0;
  #timer = 0;
  #silence = 0;
  #patience = HANG_TICKS;
  #restarts = 0;
  #busy = false;
  #restarting;
  #snapshot;

  /**
   * With `restart` off a request may block for ever, and a dead worker stays dead.
   * With `snapshot` on, Python's start is kept in the browser's cache storage for the next time.
   */
  constructor({ restart = true, snapshot = false } = {}) {
    super();
    this.#snapshot = snapshot;
    this.#restarting = restart;
    // Later, so that the caller can listen for a failure to start.
    queueMicrotask(() => this.state === "loading" && this.#start());
  }

  /**
   * Ask the engine. Until it is ready, also after a failed load, the request waits.
   * `stop()` asks for the best answer so far; aborting `signal` drops the answer.
   * `blocking` marks work that cannot yield, such as reading a big file, so it gets longer.
   * @template {keyof Requests} Type
   * @param {Type} type
   * @param {Requests[Type]["params"]} params
   * @param {RequestOptions<Type>} [options]
   * @returns {Reply<Type>}
   */
  request(type, params, { onProgress, signal, blocking = false } = {}) {
    const id = ++this.#lastId;
    const cancel = () => {
      this.#post({ id, type: "cancel" });
      this.#take(id)?.reject(aborted());
    };
    const reply = new Promise((resolve, reject) => {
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

  /**
   * Fetch a rule's weights ahead of its first search.
   * @param {string} rule
   */
  prepare(rule) {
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
    let readsType = false;
    try {
      this.#worker = new Worker(assetUrl("engine/worker.js"), {
        name: `engine ${navigator.maxTouchPoints > 1 ? "touch" : ""} ${this.#snapshot ? "keep" : ""}`,
        get type() {
          readsType = true;
          return /** @type {const} */ ("module");
        },
      });
    } catch (error) {
      return this.#fail({ code: "start_failed", details: { cause: String(error) } });
    }
    if (!readsType) return this.#fail(tooOld("module workers"));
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

  /** @param {{id?: number, type: string, data: any}} message */
  #receive({ id = 0, type, data }) {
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

  /** @param {boolean} compiled */
  #ready(compiled) {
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

  /** @param {Failure} failure */
  #fail(failure) {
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

  /** @param {EngineState} state */
  #setState(state) {
    this.state = state;
    this.dispatchEvent(new Event("state"));
  }

  /** @param {object} message */
  #post(message) {
    if (this.state === "ready") this.#worker?.postMessage(message);
  }

  /** @param {number} id */
  #take(id) {
    const pending = this.#pending.get(id);
    this.#pending.delete(id);
    return pending;
  }
}

function aborted() {
  return new DOMException("The request was cancelled", "AbortError");
}

/** @param {string} feature */
function tooOld(feature) {
  return { code: "browser_too_old", details: { feature } };
}
