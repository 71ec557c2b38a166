// The course of the game. What a person does is a try: it shows at once and Python judges it
// afterwards, so the board takes a stone while the engine is still loading.

import { batch, signal } from "@preact/signals";
import type { EngineError } from "../../engine/client.ts";
import { t } from "../../i18n/text.ts";
import { newId } from "../../storage/format.ts";
import {
  deedsOf,
  type Game,
  games,
  isBlank,
  isPoint,
  type Player,
  recordOf,
  seatsHere,
} from "../../storage/games.ts";
import { engine, thinking } from "../engine.ts";
import { announce, fail } from "../notices.ts";
import { countRated } from "../train/rating.ts";
import {
  change,
  following,
  game,
  humanTurn,
  noteHelp,
  over,
  paused,
  settled,
  stones,
  stuck,
  takesStones,
  view,
} from "./state.ts";
import { runningClock, runStopwatch, spent, startThinking, timeLeft } from "./stopwatch.ts";
import * as thinker from "./thinker.ts";

/** The errors that are the fault of a game's start. */
const BAD_STARTS = ["occupied", "two_winners", "opening_needs_empty", "opening_needs_size"];

export const hooks = {
  /** The computer's reply waits for this. A coach can use the time to offer the move back. */
  beforeReply: async (): Promise<void> => {},
  /** The engine has refused a game that came from outside. */
  onRefusal: (_error: unknown): void => {},
};

export const loaded = signal(false);
/** Counts the changes of position. */
export const turns = signal(0);
let visible = false;
let busy = false;
/** Undos (negative) or redos that wait for the judgement of the one before. */
let travels = 0;
let turn = new AbortController();

/** Switch to another game. One from a link is saved only once someone moves in it. */
export function load(next: Game, { save = false, pause = false, follow = false } = {}) {
  const old = game.peek();
  batch(() => {
    if (save && isBlank(old) && !old.friend) games.remove(old.id);
    if (next.id !== old.id) view.value = null;
    game.value = next;
    loaded.value = true;
    paused.value = pause && !seatsHere(next).length;
    following.value = follow;
    travels = 0;
    thinker.forget();
    if (save) change({}, true);
    advance();
  });
}

export function play(point: string) {
  if (takesStones.value && !stones.value.some((stone) => stone.point === point)) act(point);
}

/** A point, or one of the view's options or side actions. */
export function act(action: string) {
  travels = 0;
  thinker.choice.value = null;
  moveOn({ tries: [...game.value.tries, { action, seconds: spent() }] }, true);
}

/** How many actions would remain after an undo (-1) or a redo (1). Null if there is none. */
export function travelEnd(step: 1 | -1): number | null {
  const { tries, actions, friend } = game.value;
  if (step < 0 && tries.length) return actions.length;
  const count = (step < 0 ? view.value?.undo : view.value?.redo) ?? null;
  return count === null || (friend && (over.value || count < friend.received)) ? null : count;
}

export function travel(step: 1 | -1) {
  const { tries, actions, undone, since, resumes } = game.value;
  if (step < 0 && tries.length) return moveOn({ tries: tries.slice(0, -1), since });
  if (view.value && !settled.value) travels += step;
  const count = settled.value ? travelEnd(step) : null;
  if (count === null) return;
  const all = [...actions, ...undone];
  // A finished game stays as it ended, and play goes on in a copy.
  const copy = over.value && { id: newId(), saved: 0 };
  // The turn that Undo left goes on where it was, so that Undo and Redo win no time.
  const clock =
    count === all.length ? resumes && { since: resumes } : !undone.length && { resumes: since };
  batch(() => {
    paused.value = !seatsHere(game.value).length;
    thinker.forget();
    const place = { actions: all.slice(0, count), undone: all.slice(count) };
    moveOn({ ...copy, ...clock, ...place, result: null, seat: null });
    noteHelp("undo");
  });
  announce(t("play.at_move", { number: game.value.actions.filter(isPoint).length }));
}

/** False also tries again after a failure. */
export function setPaused(pause: boolean) {
  paused.value = pause;
  following.value = false;
  advance();
}

/** In place of those that have played so far. A finished game keeps its own. */
export function setPlayers(players: Player[]) {
  if (over.value) return;
  if (deedsOf(game.value).length) noteHelp("opponent");
  following.value = false;
  change({ players, rated: false });
  advance();
}

