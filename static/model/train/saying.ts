// How the coach and the exercises point at things: in words, and on the board.

import { other } from "../../board/position.ts";
import type { BoardState, Colour, Outline } from "../../board/types.ts";
import type { Shapes } from "../../engine/requests/exercises.js";
import { lookUp, t, type Words } from "../../i18n/text.ts";

/** Something said, and shown with it. */
export interface Saying {
  words: Words;
  tone?: "good" | "bad";
  shown?: Partial<BoardState>;
}

export interface Hint {
  idea: Words;
  outlines: Outline[];
  area: string[];
  move: string;
}

/** Of a shape, or of a way to win. */
export const shapeName = (name: string | null) => lookUp(`threat.${name}`) ?? "";

export const sides = (side: Colour) => ({
  side: t(`colour.${side}`),
  opponent: t(`colour.${other(side)}`),
});

export const outlinesOf = ({ lines }: Shapes, tone: Outline["tone"]): Outline[] =>
  lines.map((points) => ({ points, tone }));

export const sentences = (...parts: (string | false | null | undefined)[]) =>
  parts.filter(Boolean).join(t("coach.between"));

/** The idea at step 1, then the area too, and from then on the move. */
export function hintAt(step: number, { idea, outlines, area, move }: Hint): Saying {
  if (step === 1) return { words: idea, shown: { outlines } };
  if (step === 2) {
    const corners = { from: area[0], to: area[area.length - 1] };
    const words = () => sentences(idea(), t("coach.hint_area", corners));
    return { words, shown: { outlines, area } };
  }
  return {
    words: () => sentences(idea(), t("coach.hint_move", { move })),
    shown: { outlines, marks: [{ point: move, shape: "ring", tone: "good" }] },
  };
}
