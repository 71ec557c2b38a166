// A search's candidate moves: a disc with numbers for the leading ones, a dot for the rest.

import { GRADES, gradeOf, valued } from "./grades.ts";
import type { Grid } from "./grid.ts";
import type { Pen } from "./pen.ts";
import { circle, fill, stroke, write } from "./pen.ts";
import type { BoardState, BoardWords, Candidate } from "./types.ts";

const EDGE = "#1d2733";
const SHARE = "#10151c";
const BOUND = "#8794a6";
/** The smallest cell, in CSS pixels, that has room for two legible numbers. */
const TWO_NUMBERS = 30;
const MOST_DOTS = 28;

const pointsOf = ({ move, twins = [] }: Candidate) => [move, ...twins];

/** The first candidates, as many as fit on so many points with their twins. */
const fitting = (candidates: Candidate[], room: number): Candidate[] => {
  let points = 0;
  return candidates.filter((candidate) => {
    points += pointsOf(candidate).length;
    return points <= room;
  });
};

/** A disc's numbers, the main one first. */
const numbersOf = (
  { win_rate: rate, proven, visits }: Candidate,
  lead: BoardState["lead"],
  words: BoardWords,
): string[] => {
  const count = words.visits(visits);
  if (rate === null && !proven) return [count];
  const value = proven ? words.proof(proven) : `${Math.round((rate ?? 0) * 100)}%`;
  return lead === "rates" ? [value, count] : [count, value];
};

/**
 * A small board gets fewer numbers, not smaller ones.
 * @returns the points that it wrote on
 */
export function drawCandidates(
  pen: Pen,
  grid: Grid,
  { candidates, lead }: Pick<BoardState, "candidates" | "lead">,
  words: BoardWords,
): string[] {
  const roomy = grid.cell / grid.ratio >= TWO_NUMBERS;
  const [best] = candidates;
  const visits = candidates.reduce((sum, each) => sum + each.visits, 0) || 1;
  const rated = valued(candidates);
  const leading = fitting(rated.slice(0, roomy ? 10 : 5), roomy ? 24 : 16);
  const rest = [...rated.slice(leading.length), ...candidates.filter((each) => each.at_most)];
  for (const candidate of fitting(rest, MOST_DOTS)) {
    for (const point of pointsOf(candidate)) {
      circle(pen, ...grid.centre(point), grid.cell * 0.13);
      fill(pen, candidate.at_most ? BOUND : GRADES[gradeOf(candidate, best)].fill);
      stroke(pen, `${EDGE}70`, grid.ratio);
    }
  }
  for (const candidate of leading) {
    const numbers = numbersOf(candidate, lead, words).slice(0, roomy ? 2 : 1);
    for (const point of pointsOf(candidate)) drawDisc(pen, grid, point, candidate, best, numbers);
  }
  if (best) drawRing(pen, grid, best.move);
  for (const candidate of roomy ? [] : leading)
    for (const point of pointsOf(candidate)) drawShare(pen, grid, point, candidate.visits / visits);
  return leading.flatMap(pointsOf);
}

function drawDisc(
  pen: Pen,
  grid: Grid,
  point: string,
  candidate: Candidate,
  best: Candidate,
  [main, second]: string[],
) {
  const { ratio } = grid;
  const { fill: colour, ink } = GRADES[gradeOf(candidate, best)];
  const [x, y] = grid.centre(point);
  const doubted = candidate.uncertain && candidate !== best;
  const size = grid.cell * (doubted ? 0.88 : 1);
  circle(pen, x, y, size * 0.47);
  fill(pen, colour);
  if (doubted) {
    fill(pen, "rgb(255 250 240 / 0.3)");
    pen.setLineDash([size * 0.1, size * 0.11]);
  }
  stroke(pen, doubted ? EDGE : `${EDGE}90`, ratio * (doubted ? 1.2 : 1));
  pen.setLineDash([]);
  const style = { colour: ink, width: size * 0.8, weight: doubted ? 500 : 700 };
  if (second) {
    writeNumber(pen, main, x, y - size * 0.12, {
      ...style,
      height: size * 0.35,
      width: size * 0.74,
    });
    writeNumber(pen, second, x, y + size * 0.21, {
      ...style,
      height: size * 0.24,
      width: size * 0.62,
      weight: 500,
    });
  } else {
    const height = Math.max(size * 0.4, Math.min(size * 0.56, 12 * ratio));
    write(pen, main.replace("%", ""), x, y, { ...style, height });
  }
}

/** A percent sign is set small, so that it tells the two numbers apart and leaves them the room. */
const writeNumber: typeof write = (pen, text, x, y, style) => {
  if (!text.endsWith("%")) return write(pen, text, x, y, style);
  const [digits, { height }] = [text.slice(0, -1), style];
  const left = x - height * 0.24;
  write(pen, digits, left, y, style);
  const right = left + pen.measureText(digits).width / 2 + height * 0.28;
  write(pen, "%", right, y + height * 0.16, { ...style, height: height * 0.55, weight: 500 });
};

/** Where a disc has room for one number, an arc along its edge tells its share of the visits. */
function drawShare(pen: Pen, grid: Grid, point: string, share: number) {
  const top = -Math.PI / 2;
  pen.beginPath();
  pen.arc(...grid.centre(point), grid.cell * 0.44, top, top + 2 * Math.PI * share);
  stroke(pen, SHARE, Math.max(2 * grid.ratio, grid.cell * 0.09));
}

const drawRing = (pen: Pen, grid: Grid, point: string): void => {
  const width = Math.max(1.5 * grid.ratio, grid.cell * 0.05);
  circle(pen, ...grid.centre(point), grid.cell * 0.47 + width);
  stroke(pen, GRADES.best.fill, width * 1.2);
  circle(pen, ...grid.centre(point), grid.cell * 0.47);
  stroke(pen, "#ffffff", width);
};
