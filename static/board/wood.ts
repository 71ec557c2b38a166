// The empty board: wood, lines, star points and coordinates.

import type { Grid } from "./grid.ts";
import type { Pen } from "./pen.ts";
import { circle, fill, squarePen, write } from "./pen.ts";
import { pointName } from "./position.ts";

const INK = "#4b3415";
const GRAIN_LINES = 170;

/** @param dark whether the page around it is dark */
export function paintWood(grid: Grid, dark: boolean) {
  const pen = squarePen(grid.pixels);
  const light = pen.createLinearGradient(0, 0, grid.pixels, grid.pixels);
  light.addColorStop(0, dark ? "#d5ae6e" : "#efcf92");
  light.addColorStop(1, dark ? "#c29653" : "#e0b46c");
  pen.fillStyle = light;
  pen.fillRect(0, 0, grid.pixels, grid.pixels);
  paintGrain(pen, grid.pixels);
  paintLines(pen, grid);
  paintCoordinates(pen, grid);
  return pen.canvas;
}

const paintGrain = (pen: Pen, side: number): void => {
  for (let i = 0; i < GRAIN_LINES; i++) {
    // Irregular but fixed, so that the wood is the same at every redraw.
    const noise = Math.abs(Math.sin(i * i * 12.9898));
    const x = ((i + noise * 3) / GRAIN_LINES) * side;
    const sway = Math.sin(i / 17) * side * 0.025;
    pen.beginPath();
    pen.moveTo(x, 0);
    pen.bezierCurveTo(x + sway, side * 0.3, x - sway, side * 0.65, x + sway / 2, side);
    pen.strokeStyle = `rgb(140 85 25 / ${0.012 + noise ** 4 * 0.045})`;
    pen.lineWidth = side * (0.001 + (i % 5) * 0.0007);
    pen.stroke();
  }
};

const paintLines = (pen: Pen, grid: Grid): void => {
  const { size, lineWidth } = grid;
  const [near, far] = [grid.offset(0), grid.offset(size - 1)];
  pen.beginPath();
  for (let i = 0; i < size; i++) {
    pen.moveTo(grid.offset(i), near);
    pen.lineTo(grid.offset(i), far);
    pen.moveTo(near, grid.offset(i));
    pen.lineTo(far, grid.offset(i));
  }
  pen.lineWidth = lineWidth;
  pen.strokeStyle = `${INK}b0`;
  pen.stroke();
  pen.lineWidth = lineWidth + 1;
  pen.strokeStyle = INK;
  pen.strokeRect(near - 0.5, near - 0.5, far - near + 1, far - near + 1);

  const inset = size >= 13 ? 3 : 2;
  const corners = size >= 9 ? [inset, size - 1 - inset] : [];
  const stars = corners.flatMap((x) => corners.map((y) => [x, y]));
  if (size % 2) stars.push([(size - 1) / 2, (size - 1) / 2]);
  for (const [x, y] of stars) {
    circle(pen, grid.offset(x), grid.offset(y), Math.max(2 * grid.ratio, grid.cell * 0.085));
    fill(pen, INK);
  }
};

const paintCoordinates = (pen: Pen, grid: Grid): void => {
  const { size, cell, ratio } = grid;
  const height = Math.min(Math.max(cell * 0.28, 8 * ratio), 14 * ratio);
  const style = { height, colour: INK, weight: 500, width: cell * 0.55 };
  for (let i = 0; i < size; i++) {
    const name = pointName(i, i, size);
    write(pen, name[0], grid.offset(i), grid.pixels - cell * 0.33, style);
    write(pen, name.slice(1), cell * 0.3, grid.offset(i), style);
  }
};
