// A game as a link, and back: its position, then whatever else differs from the default game.

import { pointOf, sideToMove, splitMoves, stonesOf } from "../../board/position.ts";
import { isOneOf, LEVELS, OPENING_RULES, RULES, SIZES } from "../../engine/options.ts";
import {
  type Computer,
  deedsOf,
  type Game,
  isPoint,
  positionOf,
  seatsHere,
} from "../../storage/games.ts";
import { positionParams } from "../link.ts";
import { preferences } from "../preferences.ts";
import type { Position } from "../types.ts";
import { against, DEFAULT_LEVEL, isClock, isComputer, newGame } from "./setup.ts";

/** The parameters that make a link a game, even without a position. */
export const GAME_KEYS = "level seed algorithm players opening clock friend".split(" ");
export const LONGEST_NAME = 24;

const badSetting = (name: string, value: string) =>
  Object.assign(new Error(name), { code: "bad_setting", details: { name, value } });

/** Whether a position from outside is tidy enough to draw before the engine has judged it. */
export function isDrawable(position: Position): boolean {
  const { size, rule, first, moves, black, white } = position;
  return (
    isOneOf(SIZES, size) &&
    isOneOf(RULES, rule) &&
    ["black", "white"].includes(first) &&
    [moves, black, white].every((list) => /^([a-z][1-9]\d?)*$/.test(list)) &&
    stonesOf(position).every(({ point }) => pointOf(point, size).every((n) => n >= 0 && n < size))
  );
}

/** The actions that are not moves, each after the count of moves before it: "3.take-black". */
function writeSteps(actions: string[]): string {
  let moves = 0;
  const steps = actions.flatMap((action) => {
    if (isPoint(action)) moves++;
    return isPoint(action) ? [] : [`${moves}.${action}`];
  });
  return steps.join("_");
}

function readSteps(moves: string[], text: string): string[] {
  const actions = [...moves];
  let last = 0;
  for (const [added, step] of text.split("_").filter(Boolean).entries()) {
    const [, count, action] = /^(\d+)\.([\w-]+)$/.exec(step) ?? [];
    if (!(Number(count) >= last && Number(count) <= moves.length)) throw badSetting("steps", step);
    last = Number(count);
    actions.splice(last + added, 0, action);
  }
  return actions;
}

function playerParams(game: Game, whole: boolean) {
  const { players, friend, opening, result, names } = game;
  const [seat, ...others] = seatsHere(game);
  if (friend) {
    // Until this end has done something, the link is still the friend's, in whatever browser.
    const from = deedsOf(game).length > friend.received ? seat : 1 - seat;
    return { friend: friend.key, from, name0: names?.[0], name1: names?.[1] };
  }
  if (others.length) return { players: "humans" };
  if (seat === undefined) return { players: "computers" };
  const { algorithm, time } = players[1 - seat] as Computer;
  const level = (LEVELS as readonly unknown[]).indexOf(algorithm) + 1;
  return {
    ...(time ? { algorithm, time } : (whole || algorithm !== DEFAULT_LEVEL) && { level }),
    ...((whole || result || opening !== "free") && { seat }),
  };
}

/** `whole` names even the default level and the seat, which another reader would not assume. */
export function gameParams(game: Game, whole = false): Record<string, string> {
  const { opening, clock } = game;
  const params = {
    ...(opening !== "free" && { opening }),
    steps: writeSteps(deedsOf(game)) || null,
    clock: clock?.base,
    increment: clock?.increment || null,
    ...playerParams(game, whole),
  };
  const given = Object.entries(params).flatMap(([key, value]) =>
    value === null || value === undefined ? [] : [[key, String(value)]],
  );
  return { ...positionParams(positionOf(game)), ...Object.fromEntries(given) };
}

/** `computers` play if the link does not say. Throws if a parameter makes no sense. */
export function gameFromLink(position: Position, link: URLSearchParams, computers: Computer[]) {
  const value = (key: string) => link.get(key)?.trim().toLowerCase() ?? "";
  const opening = value("opening") || "free";
  if (!Object.hasOwn(OPENING_RULES, opening)) throw badSetting("opening", opening);
  const key = value("friend").slice(0, 40);
  const timed = value("clock") && !key;
  const clock = timed
    ? { base: Number(value("clock")), increment: Number(value("increment")) }
    : null;
  if (!isClock(clock)) throw badSetting("clock", `${value("clock")}+${value("increment") || 0}`);
  const named: Computer = value("algorithm")
    ? { algorithm: value("algorithm"), time: Number(value("time") || 1) }
    : { algorithm: `level-${value("level")}` };
  if (named.time !== undefined && !isComputer(named))
    throw badSetting("algorithm", `${named.algorithm}, ${value("time") || 1} s`);

  const actions = readSteps(splitMoves(position.moves), value("steps"));
  // Without a seat, the reader has the move, or else opens. A pass is a move with no stone.
  const passed = actions.filter((action) => action === "pass").length % 2 === 1;
  const mover = opening === "free" && (sideToMove(position) === "white") !== passed ? 1 : 0;
  const seat = ["0", "1"].includes(value("seat")) ? Number(value("seat")) : mover;
  const opponent = against(isComputer(named) ? named : computers[0], seat);
  const players = value("players") === "computers" ? computers : opponent;
  const isStarted = actions.length > 0 || position.black || position.white;
  return newGame(position, key || value("players") === "humans" ? [null, null] : players, {
    actions,
    opening,
    clock,
    rated: value("rated") === "1",
    help: isStarted && !key ? ["position"] : [],
    ...(opening === "free" && { seat: mover }),
    ...(/^\d{1,15}$/.test(value("seed")) && { seed: Number(value("seed")) }),
    ...(key && friendFromLink(link, key, actions.length)),
  });
}

function friendFromLink(link: URLSearchParams, key: string, received: number): Partial<Game> {
  const seat = link.get("from")?.trim() === "1" ? 0 : 1;
  const names = [0, 1].map((each) => {
    const own = each === seat && preferences.peek().name;
    return link.get(`name${each}`)?.trim().slice(0, LONGEST_NAME) || own || null;
  });
  return { friend: { key, seat, received }, names };
}
