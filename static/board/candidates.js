// A search's candidate moves: a disc each, with its win rate and visits.

import { t } from "../i18n/i18n.js";
import { compact } from "../ui/format.js";
import { circle, fill, stroke, write } from "./pen.js";

/** @import {Candidate} from "../ui/types.js" */
/** @import {Grid} from "./grid.js" */
/** @import {Pen} from "./pen.js" */

// Orange through white to blue stays distinct under every common colour blindness, and each
// shade is light enough for dark text.
const [LOSING, EVEN, WINNING] = [
  [244, 122, 66],
  [240, 244, 246],
  [72, 168, 245],
];
const INK = "#0d1b2a";
const BEST = "#0b4fa8";
/** The smallest cell, in CSS pixels, that has room for two legible numbers. */
const TWO_NUMBERS = 30;
const MOST_DOTS = 40;

/** @param {Candidate} candidate */
function shade({ win_rate: rate }) {
  const lean = (rate ?? 0.5) - 0.5;
  const strength = Math.abs(2 * lean) ** 0.85;
  const end = lean > 0 ? WINNING : LOSING;
  return `rgb(${EVEN.map((even, i) => Math.round(even + (end[i] - even) * strength)).join(" ")})`;
}

/** @param {Candidate} candidate */
function rateLabel({ win_rate: rate, proven, at_most: atMost }) {
  if (proven) return t(proven > 0 ? "board.win" : "board.loss", { count: Math.abs(proven) });
  return rate === null ? "" : `${atMost ? "≤" : ""}${Math.round(rate * 100)}`;
}

/**
 * What to write on each of the leading candidates. A small board gets fewer numbers, not
 * smaller ones.
 * @param {Candidate[]} candidates
 * @param {number} cell in CSS pixels
 * @param {{showRates: boolean, showVisits: boolean}} wanted
 */
export function candidateLabels(candidates, cell, { showRates, showVisits }) {
  const roomy = cell >= TWO_NUMBERS;
  return candidates.slice(0, roomy ? 12 : 5).map((candidate) => {
    const labels = [showRates && rateLabel(candidate), showVisits && compact(candidate.visits)];
    return labels
      .filter((label) => label !== false && label !== "")
      .slice(0, roomy ? 2 : 1)
      .map(String);
  });
}

/**
 * @param {Pen} pen
 * @param {Grid} grid
 * @param {{candidates: Candidate[], showRates: boolean, showVisits: boolean}} state
 */
export function drawCandidates(pen, grid, state) {
  if (!state.showRates && !state.showVisits) return;
  const candidates = state.candidates.filter(
    (candidate, rank) => rank === 0 || candidate.visits > 0 || candidate.win_rate !== null,
  );
  const labels = candidateLabels(candidates, grid.cell / grid.ratio, state);
  for (const candidate of candidates.slice(labels.length, MOST_DOTS)) {
    circle(pen, ...grid.centre(candidate.move), grid.cell * 0.13);
    fill(pen, shade(candidate));
    stroke(pen, `${INK}55`, grid.ratio);
  }
  // Backwards, so that the ring of the best move lies on top.
  for (let rank = labels.length - 1; rank >= 0; rank--) {
    drawDisc(pen, grid, candidates[rank], labels[rank], rank === 0);
  }
}

/** @type {(pen: Pen, grid: Grid, candidate: Candidate, labels: string[], best: boolean) => void} */
const drawDisc = (pen, grid, candidate, labels, best) => {
  const { cell, ratio } = grid;
  const [x, y] = grid.centre(candidate.move);
  circle(pen, x, y, cell * (best ? 0.5 : 0.48));
  fill(pen, shade(candidate));
  if (candidate.at_most) pen.setLineDash([3 * ratio, 3 * ratio]);
  stroke(pen, best ? BEST : `${INK}b0`, best ? Math.max(2 * ratio, cell * 0.075) : ratio);
  pen.setLineDash([]);
  const style = { colour: INK, width: cell * 0.84, weight: 700 };
  if (labels.length === 2) {
    write(pen, labels[0], x, y - cell * 0.13, { ...style, height: cell * 0.35 });
    write(pen, labels[1], x, y + cell * 0.2, {
      ...style,
      height: cell * 0.26,
      width: cell * 0.72,
      weight: 500,
    });
  } else if (labels.length === 1) {
    write(pen, labels[0], x, y, {
      ...style,
      height: Math.max(cell * 0.38, Math.min(cell * 0.6, 11 * ratio)),
    });
  }
};
