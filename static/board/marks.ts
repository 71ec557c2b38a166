// Marks on single points, shaded areas, the heat map and the cursor.

import type { Grid } from "./grid.ts";
import type { Pen } from "./pen.ts";
import { circle, fill, stroke, write } from "./pen.ts";
import type { Mark, Outline } from "./types.ts";

const TONES = { danger: "#c22b0c", good: "#0b5cc4", info: "#4a3a78" };

/** Each shape as strokes, in cells from the middle of its point. */
const OUTLINES = {
  cross: "M-.2-.2.2.2M.2-.2-.2.2",
  ring: "M.36 0A.36.36 0 1 0-.36 0A.36.36 0 1 0 .36 0",
  square: "M-.24-.24H.24V.24H-.24Z",
  triangle: "M0-.28.26.18H-.26Z",
  dot: "M.05 0A.05.05 0 1 0-.05 0A.05.05 0 1 0 .05 0",
};
const CURSOR = "M-.52-.26V-.52H-.26M.26-.52H.52V-.26M.52.26V.52H.26M-.26.52H-.52V.26";
/** How far from the middle, and how small, a mark is drawn when a number has its place. */
const [ASIDE, SMALL] = [0.42, 0.48];

const LONGEST_TEXT = 4;

const drawOutline = (
  pen: Pen,
  x: number,
  y: number,
  size: number,
  outline: string,
  colour: string,
): void => {
  const path = new Path2D(outline);
  pen.save();
  pen.translate(x, y);
  pen.scale(size, size);
  // A pale edge keeps the mark visible on wood and on both kinds of stone.
  pen.strokeStyle = "rgb(255 255 255 / 0.8)";
  pen.lineWidth = 0.16;
  pen.stroke(path);
  pen.strokeStyle = colour;
  pen.lineWidth = 0.1;
  pen.stroke(path);
  pen.restore();
};

/** @param aside the point has a number on it, so the mark goes to its corner */
export function drawMark(
  pen: Pen,
  grid: Grid,
  { point, shape, tone = "info", text = "" }: Mark,
  aside: boolean,
) {
  const [shift, size] = aside ? [grid.cell * ASIDE, grid.cell * SMALL] : [0, grid.cell];
  const [left, top] = grid.centre(point);
  const [x, y] = [left + shift, top - shift];
  if (shape !== "label") {
    drawOutline(pen, x, y, size, OUTLINES[shape], TONES[tone]);
    return;
  }
  circle(pen, x, y, size * 0.38);
  fill(pen, TONES[tone]);
  stroke(pen, "#ffffff", grid.ratio);
  write(pen, [...text].slice(0, LONGEST_TEXT).join(""), x, y, {
    height: size * 0.42,
    width: size * 0.66,
    colour: "#ffffff",
  });
}

/** A capsule from the first point to the last. */
export const drawShape = (pen: Pen, grid: Grid, { points, tone }: Outline): void => {
  const [[x, y], [toX, toY]] = [points[0], points[points.length - 1]].map((p) => grid.centre(p));
  const [angle, radius] = [Math.atan2(toY - y, toX - x) + Math.PI / 2, grid.cell * 0.55];
  pen.beginPath();
  pen.arc(x, y, radius, angle, angle + Math.PI);
  pen.arc(toX, toY, radius, angle + Math.PI, angle);
  pen.closePath();
  stroke(pen, "rgb(255 255 255 / 0.8)", grid.cell * 0.14);
  stroke(pen, TONES[tone], grid.cell * 0.08);
};

export const drawCursor = (pen: Pen, grid: Grid, point: string): void =>
  drawOutline(pen, ...grid.centre(point), grid.cell, CURSOR, TONES.good);

export const drawArea = (pen: Pen, grid: Grid, area: string[]): void => {
  // One path of overlapping squares leaves no seam between them.
  const side = grid.cell + 2;
  pen.beginPath();
  for (const [x, y] of area.map((point) => grid.centre(point)))
    pen.rect(x - side / 2, y - side / 2, side, side);
  fill(pen, "rgb(120 200 255 / 0.5)");
};

/**
 * Shade each point by the size of its weight. The scale is logarithmic, or one winning point
 * would leave all the others blank.
 */
export const drawHeat = (pen: Pen, grid: Grid, heat: number[][]): void => {
  const levels = heat.map((row) => row.map((weight) => Math.log1p(Math.abs(weight))));
  const sorted = levels.flat().sort((a, b) => a - b);
  const top = sorted[sorted.length - 1];
  const median = sorted[sorted.length >> 1];
  const floor = median < top ? median : 0;
  const side = grid.cell * 0.9;
  levels.forEach((row, y) => {
    row.forEach((level, x) => {
      if (level <= floor) return;
      const strength = (level - floor) / (top - floor);
      pen.beginPath();
      pen.roundRect(grid.offset(x) - side / 2, grid.offset(y) - side / 2, side, side, side * 0.2);
      fill(pen, `rgb(92 38 170 / ${0.1 + (median < top ? 0.65 * strength : 0)})`);
    });
  });
};
