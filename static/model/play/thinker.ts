// Asks the engine for the computer's actions and for hints, and keeps what it thought.

import { batch, computed, signal } from "@preact/signals";
import type { Weighed } from "../../engine/requests/match.js";
import { type Computer, type Player, recordOf } from "../../storage/games.ts";
import { engine, thinking } from "../engine.ts";
import { fail } from "../notices.ts";
import { preferences } from "../preferences.ts";
import { withTeam } from "../spares.ts";
import type { Report, Stone } from "../types.ts";
import { game, helps, humanTurn, noteHelp, settled, stones, view } from "./state.ts";

/** Seconds over which a level spreads its search. */
const PACES: Record<string, number> = { instant: 0, normal: 1.2, slow: 3 };
const EXACT_LINES = 5;
const SEARCHER_SECONDS = 1;

/** The last search, and its board. */
export const thought = signal<{ report: Report; stones: Stone[]; paced: boolean } | null>(null);
/** Whether `thought` belongs to the search that is running. */
export const live = signal(false);
/** The numbers behind the last decision that was not a move. */
export const choice = signal<{ seat: number; actions: string[]; options: Weighed[] } | null>(null);
export const hint = signal<string[] | null>(null);
/** Makes the running search answer now. */
export const stop = signal<(() => void) | null>(null);
export const hinter = signal("mcts");

const searcherOf = ({ algorithm, time }: Computer) => (time ? algorithm : "mcts");

/** The computer's, or between people the one that gives hints. */
export const searcher = computed(() => {
  const computer = game.value.players.find(Boolean);
  return computer ? searcherOf(computer) : hinter.value;
});

/** The same player with the other searcher. A level comes back when MCTS is chosen again. */
export function withSearcher(player: Player, algorithm: string): Player {
  if (!player || searcherOf(player) === algorithm) return player;
  if (player.level) return { algorithm: player.level };
  const level = player.time ? {} : { level: player.algorithm };
  return { algorithm, time: player.time ?? SEARCHER_SECONDS, ...level };
}

export const canHint = computed(
  () => !game.value.friend && settled.value && humanTurn.value !== null && !stop.value,
);

/** What this computer would do next. */
export async function think({ algorithm, time }: Computer, signal: AbortSignal, alone = false) {
  const [{ seed, actions: before }, seen] = [game.value, stones.value];
  const seat = view.value?.turn?.seat ?? 0;
  const pace = time ? 0 : (PACES[preferences.value.pace] ?? PACES.normal);
  const params = {
    match: recordOf(game.value),
    algorithm,
    limits: { time },
    lines: ["alphabeta", "perfect"].includes(algorithm) && helps.value ? EXACT_LINES : 1,
    pace,
    watched: helps.value,
    seed: seed + before.length,
  };
  const onProgress = (report: Report) =>
    batch(() => {
      thought.value = { report, stones: seen, paced: pace > 0 };
      live.value = true;
    });
  const act = (team?: string) => {
    const reply = engine.request("match.act", { ...params, team }, { onProgress, signal });
    stop.value = reply.stop;
    return reply;
  };
  const { actions, seconds, report, options } = await (alone ? act() : withTeam(algorithm, act));
  signal.throwIfAborted();
  if (report) onProgress(report);
  else thought.value = null;
  if (options.length) choice.value = { seat, actions, options };
  return { actions, seconds };
}

export async function giveHint(signal: AbortSignal) {
  const done = thinking();
  noteHelp("hint");
  try {
    const algorithm = searcher.value === "alphabeta" ? "alphabeta" : "mcts";
    hint.value = (await think({ algorithm, time: SEARCHER_SECONDS }, signal, true)).actions;
  } catch (error) {
    fail(error);
  }
  if (!signal.aborted) stop.value = null;
  done();
}

/** The position has changed. The last report stays, to be looked at again. */
export function rest() {
  live.value = false;
  stop.value = hint.value = null;
}

export function forget() {
  thought.value = choice.value = null;
}
