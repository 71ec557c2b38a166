// A proved loss, told in shapes. The texts are in the part "coach".

import { lineStones, splitMoves } from "../../board/position.ts";
import type { BoardState, Colour, Position } from "../../board/types.ts";
import type { Loss } from "../../engine/requests/coach.js";
import { t } from "../../i18n/text.ts";
import { engine } from "../engine.ts";
import { outlinesOf, sentences, shapeName } from "./saying.ts";

export type { Loss };

/** The move from which on the winner always had a proved win. */
export interface TurningPoint {
  number: number;
  played: string;
  better: string | null;
  loss: Loss;
}

/** What the last move of `position` left or allowed. Null when no win is proved. */
export async function lossAfter(position: Position, signal?: AbortSignal): Promise<Loss | null> {
  return (await engine.request("coach.loss", { position }, { signal })).loss;
}

/** For a finished game without passes. Null when its last position has no proved win. */
export async function turningPoint(
  position: Position,
  winner: Colour,
  signal?: AbortSignal,
): Promise<TurningPoint | null> {
  const { mistake, loss } = await engine.request("coach.moment", { position, winner }, { signal });
  if (!mistake || !loss) return null;
  const { exercise, played } = mistake;
  return {
    number: splitMoves(exercise.position.moves).length + 1,
    played,
    better: exercise.solution[0] ?? null,
    loss,
  };
}

/** The win as numbered stones, with its deciding shape outlined. */
export const lossScene = ({ line, winner, shapes }: Loss): Partial<BoardState> => ({
  ghosts: lineStones(line, winner),
  outlines: outlinesOf(shapes, "danger"),
});

export function lossText({ how, winner, shapes, line, plies }: Loss): string {
  const { name } = shapes;
  const spelledOut = name === "double_three" || name === "double_four" || name === "four_three";
  const shape = spelledOut ? t(`loss.shape.${name}`) : shapeName(name);
  const params = { winner: t(`colour.${winner}`), shape, point: line[plies - 1], first: line[0] };
  return t(`loss.${how}`, params);
}

export const turningText = ({ number, played, loss }: TurningPoint) =>
  sentences(t("loss.turning", { number, move: played }), lossText(loss));