/** Out of sight, the computer finishes the move that it owes and nothing else is searched. */
export function setVisible(now: boolean) {
  if (now === visible) return;
  visible = now;
  if (now) takeOver();
  else if (humanTurn.peek() && thinker.stop.peek()) advance();
}

/** The user has turned to this tab, so the computer moves here if it is to move. */
export function takeOver() {
  following.value = false;
  if (settled.peek() && !busy && computerToAct()) advance();
}

export const askHint = () => thinker.giveHint(turn.signal);

function computerToAct() {
  const seat = view.peek()?.turn?.seat;
  return seat === undefined || paused.peek() ? null : game.peek().players[seat];
}

function checkFlag() {
  const seat = runningClock.value;
  if (seat !== null && timeLeft(seat) === 0 && settled.value && !following.value) act("time-out");
}

/** `save` is for a game that has never been saved. */
function moveOn(changes: Partial<Game>, save = false) {
  const next = { ...game.value, ...changes };
  // The clocks wait for the first action.
  const since = next.clock && deedsOf(next).length ? (changes.since ?? Date.now()) : null;
  batch(() => {
    following.value = false;
    change({ ...changes, since }, save || next.saved > 0);
    advance();
  });
}

/** Drop whatever was running, have the game judged, and then let the computer act. */
async function advance() {
  turn.abort();
  turn = new AbortController();
  const { signal } = turn;
  const done = thinking();
  busy = true;
  batch(() => {
    settled.value = stuck.value = false;
    turns.value = turns.peek() + 1;
    thinker.rest();
  });
  runStopwatch(game.peek().since !== null && !over.peek(), checkFlag);
  try {
    // The game ends before any search starts.
    await judge(signal);
    await carryOn(signal);
  } catch (error) {
    if (!signal.aborted) recover(error as EngineError);
  }
  if (!signal.aborted) busy = false;
  done();
}

async function judge(signal: AbortSignal) {
  const { undone, tries } = game.peek();
  const params = { match: recordOf(game.peek()), undone, tries, humans: seatsHere(game.peek()) };
  const { view: judged, refusal, times } = await engine.request("match.state", params, { signal });
  signal.throwIfAborted();
  if (refusal && refusal.code !== "game_over") fail(refusal);
  const { actions, since, result: before, saved, friend, seat } = game.value;
  const result = judged.outcome && (judged.outcome.winner ?? "draw");
  // A stone that was refused stops no clock.
  const refused = refusal ? 1000 * (tries.at(-1)?.seconds ?? 0) : 0;
  const changes: Partial<Game> = {
    ...(judged.actions.length > actions.length && { undone: [], times }),
    actions: judged.actions,
    tries: [],
    seat: judged.turn?.seat ?? null,
    colours: judged.colours,
    left: judged.time_left,
    result,
    since: since && judged.actions.length ? since - refused : null,
  };
  const isNews = tries.length > 0 || result !== before || changes.seat !== seat;
  batch(() => {
    // A friend's game joins the list as soon as it is known to be lawful.
    change(changes, !following.value && (saved ? isNews : friend !== null));
    view.value = judged;
    settled.value = true;
    if (!result) return;
    runStopwatch(false);
    thinker.forget();
    countRated(game.value);
  });
}

async function carryOn(signal: AbortSignal) {
  const step = Math.sign(travels) as 1 | 0 | -1;
  travels -= step;
  if (step && travelEnd(step) !== null) return travel(step);
  travels = 0;
  const computer = computerToAct();
  if (!computer || following.value || !(visible || seatsHere(game.value).length)) return;
  await hooks.beforeReply();
  signal.throwIfAborted();
  startThinking();
  const reply = await thinker.think(computer, signal);
  signal.throwIfAborted();
  const { actions, times, clock } = game.value;
  const taken = [...actions.map((_, i) => times[i] ?? 0), Math.min(spent(), reply.seconds)];
  moveOn({ actions: [...actions, ...reply.actions], undone: [], times: clock ? taken : [] }, true);
}

function recover(error: EngineError) {
  const index = error.details?.index;
  if (index !== undefined && game.value.saved) {
    // A stored game that runs past what the rules allow is played from where they stop.
    if (error.code !== "game_over") fail(error);
    moveOn({ actions: game.value.actions.slice(0, Number(index)), undone: [], tries: [] });
  } else if (index !== undefined || BAD_STARTS.includes(error.code)) {
    hooks.onRefusal(error);
  } else {
    fail(error);
    stuck.value = true;
    thinker.rest();
  }
}
