// Gets a review's questions answered: by the page's engine, and by more workers where the device
// has cores and memory to spare. Which of them answers makes no difference to the verdicts.

import { EngineClient } from "../engine/client.js";

/** @import {Requests} from "../engine/client.js" */
/** @import {Judged} from "../engine/requests/review.js" */

/** @typedef {Requests["review.judge"]["params"] & Pick<Requests["review.read"]["params"], "limits">} Work */

const MOST_HELPERS = 3;
// A helper takes a few seconds to start, in which a short review is over.
const QUESTIONS_PER_HELPER = 12;
const IDLE_MS = 60_000;

/** A worker takes about 150 MB. Only Chromium says how much there is; elsewhere, spare phones. */
function spareWorkers() {
  const { hardwareConcurrency = 1, deviceMemory } = /** @type {any} */ (navigator);
  const gigabytes = deviceMemory ?? (matchMedia("(pointer: coarse)").matches ? 2 : 8);
  return Math.min(hardwareConcurrency - 1, Math.floor(gigabytes / 2) - 1, MOST_HELPERS);
}

export class Reviewer {
  /** @type {EngineClient[]} */
  helpers = [];
  #retirement = 0;
  #engine;
  #snapshot;

  /** @param {{engine: EngineClient, embedded: boolean}} app */
  constructor({ engine, embedded }) {
    this.#engine = engine;
    this.#snapshot = !embedded;
  }

  /**
   * Answers are added to `work.readings`, so a review that was broken off goes on from there.
   * @param {Work} work
   * @param {AbortSignal} signal
   * @param {(judged: Judged) => void} [onProgress]
   */
  async run({ limits, ...work }, signal, onProgress) {
    /** @type {Map<EngineClient, {question: string, done: Promise<unknown>}>} */
    const busy = new Map();
    const ended = new AbortController();
    const end = () => ended.abort();
    signal.addEventListener("abort", end);

    /** @type {string[]} */
    let wanted = [];
    /** @param {EngineClient} engine */
    const employ = (engine) => {
      const asked = [...busy.values()].map(({ question }) => question);
      const question = wanted.find((each) => !asked.includes(each) && !work.readings[each]);
      if (question) busy.set(engine, { question, done: ask(engine, question) });
    };
    /** @type {(engine: EngineClient, question: string) => Promise<void>} */
    const ask = async (engine, question) => {
      const params = { record: work.record, question, limits };
      try {
        work.readings[question] = await engine.request("review.read", params, ended);
      } catch (error) {
        if (ended.signal.aborted) return;
        if (engine === this.#engine) throw error;
        engine.terminate();
      }
      busy.delete(engine);
      // A guess seldom changes what is wanted, so a helper need not wait for the next judgement.
      const isHelper = engine !== this.#engine && engine.state === "ready";
      if (isHelper && question !== wanted[0]) employ(engine);
    };
    try {
      for (;;) {
        const judged = await this.#engine.request("review.judge", work, { signal });
        if (!judged.wanted.length) return judged.review;
        onProgress?.(judged);
        wanted = judged.wanted;
        this.#hire(Math.floor(wanted.length / QUESTIONS_PER_HELPER));
        if (work.readings[wanted[0]]) continue; // answered while it was being judged
        const ready = this.helpers.filter(({ state }) => state === "ready");
        for (const engine of [this.#engine, ...ready]) if (!busy.has(engine)) employ(engine);
        if (busy.size) await Promise.race([...busy.values()].map(({ done }) => done));
      }
    } finally {
      signal.removeEventListener("abort", end);
      end();
    }
  }

  /** @param {number} useful how many there is work for */
  #hire(useful) {
    while (this.helpers.length < Math.min(useful, spareWorkers()))
      this.helpers.push(new EngineClient({ restart: false, snapshot: this.#snapshot }));
    clearTimeout(this.#retirement);
    this.#retirement = window.setTimeout(() => {
      for (const helper of this.helpers.splice(0)) helper.terminate();
    }, IDLE_MS);
  }
}
