// What the other views may know of the game in Play. A rated game, or one with a friend, is secret
// until it ends.

import { signal } from "@preact/signals";
import { emptyPosition } from "../board/position.ts";
import type { Position } from "./types.ts";

export const playPosition = signal<Position>(emptyPosition());
/** Set by Play. */
export const recordWriter = signal<(() => Promise<string>) | null>(null);

/** The game as SGF, with its opening rule and passes. */
export const playRecord = async (): Promise<string | null> =>
  (await recordWriter.peek()?.()) ?? null;
