// A review's results: which nodes they belong to, and their words and marks.

import { t } from "../i18n/i18n.js";
import { verdict } from "../ui/format.js";
import { sides } from "./questions.js";

/** @import {Mark} from "../ui/types.js" */
/** @import {Study} from "./study.js" */
/** @import {TreeNode} from "./tree.js" */
/** @import {MoveReview, Value} from "./types.js" */

export const SYMBOLS = { mistake: "?", missed_win: "?!", losing: "??" };

/**
 * The reviewed nodes by move number. Item 0 is the position before the first move.
 * @param {Study} study
 * @returns {TreeNode[]}
 */
export function reviewedNodes({ review }) {
  const count = review?.moves.at(-1)?.number;
  if (!review || !count) return [];
  const played = review.end
    .path()
    .filter((node) => node.point)
    .slice(-count);
  return played[0]?.parent ? [played[0].parent, ...played] : [];
}

/**
 * @param {Study} study
 * @returns {Map<TreeNode, MoveReview>}
 */
export function reviewByNode(study) {
  const nodes = reviewedNodes(study);
  return new Map(study.review?.moves.map((move) => [nodes[move.number], move]));
}

/** @param {Value} value */
export function valueText({ black_win_rate: rate, proved }) {
  if (!proved) return verdict("black", { win_rate: Math.min(0.99, Math.max(0.01, rate)) });
  return rate === 0.5
    ? t("analyse.drawn")
    : t("analyse.forced_win", sides(rate ? "black" : "white"));
}

/** @param {MoveReview} move */
export const verdictStatement = ({ verdict: kind, better, colour }) => ({
  text: t(`analyse.verdict.${kind}`, { ...sides(colour), move: better[0] }),
  proved: kind !== "mistake",
});

/**
 * @param {MoveReview} [move]
 * @returns {Mark[]}
 */
export function marksOf(move) {
  if (!move?.verdict) return [];
  return [
    {
      point: move.move,
      shape: "triangle",
      tone: "danger",
      description: t(`analyse.mark.${move.verdict}`),
    },
    { point: move.better[0], shape: "ring", tone: "good", description: t("analyse.better") },
  ];
}
