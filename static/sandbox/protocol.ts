// What the page and the sandbox's worker say to each other, besides the engine's own messages.

import type { Bytes, Runtime } from "../engine/files.ts";

/** The first message. It comes with the port on which to ask for files. */
export type Start = { runtime: Runtime; touch: boolean };

/** The worker asks for a file by its `url`, and hears of its progress and then of its end. */
export type Delivery = { url: string } & (
  | { arrived: number }
  | { bytes: Bytes }
  | { code: string; details: Record<string, string> }
);
