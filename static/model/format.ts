// Numbers and verdicts as text.

import { other } from "../board/position.ts";
import { LIKELY_DRAW } from "../engine/options.ts";
import { lookUp, t } from "../i18n/text.ts";

import type { Colour, Estimate, Report } from "./types.ts";

// "12k" in every language: it has to fit on a stone.
const SHORT = new Intl.NumberFormat("en", { notation: "compact" });

export const compact = (count: number) => SHORT.format(count).replace("K", "k");

/** @param rate from 0 to 1 */
export const percent = (rate: number) => `${Math.round(rate * 100)}%`;

/** Its chance, if that is worth a mention. Never 100%. */
export function likelyDraw(report: Report | null): number | null {
  const rate = report?.draw_rate ?? 0;
  return rate >= LIKELY_DRAW ? Math.min(rate, 0.99) : null;
}

export const signed = (change: number) => (change < 0 ? `−${-change}` : `+${change}`);

/** A proof as short as a disc needs it, such as "W3". */
export const proofMark = (proven: number) =>
  t(proven > 0 ? "board.win" : "board.loss", { count: Math.abs(proven) });

/** One of the 26 named openings, such as "D4 Kagetsu". */
export const openingName = ({ code }: { code?: string }) => `${code} ${lookUp(`opening.${code}`)}`;

/** A value in words that name the side, such as "Black 62%". A proof overrides the estimate. */
export function verdict(side: Colour, { win_rate: rate, proven, at_most: atMost }: Estimate) {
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
