// The state of the game in Play, in words.

import { computed } from "@preact/signals";
import { other } from "../../board/position.ts";
import type { TurnView } from "../../engine/requests/match.js";
import { lookUp, t } from "../../i18n/text.ts";
import { isPoint, ownSeat } from "../../storage/games.ts";
import { playerName, resultText, sideName } from "../game-words.ts";
import { threat } from "./aids.ts";
import { game, humanTurn, over, paused, stones, stuck, takesStones, view } from "./state.ts";
import { hint } from "./thinker.ts";

/** An action as a button or a list names it. */
export function actionName(action: string): string {
  const [verb, object] = action.split("-");
  if (isPoint(object ?? action)) return object ?? action;
  if (verb === "declare") return t("action.declare", { count: Number(object) });
  return lookUp(`action.${action}`) ?? action;
}

/** The one sentence that says what to do in a turn. */
function instruction({ kind, stone, number, left, area }: TurnView): string {
  const inside = area?.side === 1 ? "centre" : "inside";
  const where = area ? (area.outside ? "outside" : inside) : "anywhere";
  const params = {
    number,
    stone: t(`turn.${stone}`),
    next: sideName(stone),
    count: left,
    where: t(`turn.${where}`, { side: area?.side ?? 0 }),
  };
  return lookUp(`turn.${kind}`, params) ?? "";
}

/** The colour of the next stone, as far as it is known. */
export const nextStone = computed(() => {
  const last = stones.value.findLast((stone) => stone.number);
  return view.value?.turn?.stone ?? (last ? other(last.colour) : game.value.start.first);
});

/** Whose turn it is and what for, or the result. */
export const headline = computed(() => {
  const [open, turn] = [game.value, view.value?.turn];
  const isOwn = ownSeat(open) !== null;
  if (over.value) return resultText(open);
  if (paused.value) return t("play.paused");
  if (stuck.value) return t("play.stuck");
  if (!turn) {
    if (!takesStones.value || open.opening !== "free") return t("play.waiting");
    if (isOwn) return t(open.seat === null ? "play.waiting" : "play.your_move");
    return t("play.to_move", { side: sideName(nextStone.value) });
  }
  const side = sideName(turn.colour);
  if (!humanTurn.value) {
    if (open.friend) return t("play.friends_turn");
    return turn.kind === "move" ? t("play.thinking", { side }) : t("play.deciding");
  }
  if (turn.kind === "move") return isOwn ? t("play.your_move") : t("play.to_move", { side });
  const task = instruction(turn);
  return isOwn ? task : t("turn.by", { name: playerName(open, turn.seat), task });
});

export const showsOffers = computed(() => ["offer", "pick"].includes(view.value?.turn?.kind ?? ""));

/** What was last said or chosen, while that is still news. */
function news() {
  const [open, known] = [game.value, view.value];
  if (!known?.turn) return [];
  const { offered, declared, turn } = known;
  const last = open.actions.at(-1);
  const taken = open.actions.slice(-2).find((action) => action.startsWith("take-"));
  const colour = taken === "take-black" ? "black" : "white";
  const name = playerName(open, open.colours.indexOf(colour));
  return [
    taken && t("play.took", { name, side: sideName(colour) }),
    last === "pass" && t("play.passed", { side: sideName(other(turn.stone)) }),
    last === "decline-draw" && t("play.declined"),
    showsOffers.value && offered.length && t("play.offered", { moves: offered.join(", ") }),
    declared && !offered.length && t("play.declared", { count: declared }),
  ];
}

/** What deserves a line under the headline, the most pressing first. */
export const remarks = computed((): string[] => {
  const [known, warning] = [view.value, threat.value];
  if (known?.outcome) {
    const { winner, reason } = known.outcome;
    const side = winner ?? "black";
    return [t(`outcome.${reason}`, { winner: sideName(side), loser: sideName(other(side)) })];
  }
  return [
    known?.overline.length && t("play.overline", { count: known.overline.length }),
    hint.value && t("play.hint_is", { move: hint.value.map(actionName).join(", ") }),
    warning &&
      t("play.threat", {
        side: sideName(other(nextStone.value)),
        threat: lookUp(`threat.${warning.kind}`) ?? "",
        points: warning.points.join(", "),
      }),
    ...news(),
  ].flatMap((remark) => remark || []);
});
