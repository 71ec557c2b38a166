// The game in Play, and what follows from it. The actions on it are in session.ts.

import { batch, computed, signal } from "@preact/signals";
import { lineStones, stonesOf } from "../../board/position.ts";
import type { MatchView } from "../../engine/requests/match.js";
import { deedsOf, type Game, games, isPoint, positionOf, seatsHere } from "../../storage/games.ts";
import { preferences } from "../preferences.ts";
import type { Position, Stone } from "../types.ts";
import { gameFromSetup, setup } from "./setup.ts";

export type Help =
  "engine" | "hint" | "undo" | "warnings" | "heat" | "coach" | "analysis" | "opponent";

export const game = signal<Game>(gameFromSetup(setup.value));
/** Python's account of the game. It is null until the first, and trails it while not `settled`. */
export const view = signal<MatchView | null>(null);
export const settled = signal(false);
/** Two computers have been told to wait. */
export const paused = signal(false);
/** The engine failed on this position. */
export const stuck = signal(false);
/** Another tab is playing this game, so this one neither saves nor thinks. */
export const following = signal(false);

export const over = computed(() => game.value.result !== null);

export const position = computed<Position>(() =>
  settled.value && view.value ? view.value.position : positionOf(game.value),
);

export const stones = computed<Stone[]>(() => {
  const [{ start, actions, tries }, known] = [game.value, view.value];
  if (settled.value && known) return known.stones;
  // A stone that may well be refused waits for the answer.
  const doubtful = known?.turn?.points || known?.forbidden[tries[0]?.action];
  const plies = (doubtful ? actions : deedsOf(game.value)).filter(
    (a) => isPoint(a) || a === "pass",
  );
  const played = lineStones(plies, start.first).filter(({ point }) => isPoint(point));
  return [...stonesOf({ ...start, moves: "" }), ...played];
});

/** What a person at this screen is asked to do, if anything. */
export const humanTurn = computed(() => {
  const turn = view.value?.turn;
  return turn && seatsHere(game.value).includes(turn.seat) ? turn : null;
});

/** Whether the board takes a stone. Where that is not yet known, it does. */
export const takesStones = computed(() => {
  const { seat, tries } = game.value;
  const here = seatsHere(game.value);
  if (settled.value) return humanTurn.value?.options.length === 0;
  if (over.value || !here.length || (seat !== null && !here.includes(seat))) return false;
  return here.length === 2 || !tries.length || view.value !== null;
});

/** While a rated game or one with a friend lasts, the engine shows nothing and no view sees it. */
export const isFair = computed(() => (game.value.rated || !!game.value.friend) && !over.value);

export const helps = computed(() => preferences.value.help && !isFair.value);

/** The actions beside its turn that are open to a person here. */
export const sideActions = computed(() => {
  const [turn, known] = [humanTurn.value, view.value];
  const seat = turn?.seat ?? seatsHere(game.value)[0];
  const open = (action: string) => (known?.side_actions.includes(action) ? action : null);
  const colour = game.value.actions.length ? known?.colours[seat] : null;
  return {
    pass: turn && open("pass"),
    draw: turn && open(`${colour}-offers-draw`),
    resign: open(`${colour}-resigns`),
  };
});

/** By default a game that has been saved is saved again. */
export function change(changes: Partial<Game>, save = game.peek().saved > 0 && !following.peek()) {
  const next = { ...game.peek(), ...changes };
  batch(() => {
    game.value = save ? games.save(next) : next;
  });
}

export function noteHelp(kind: Help) {
  const { help, result } = game.peek();
  if (!result && !help.includes(kind)) change({ help: [...help, kind], rated: false });
}
