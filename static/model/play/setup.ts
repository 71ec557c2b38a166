// The choices of the New game sheet, which are remembered, and the games that they make.

import { emptyPosition, splitMoves } from "../../board/position.ts";
import { ALGORITHMS, isOneOf, LEVELS, OPENING_RULES, RULES, SIZES } from "../../engine/options.ts";
import { newId, randomNumber } from "../../storage/format.ts";
import type { Clock, Computer, Friend, Game, Player } from "../../storage/games.ts";
import { value } from "../../storage/storage.ts";
import { preferences } from "../preferences.ts";
import { canBeRated } from "../train/rating.ts";
import type { Position } from "../types.ts";

export const MODES = ["computer", "humans", "friend", "computers"] as const;
export const COLOURS = ["black", "white", "random"] as const;
export const DEFAULT_LEVEL = "level-5";

export interface Setup {
  players: (typeof MODES)[number];
  /** The first is a person's opponent. */
  computers: Computer[];
  /** Under an opening rule, Black opens. */
  colour: (typeof COLOURS)[number];
  rule: string;
  size: number;
  opening: string;
  clock: Clock | null;
  rated?: boolean;
}

export const PRESETS = {
  casual: { rule: "freestyle", size: 15, opening: "free", clock: null },
  gomoku: { rule: "standard", size: 15, opening: "swap2", clock: { base: 600, increment: 5 } },
  renju: { rule: "renju", size: 15, opening: "soosyrv-8", clock: { base: 600, increment: 5 } },
};

const FIRST_VISIT: Setup = {
  players: "computer",
  computers: [{ algorithm: DEFAULT_LEVEL }, { algorithm: DEFAULT_LEVEL }],
  colour: "black",
  ...PRESETS.casual,
};

export const isComputer = ({ algorithm, time }: Computer) =>
  isOneOf(LEVELS, algorithm)
    ? time === undefined
    : isOneOf(ALGORITHMS, algorithm) && Number.isFinite(time) && Number(time) > 0;

export const isClock = (clock: Clock | null) =>
  clock === null || (clock.base > 0 && clock.increment >= 0 && clock.base + clock.increment < 1e6);

const isSetup = (data: Setup) =>
  MODES.includes(data.players) &&
  COLOURS.includes(data.colour) &&
  isOneOf(RULES, data.rule) &&
  isOneOf(SIZES, data.size) &&
  Object.hasOwn(OPENING_RULES, data.opening) &&
  isClock(data.clock) &&
  data.computers.length === 2 &&
  data.computers.every(isComputer);

export const setup = value("setup", FIRST_VISIT, { check: isSetup });

export function newGame(position: Position, players: Player[], more: Partial<Game> = {}): Game {
  const { moves, ...start } = position;
  const base = more.clock?.base ?? null;
  const game: Game = {
    id: newId(),
    start,
    opening: "free",
    clock: null,
    players,
    friend: null,
    rated: false,
    actions: splitMoves(moves),
    undone: [],
    times: [],
    tries: [],
    since: null,
    help: [],
    seed: randomNumber(),
    saved: 0,
    seat: null,
    colours: ["black", "white"],
    left: [base, base],
    result: null,
    ...more,
  };
  return { ...game, rated: game.rated && canBeRated(game) };
}

/** A game by link, from the end that holds `seat`. */
export function withFriend(seat: number): { friend: Friend; names: (string | null)[] } {
  const name = preferences.peek().name || null;
  return { friend: { key: newId(), seat, received: 0 }, names: seat ? [null, name] : [name, null] };
}

export const against = (computer: Computer, seat: number): Player[] =>
  seat ? [computer, null] : [null, computer];

export function gameFromSetup(chosen: Setup): Game {
  const { players, computers, colour, rule, size, opening, clock, rated = false } = chosen;
  const seat = colour === "random" ? randomNumber() % 2 : COLOURS.indexOf(colour);
  const people = players === "computers" ? computers : [null, null];
  const seats = players === "computer" ? against(computers[0], seat) : people;
  const more = players === "friend" ? withFriend(seat) : { clock };
  return newGame(emptyPosition(size, rule), seats, { opening, rated, seat: 0, ...more });
}
