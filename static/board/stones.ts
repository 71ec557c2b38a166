// Stones, and what is written on them.

import type { Grid } from "./grid.ts";
import type { Pen } from "./pen.ts";
import { circle, fill, squarePen, stroke, write } from "./pen.ts";
import type { Colour, Stone } from "./types.ts";
export type Sprites = Record<Colour, HTMLCanvasElement>;

const SHADES = {
  black: ["#73777d", "#26282c", "#08090a"],
  white: ["#ffffff", "#f3f1ea", "#c4c1b6"],
};
const LAST_MOVE = "#e8501e";

/** Shade one stone of each colour, to be stamped for all the others. */
export function paintSprites({ radius }: Grid): Sprites {
  const paint = (colour: Colour) => {
    const middle = Math.ceil(radius * 1.5);
    const pen = squarePen(2 * middle);
    circle(pen, middle, middle, radius - 0.5);
    pen.shadowColor = "rgb(45 25 0 / 0.5)";
    pen.shadowBlur = radius * 0.25;
    pen.shadowOffsetX = radius * 0.06;
    pen.shadowOffsetY = radius * 0.12;
    fill(pen, SHADES[colour][2]);
    pen.shadowColor = "transparent";
    const [glint, body] = [middle - radius * 0.38, middle - radius * 0.12];
    const shade = pen.createRadialGradient(glint, glint, radius * 0.04, body, body, radius * 1.18);
    for (const [i, tone] of SHADES[colour].entries()) shade.addColorStop(i / 2, tone);
    circle(pen, middle, middle, radius);
    fill(pen, shade);
    return pen.canvas;
  };
  return { black: paint("black"), white: paint("white") };
}

export const drawStone = (
  pen: Pen,
  grid: Grid,
  sprites: Sprites,
  { point, colour }: Stone,
  opacity: number = 1,
): void => {
  const [x, y] = grid.centre(point);
  const sprite = sprites[colour];
  pen.globalAlpha = opacity;
  pen.drawImage(sprite, x - sprite.width / 2, y - sprite.width / 2);
  pen.globalAlpha = 1;
};

export const drawNumber = (pen: Pen, grid: Grid, { point, colour, number }: Stone): void => {
  if (!number) return;
  write(pen, String(number), ...grid.centre(point), {
    height: grid.cell * (number < 100 ? 0.46 : 0.38),
    width: grid.cell * 0.76,
    colour: colour === "black" ? "#ffffff" : "#1b1b1b",
  });
};

/** A dot on the last stone, or a ring where a dot would hide its number. */
export const drawLastMove = (pen: Pen, grid: Grid, point: string, numbered: boolean): void => {
  circle(pen, ...grid.centre(point), grid.radius * (numbered ? 0.94 : 0.27));
  if (numbered) stroke(pen, LAST_MOVE, grid.cell * 0.08);
  else fill(pen, LAST_MOVE);
};

export const drawWinningLine = (pen: Pen, grid: Grid, line: string[], numbered: boolean): void => {
  for (const point of line) drawLastMove(pen, grid, point, true);
  if (numbered) return;
  pen.beginPath();
  for (const point of line) pen.lineTo(...grid.centre(point));
  stroke(pen, LAST_MOVE, grid.cell * 0.11);
};
