// A review's results: which nodes they belong to, and their words and marks.

import { computed } from "@preact/signals";
import type { Decision, Loss, MoveReview, Summary, Value } from "../../engine/requests/review.js";
import { lookUp, t } from "../../i18n/text.ts";
import type { Review } from "../../storage/study.ts";
import { openingName, verdict } from "../format.ts";
import { sides } from "../train/saying.ts";
import type { Mark } from "../types.ts";
import type { Statement } from "./finding.ts";
import { node, review } from "./study.ts";
import type { TreeNode } from "./tree.ts";

export const SYMBOLS = { mistake: "?", missed_win: "?!", losing: "??" };

/** By move number. Item 0 is the position before the first move. */
export const reviewedNodes = computed((): TreeNode[] => {
  const count = review.value?.moves.at(-1)?.number;
  if (!review.value || !count) return [];
  const played = review.value.end
    .path()
    .filter((each) => each.point)
    .slice(-count);
  return played[0]?.parent ? [played[0].parent, ...played] : [];
});

export const reviewByNode = computed(
  () => new Map(review.value?.moves.map((move) => [reviewedNodes.value[move.number], move])),
);

export function valueText({ black_win_rate: rate, proved }: Value): string {
  if (!proved) return verdict("black", { win_rate: Math.min(0.99, Math.max(0.01, rate)) });
  return rate === 0.5
    ? t("analyse.drawn")
    : t("analyse.forced_win", sides(rate ? "black" : "white"));
}

/** The lines that the review has proved from the position on the board. */
export const reviewProofs = computed((): string[][] => {
  const number = reviewedNodes.value.indexOf(node.value);
  if (number < 0) return [];
  return (review.value?.moves ?? []).flatMap(({ refuted, ...move }) => {
    if (move.number === number)
      return refuted.filter(([first]) => first === move.move).map((line) => line.slice(1));
    if (move.number !== number + 1) return [];
    return move.verdict === "missed_win" ? [move.better, ...refuted] : refuted;
  });
});

export const faultsAt = ({ decisions }: Review, number: number) =>
  decisions.filter((decision) => decision.verdict && decision.number === number);

const decisionStatement = ({ kind, colour, action, better }: Decision): Statement => ({
  text: lookUp(`analyse.fault.${kind}`, { ...sides(colour), move: action, better }) ?? "",
  proved: false,
});

/** What the review says of a move, and of the opening's decisions that go with it. */
export function statementsOn(whole: Review, move: MoveReview): Statement[] {
  const { number, verdict: kind, hopeless, better, colour } = move;
  const params = { ...sides(colour), move: better[0] };
  const own: Statement[] = [];
  if (hopeless)
    own.push(
      { text: t("analyse.verdict.allows_win", params), proved: true },
      { text: t("analyse.why.holds_out", params), proved: false },
    );
  else if (kind)
    own.push({ text: t(`analyse.verdict.${kind}`, params), proved: kind !== "mistake" });
  else if (better.length) own.push({ text: t("analyse.verdict.turned", params), proved: false });
  return [...own, ...faultsAt(whole, number).map(decisionStatement)];
}

/** The move at which the game had already turned, if the review has advice on it. */
export const turnOf = ({ earlier }: Loss) =>
  review.value?.moves.find(({ number, better }) => number === earlier && better.length);

/** What follows the move that lost, and what else there was. */
export function lossStatements(loss: Loss, move: MoveReview): Statement[] {
  const count = Math.ceil(loss.line.length / 2);
  const outcome = loss.best_play
    ? t("analyse.why.loses", { ...sides(loss.colour), count })
    : valueText(move.after);
  const kind = move.verdict ? (move.hopeless ? "holds_out" : "better") : "hopeless";
  const turned = turnOf(loss) && reviewedNodes.value[loss.earlier ?? 0];
  return [
    ...(count ? [{ text: outcome, proved: true }] : []),
    { text: t(`analyse.why.${kind}`, { move: move.better[0] }), proved: move.before.proved },
    ...(turned
      ? [{ text: t("analyse.turned_earlier", { number: turned.number }), proved: false }]
      : []),
  ];
}

export function lossTitle({ colour, number }: Loss): string {
  const at = reviewedNodes.value[number];
  const move = reviewByNode.value.get(at)?.move;
  return move
    ? t("analyse.lost_at", { ...sides(colour), number: at.number, move })
    : t("analyse.lost_from_start", sides(colour));
}

/** A sentence on the game's end, where no move lost it. */
export const endingText = ({ moves }: Review) =>
  t(moves.at(-1)?.after.proved ? "analyse.ended_drawn" : "analyse.no_loss");

const summaryText = ({ colour, average_cost: cost, ...counts }: Summary) =>
  t("analyse.summary_line", { ...sides(colour), ...counts, cost: (100 * cost).toFixed(1) });

/** A finished review in words, as "review.annotate" takes it. */
export function inWords(whole: Review) {
  const { moves, loss, opening, players } = whole;
  const remarks = moves.map((move) => {
    const isLoss = loss?.number === move.number;
    const said = isLoss ? lossStatements(loss, move) : statementsOn(whole, move);
    return {
      text: [`${valueText(move.after)}.`, ...said.map(({ text }) => text)].join(" "),
      verdict: move.verdict,
      better: move.better,
      sequel: isLoss ? loss.line : [],
    };
  });
  const named = opening ? [openingName(opening)] : [];
  return {
    summary: [...named, ...players.map(summaryText), loss ? lossTitle(loss) : endingText(whole)],
    remarks,
  };
}

export function marksOf(move?: MoveReview): Mark[] {
  if (!move?.better.length) return [];
  const description = t(`analyse.mark.${move.verdict ?? "mistake"}`);
  return [
    { point: move.move, shape: "triangle", tone: "danger", description },
    { point: move.better[0], shape: "ring", tone: "good", description: t("analyse.better") },
  ];
}
