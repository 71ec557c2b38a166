// Puts spare workers on one search. The leader makes the report; this only carries the letters.

import type { EngineClient } from "./client.ts";
import type { Post } from "./requests/team.js";

const LOOK_MS = 200; // for spares that have started since
const RETRY_MS = 5;
// Each letter costs all three threads some time, so a longer search sends them less often.
const PAUSE_SHARE = 0.01;
const LONGEST_PAUSE_MS = 20;

let teams = 0;

/** `search` passes the name on as its request's `team`. */
export async function searchWith<T>(
  leader: EngineClient,
  hire: () => EngineClient[],
  algorithm: string,
  search: (team: string) => Promise<T>,
): Promise<T> {
  const [team, ended, seats] = [String(++teams), new AbortController(), new Set<EngineClient>()];
  const help = async (spare: EngineClient, seat: number) => {
    spare.request("team.work", { team, algorithm }, ended).catch(() => {});
    const started = performance.now();
    let answer: string | null = null;
    while (spare.state === "ready") {
      const { letter }: Post = await leader.request("team.lead", { team, seat, answer }, ended);
      answer = letter && (await spare.request("team.answer", { team, letter }, ended)).letter;
      const due = Math.min((performance.now() - started) * PAUSE_SHARE, LONGEST_PAUSE_MS);
      const pause = answer ? due : RETRY_MS;
      if (pause >= RETRY_MS) await new Promise((wake) => setTimeout(wake, pause));
    }
  };
  const look = () => {
    // Spares that started first would only slow the engine's own download.
    for (const spare of leader.state === "ready" ? hire() : [])
      if (!seats.has(spare)) help(spare, seats.add(spare).size).catch(() => {}); // It goes on without.
  };
  const timer = setInterval(look, LOOK_MS);
  try {
    const result = search(team);
    look();
    return await result;
  } finally {
    clearInterval(timer);
    ended.abort();
  }
}
