// The opening rule that Explore respects, and the stage of it that the board is at.

import { computed, effect, signal } from "@preact/signals";
import { splitMoves } from "../../board/position.ts";
import { OPENING_RULES, type OpeningRule } from "../../engine/options.ts";
import { facts, tree } from "./study.ts";

export const isOpeningRule = (name: unknown): name is OpeningRule =>
  Object.hasOwn(OPENING_RULES, String(name));

export const openingRule = signal<OpeningRule>("free");
const declared = signal(0);

// A record that names its rule brings it along.
effect(() => {
  const named = tree.value.root.data.properties?.OR?.[0];
  openingRule.value = isOpeningRule(named) ? named : "free";
});

/** The numbers of fifth moves that the rule allows. */
export const offerCounts = computed(
  (): readonly number[] => OPENING_RULES[openingRule.value].offers,
);

export const offers = computed(() => {
  const counts = offerCounts.value;
  return counts.find((count) => count === declared.value) ?? counts.find((count) => count > 1) ?? 1;
});

export function declare(count: number) {
  declared.value = count;
}

/**
 * "bound": the next stone is the last that the rule binds. "before": the one before it, whose moves
 * need a search each. "early": further back, where swaps are still to come.
 */
export const stage = computed(() => {
  const { moves = "", black, white } = facts.value?.position ?? {};
  const left = OPENING_RULES[openingRule.value].boundStone - splitMoves(moves).length;
  if (black || white || left < 0) return "free";
  return left === 0 ? "bound" : left === 1 ? "before" : "early";
});
