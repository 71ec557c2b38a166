// A saved game in words, and as the worker writes it down.

import { lookUp, t } from "../i18n/text.ts";
import { type Clock, type Game, outcomeOf, ownSeat, recordOf } from "../storage/games.ts";
import type { Colour } from "./types.ts";

export const sideName = (colour: Colour) => t(`colour.${colour}`);

export const algorithmName = (algorithm: string) => lookUp(`algorithm.${algorithm}`) ?? algorithm;

export function playerName(game: Game, seat: number): string {
  const player = game.players[seat];
  if (player) {
    const { algorithm, time } = player;
    const name = lookUp(`search.${algorithm}`) ?? algorithmName(algorithm);
    return time ? t("play.timed", { name, time }) : name;
  }
  const own = ownSeat(game);
  if (own === seat) return t("play.you");
  if (own !== null) return game.names?.[seat] || t("play.friend");
  return game.opening === "free" ? sideName(game.colours[seat]) : t(`play.seat_${seat ? 1 : 0}`);
}

export function clockName(clock: Clock | null): string {
  if (!clock) return t("new.no_clock");
  const { base, increment } = clock;
  const minutes = base / 60;
  return increment ? t("new.fischer", { minutes, increment }) : t("new.sudden_death", { minutes });
}

export const ruleName = ({ start, opening }: Game) =>
  [
    t("play.rule", { rule: lookUp(`rule.${start.rule}`) ?? start.rule, size: start.size }),
    ...(opening === "free" ? [] : [lookUp(`opening_rule.${opening}`)]),
  ].join(" · ");

export function resultText(game: Game): string {
  const outcome = outcomeOf(game);
  if (outcome === "unfinished") return t("games.unfinished");
  if (outcome === "draw") return t("play.draw");
  if (outcome === "win") return t("play.you_win");
  if (outcome !== "loss") return t("play.wins", { side: sideName(outcome) });
  const name = game.friend && game.names?.[1 - game.friend.seat];
  if (name) return t("play.wins", { side: name });
  return t(game.friend ? "play.friend_wins" : "play.you_lose");
}

export const entryOf = (game: Game) => ({
  match: recordOf(game),
  names: [0, 1].map((seat) => game.names?.[seat] || playerName(game, seat)),
  // Sweden writes dates as SGF does, and this keeps the local day.
  date: new Date(game.saved || Date.now()).toLocaleDateString("sv"),
});
