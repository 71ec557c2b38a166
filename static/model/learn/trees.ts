// A drawn game tree: its shape and leaves, which a teacher may set, and the names of its nodes.

import { batch } from "@preact/signals";
import { t } from "../../i18n/text.ts";
import { notify } from "../notices.ts";
import { type Lab, wholeNumber } from "./lab.ts";
import { Stepper, steadily } from "./stepper.ts";

const MOST_LEAVES = 27;
export const DEPTHS = [1, 2, 3, 4];
export const WIDTHS = [2, 3, 4, 5];

export const fits = (depth: number, width: number) => width ** depth <= MOST_LEAVES;
const readLeaf = wholeNumber(0, 100);

/** The keys of each level's nodes. A key is a path: "10" is the first child of the second. */
export function levelsOf(widths: number[]): string[][] {
  const levels = [[""]];
  for (const [i, width] of widths.entries())
    levels.push(levels[i].flatMap((key) => Array.from({ length: width }, (_, turn) => key + turn)));
  return levels;
}

/** Inner nodes are lettered level by level. */
export const nodeLetter = (key: string, widths: number[]) =>
  String.fromCharCode(65 + levelsOf(widths).flat().indexOf(key));

export class TreeWalk {
  readonly stepper;
  /** Null for the worked example. */
  readonly #shape;
  readonly #leaves;

  constructor(lab: Lab, name: "greed" | "pruning") {
    this.#shape = lab.setting<number[] | null>("tree", null, (text) => {
      const [depth, width] = text.split(",").map(Number);
      const isKnown = DEPTHS.includes(depth) && WIDTHS.includes(width) && fits(depth, width);
      return isKnown ? [depth, width] : undefined;
    });
    this.#leaves = lab.setting<number[] | null>("leaves", null, (text) => {
      const leaves = text.split(",").map(readLeaf);
      return leaves.every((leaf) => leaf !== undefined) ? leaves : undefined;
    });
    this.stepper = new Stepper(lab, name, {
      settings: () => ({ ...this.shape, leaves: this.#leaves.value }),
      pace: steadily(),
    });
  }

  get shape(): { depth: number; width: number } | null {
    const shape = this.#shape.value;
    return shape && { depth: shape[0], width: shape[1] };
  }

  get isExample(): boolean {
    return !this.#shape.value && !this.#leaves.value;
  }

  setShape(shape: number[] | null): void {
    batch(() => {
      this.#shape.set(shape);
      this.#leaves.set(null);
    });
  }

  /** Whether the text was a leaf's value. */
  setLeaf(index: number, text: string): boolean {
    const [leaf, leaves] = [readLeaf(text), this.#leaves.value ?? this.stepper.view.value?.leaves];
    if (leaf === undefined) notify(() => t("learn.bad_leaf"));
    else if (leaves) this.#leaves.set(leaves.map((old, i) => (i === index ? leaf : old)));
    return leaf !== undefined;
  }
}
