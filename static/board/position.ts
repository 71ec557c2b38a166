// Point names and move lists. Nothing here knows a rule.

import type { Colour, Position, Stone } from "./types.ts";

const LETTER_A = "a".charCodeAt(0);

export const pointName = (x: number, y: number, size: number): string =>
  `${String.fromCharCode(LETTER_A + x)}${size - y}`;

export const pointOf = (name: string, size: number): [number, number] => [
  name.charCodeAt(0) - LETTER_A,
  size - Number(name.slice(1)),
];

export const splitMoves = (text: string): string[] => text.toLowerCase().match(/[a-z]\d+/g) ?? [];

export const other = (colour: Colour): Colour => (colour === "black" ? "white" : "black");

export function emptyPosition(size = 15, rule = "freestyle"): Position {
  return { size, rule, moves: "", black: "", white: "", first: "black" };
}

/** Numbered stones of alternating colours. */
export function lineStones(names: string[], first: Colour): Stone[] {
  return names.map((point, i) => ({ point, colour: i % 2 ? other(first) : first, number: i + 1 }));
}

/** The set-up stones, then the numbered moves. */
export function stonesOf(position: Position): Stone[] {
  const setUp = (colour: Colour): Stone[] =>
    splitMoves(position[colour]).map((point) => ({ point, colour }));
  const played = lineStones(splitMoves(position.moves), position.first);
  return [...setUp("black"), ...setUp("white"), ...played];
}

export function sideToMove(position: Position) {
  return splitMoves(position.moves).length % 2 ? other(position.first) : position.first;
}
