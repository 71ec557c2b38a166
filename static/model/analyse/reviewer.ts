// Gets a review's questions answered: by the page's engine, and by spare workers. Which of them
// answers makes no difference to the verdicts.

import type { EngineClient, Requests } from "../../engine/client.ts";
import type { Judged, Review } from "../../engine/requests/review.js";
import { engine } from "../engine.ts";
import { withSpares } from "../spares.ts";

export type Work = Requests["review.judge"]["params"] &
  Pick<Requests["review.read"]["params"], "limits">;

// A spare takes a few seconds to start, in which a short review is over.
const QUESTIONS_PER_SPARE = 12;

export const runReview = (work: Work, signal: AbortSignal, onProgress?: (judged: Judged) => void) =>
  withSpares((hire) => reviewWith(hire, work, signal, onProgress));

/** Answers are added to `work.readings`, so a review that was broken off goes on from there. */
export async function reviewWith(
  hire: (useful: number) => EngineClient[],
  { limits, ...work }: Work,
  signal: AbortSignal,
  onProgress?: (judged: Judged) => void,
): Promise<Review> {
  const busy = new Map<EngineClient, { question: string; done: Promise<unknown> }>();
  const ended = new AbortController();
  const end = () => ended.abort();
  signal.addEventListener("abort", end);

  let wanted: string[] = [];
  const employ = (worker: EngineClient) => {
    const asked = [...busy.values()].map(({ question }) => question);
    const question = wanted.find((each) => !asked.includes(each) && !work.readings[each]);
    if (question) busy.set(worker, { question, done: ask(worker, question) });
  };
  const ask = async (worker: EngineClient, question: string) => {
    try {
      work.readings[question] = await worker.request(
        "review.read",
        { record: work.record, question, limits },
        ended,
      );
    } catch (error) {
      if (ended.signal.aborted) return;
      if (worker === engine) throw error;
      worker.terminate();
    }
    busy.delete(worker);
    // A guess seldom changes what is wanted, so a spare need not wait for the next judgement.
    if (worker !== engine && worker.state === "ready" && question !== wanted[0]) employ(worker);
  };
  try {
    for (;;) {
      const judged = await engine.request("review.judge", work, { signal });
      if (!judged.wanted.length) return judged.review;
      onProgress?.(judged);
      wanted = judged.wanted;
      const spares = hire(Math.floor(wanted.length / QUESTIONS_PER_SPARE));
      if (work.readings[wanted[0]]) continue; // answered while it was being judged
      for (const worker of [engine, ...spares]) if (!busy.has(worker)) employ(worker);
      if (busy.size) await Promise.race([...busy.values()].map(({ done }) => done));
    }
  } finally {
    signal.removeEventListener("abort", end);
    end();
  }
}
