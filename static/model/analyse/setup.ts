// Free set-up: any stones, either side to move, any rule and size.

import { computed, signal } from "@preact/signals";
import { pointName, pointOf } from "../../board/position.ts";
import type { Colour, Position, Stone } from "../types.ts";
import { mode } from "./mode.ts";
import { facts, open, openCopy, tree } from "./study.ts";

export interface Draft {
  size: number;
  rule: string;
  first: Colour;
  tool: Colour | "erase";
  /** With those that a smaller board leaves out. */
  stones: Stone[];
  /** Points that a picture left in doubt. */
  doubtful: string[];
  fromPicture?: boolean;
}

export const draft = signal<Draft | null>(null);
/** The position that the work began with. */
let origin: Position | null = null;

export const draftStones = computed(() => {
  const { stones = [], size = 0 } = draft.value ?? {};
  return stones.filter(({ point }) => pointOf(point, size).every((n) => n >= 0 && n < size));
});

function draftPosition({ size, rule, first }: Draft): Position {
  const points = (colour: Colour) =>
    draftStones.value.flatMap((stone) => (stone.colour === colour ? stone.point : [])).join("");
  return { size, rule, moves: "", black: points("black"), white: points("white"), first };
}

const isSame = (a: Position, b: Position | null) => JSON.stringify(a) === JSON.stringify(b);

/** From the board, or from a picture. Stones that were neither used nor given up are still there. */
export function enterSetup(given?: Partial<Draft>) {
  if (given || !draft.value || isSame(draftPosition(draft.value), origin)) {
    const { size, rule } = tree.value.header;
    const stones = facts.value?.stones.map(({ point, colour }) => ({ point, colour })) ?? [];
    draft.value = {
      size,
      rule,
      first: facts.value?.to_move ?? "black",
      tool: "black",
      stones,
      doubtful: [],
    };
    origin = draftPosition(draft.value);
    changeDraft(given ?? {});
  }
  mode.value = "setup";
}

export function changeDraft(changes: Partial<Draft>) {
  draft.value &&= { ...draft.value, ...changes };
}

export function resize(size: number) {
  const { stones = [], size: old = size } = draft.value ?? {};
  const shift = (size >> 1) - (old >> 1);
  const moved = stones.map(({ point, colour }) => {
    const [x, y] = pointOf(point, old);
    return { point: pointName(x + shift, y + shift, size), colour };
  });
  changeDraft({ size, stones: moved, doubtful: [] });
}

export function placeStone(point: string) {
  if (!draft.value) return;
  const { tool, stones, doubtful } = draft.value;
  const isThere = stones.some((stone) => stone.point === point && stone.colour === tool);
  const others = stones.filter((stone) => stone.point !== point);
  const placed = tool === "erase" || isThere ? others : [...others, { point, colour: tool }];
  changeDraft({ stones: placed, doubtful: doubtful.filter((each) => each !== point) });
}

export function cancelSetup() {
  draft.value = null;
  mode.value = "explore";
}

/** Open the position, if it was changed. False when the engine refuses it. */
export async function finishSetup(): Promise<boolean> {
  if (!draft.value) return true;
  const position = draftPosition(draft.value);
  const { rule } = position;
  // The same stones under another rule are still the same game.
  const isNewRule = origin && isSame({ ...position, rule: origin.rule }, origin);
  const done =
    isSame(position, origin) ||
    (isNewRule
      ? await openCopy("rule", async (record) => ({ ...record, rule }))
      : await open({ position }, { edited: Boolean(position.black || position.white) }));
  if (done) cancelSetup();
  return Boolean(done);
}
