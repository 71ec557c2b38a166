// Numbers and verdicts as text.

import { other } from "../board/position.js";
import { t } from "../i18n/i18n.js";

/** @import {Colour, Estimate} from "./types.js" */

// "12k" in every language: it has to fit on a stone.
const SHORT = new Intl.NumberFormat("en", { notation: "compact" });

/** @param {number} count */
export const compact = (count) => SHORT.format(count).replace("K", "k");

/** @param {number} rate from 0 to 1 */
export const percent = (rate) => `${Math.round(rate * 100)}%`;

/**
 * Whether this algorithm's count is of playouts rather than nodes.
 * @param {string} algorithm
 */
export const countsPlayouts = (algorithm) => /mcts|uct|flat/.test(algorithm);

/**
 * A value in words that name the side, such as "Black 62%". A proof overrides the estimate.
 * @param {Colour} side
 * @param {Estimate} estimate
 */
export function verdict(side, { win_rate: rate, proven, at_most: atMost }) {
  if (proven) {
    const winner = t(`colour.${proven > 0 ? side : other(side)}`);
    return t("search.wins_in", { side: winner, count: Math.abs(proven) });
  }
  if (rate === null) return t("search.no_estimate");
  return t(atMost ? "search.at_most" : "search.rate", {
    side: t(`colour.${side}`),
    rate: percent(rate),
  });
}
