// Decides which game is open, and tells the address and the other views of it.

import { effect, untracked } from "@preact/signals";
import { emptyPosition } from "../../board/position.ts";
import { errorText, t } from "../../i18n/text.ts";
import { type Game, games, isBlank, ownSeat, positionOf } from "../../storage/games.ts";
import { playPosition, recordWriter } from "../current-game.ts";
import { engine } from "../engine.ts";
import { entryOf } from "../game-words.ts";
import { type Arrival, currentView, embedded, setLink } from "../navigation.ts";
import { notify } from "../notices.ts";
import type { Position } from "../types.ts";
import { pageVisible } from "../visibility.ts";
import { hearFromFriend, offerOtherSeat } from "./friend.ts";
import { GAME_KEYS, gameFromLink, gameParams, isDrawable } from "./links.ts";
import { hooks, load, loaded, setVisible } from "./session.ts";
import {
  against,
  DEFAULT_LEVEL,
  gameFromSetup,
  newGame,
  type Setup,
  setup,
  withFriend,
} from "./setup.ts";
import { game, helps, isFair, noteHelp, position } from "./state.ts";
import { choice, thought } from "./thinker.ts";

/** The game that a link replaced, to go back to if the engine refuses the link. */
let before: Game | null = null;
/** Where "Play again" starts on an embedded board. */
let embeddedStart: string[] | null = null;

const blank = () => gameFromSetup(setup.value);
const latest = () => games.all.value[0] ?? blank();
const start = (next: Game) => load(next, { save: true });

/** Once, when the store is open. */
export function startPlay() {
  game.value = latest();
  hooks.onRefusal = refuse;
  effect(publish);
  effect(followStore);
  effect(() => {
    const visible = currentView.value === "play" && pageVisible.value;
    untracked(() => setVisible(visible));
  });
  effect(() => {
    if (helps.value && (thought.value || choice.value)) noteHelp("engine");
  });
  effect(() => {
    const isStudied = currentView.value === "analyse" && !isFair.peek() && !isBlank(game.peek());
    if (isStudied) noteHelp("analysis");
  });
}

export function arrive({ position: given, terms, link, game: id }: Arrival) {
  const saved = id && id !== game.value.id && games.get(id);
  if (saved) load(saved, { save: !saved.result, pause: true });
  else if (link && (given || GAME_KEYS.some((key) => link.has(key))))
    openLink(given ?? positionOf(blank()), link);
  else if (given) start(gameFromLink(given, new URLSearchParams(terms), setup.value.computers));
  if (!loaded.value) load(game.value, { pause: true });
  if (embedded) embeddedStart ??= game.value.actions;
}

export function startGame(chosen: Setup) {
  setup.set(chosen);
  start(gameFromSetup(chosen));
}

/** On the same terms, or against another level. */
export function playAgain(level?: string) {
  const { start: from, players, opening, clock, friend, rated } = game.value;
  const seats = level ? against({ algorithm: level }, ownSeat(game.value) ?? 0) : players;
  if (level)
    setup.update((old) => ({ ...old, computers: old.computers.with(0, { algorithm: level }) }));
  const more = { opening, clock, rated, ...(friend && withFriend(1 - friend.seat)) };
  start(newGame({ ...from, moves: "" }, seats, { ...more, actions: embeddedStart ?? [] }));
}

function publish() {
  const [open, secret] = [game.value, isFair.value];
  const write = async () => (await engine.request("match.export", { games: [entryOf(open)] })).sgf;
  const [shown, params] = [position.value, gameParams(open)];
  if (!open.friend && setup.value.computers[0].algorithm !== DEFAULT_LEVEL)
    params.level ??= gameParams(open, true).level;
  untracked(() => {
    playPosition.value = secret ? emptyPosition(shown.size, shown.rule) : shown;
    recordWriter.value = secret ? null : write;
    setLink("play", Object.fromEntries(Object.entries(params).filter(([, v]) => v !== undefined)));
  });
}

/** Another tab, a restored backup or the list of games may change the open one. */
function followStore() {
  const open = game.value;
  const stored = games.get(open.id);
  untracked(() => {
    if (stored && stored.saved !== open.saved) load(stored, { pause: true, follow: true });
    // Deleted, it is saved again only if somebody moves in it here.
    else if (!stored && open.saved) game.value = { ...open, saved: 0 };
  });
}

/** Returns the game as it was, for `games.restore`. */
export function deleteGame(id: string): Game | undefined {
  const removed = games.remove(id);
  if (id === game.value.id) load(blank());
  return removed;
}

async function openLink(given: Position, link: URLSearchParams) {
  try {
    // Only the engine can read an untidy position, or say what is wrong with it.
    if (!isDrawable(given)) {
      const tidy = await engine.request("play.position", { position: given });
      embeddedStart = null;
      return arrive({ position: tidy.position, link });
    }
    const linked = gameFromLink(given, link, setup.value.computers);
    const known = savedGameOf(linked, link);
    const open = game.value;
    if (known !== open || !loaded.value) {
      if (!known && open.saved && !open.result && !isBlank(open) && !embedded)
        notify(() => t("play.kept"));
      before = open;
      load(known ?? linked, { pause: true });
    }
    if (known?.friend) await hearFromFriend(known, linked);
    else if (linked.friend && linked.actions.length) offerOtherSeat();
  } catch (error) {
    tellBadLink(error);
  }
}

/** The saved game that a link stands for, as the address does after a reload. */
function savedGameOf(linked: Game, link: URLSearchParams): Game | undefined {
  if (link.has("seed")) return undefined;
  const open = game.value;
  const all = [open, ...games.all.value];
  if (linked.friend) return all.find((each) => each.friend?.key === linked.friend?.key);
  const asked = [...link].filter(([key]) => key !== "embed" && key !== "view");
  const moves = positionOf(linked).moves;
  // An address may leave out the seat and the default level. One of version 1 had no more than
  // the position.
  const fits = (each: Game) => {
    const whole = gameParams(each, true);
    const isBare = each === open && !each.result && each.help.includes("unknown");
    const { seat: _, ...needed } = isBare ? {} : gameParams(each);
    return (
      asked.every(([key, v]) => whole[key] === v) &&
      Object.keys(needed).every((key) => link.has(key))
    );
  };
  return all.find((each) => positionOf(each).moves === moves && fits(each));
}

const tellBadLink = (error: unknown) =>
  notify(() => t("play.bad_link", { reason: errorText(error) }), { sticky: true });

function refuse(error: unknown) {
  const refused = game.value;
  const back = before && before.id !== refused.id ? (games.get(before.id) ?? before) : null;
  tellBadLink(error);
  // Left among the saved games, it would be refused at every visit.
  games.remove(refused.id);
  before = embeddedStart = null;
  load(back ?? latest(), { pause: true });
}
