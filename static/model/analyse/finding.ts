// One answer from the engine about the position on the board: words, a line and marks.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { lineStones } from "../../board/position.ts";
import { type PlainKey, t } from "../../i18n/text.ts";
import type { BoardState, Colour, Mark, Position } from "../types.ts";
import { bookReady, keepBook } from "./book.ts";
import { mode } from "./mode.ts";
import { facts, node } from "./study.ts";
import { Task } from "./task.ts";

export type Statement = { text: string; proved?: boolean };

export interface Content {
  title: string;
  /** The answer is still to come. */
  pending?: boolean;
  statements?: Statement[];
  /** `playable` from this position. */
  line?: { moves: string[]; first: Colour; playable?: boolean };
  marks?: Mark[];
  actions?: { key: PlainKey; run: () => unknown; id?: string }[];
}

const STONE_MS = 450;

/** `content` is a function, so that it can follow the language and the search. */
const shown = signal<{ content: () => Content; explains: boolean } | null>(null);
const stonesShown = signal(Infinity);
const asking = new Task();
let timer: ReturnType<typeof setInterval> | undefined;

export const finding = computed(() => shown.value?.content() ?? null);
/** Whether a tap on the board is explained, not played. */
export const explains = computed(() => shown.value?.explains ?? false);
/** The move that is being explained. */
export const focus = signal<string | undefined>(undefined);
/** Counts the findings, and the moves explained. */
export const findings = signal(0);

/** With `playOut`, the line appears stone by stone. */
export function showFinding(content: () => Content, { playOut = false, explains = false } = {}) {
  batch(() => {
    dismiss();
    shown.value = { content, explains };
    findings.value++;
    if (!playOut || globalThis.matchMedia?.("(prefers-reduced-motion: reduce)").matches !== false)
      return;
    stonesShown.value = 0;
    timer = setInterval(() => {
      if (++stonesShown.value >= (finding.value?.line?.moves.length ?? 0)) clearInterval(timer);
    }, STONE_MS);
  });
}

/** Ask the engine about the position, and show its answer. */
export function ask<Result>(
  request: (position: Position, signal: AbortSignal) => Promise<Result>,
  present: (result: Result, colour: Colour) => Content,
) {
  if (!facts.value) return;
  const { position, to_move: colour } = facts.value;
  showFinding(() => ({ title: t("analyse.searching"), pending: true }));
  asking.start(async (signal) => {
    await bookReady();
    const result = await request(position, signal);
    keepBook();
    if (!signal.aborted) showFinding(() => present(result, colour));
  }, dismiss);
}

export function dismiss() {
  clearInterval(timer);
  batch(() => {
    asking.cancel();
    shown.value = null;
    focus.value = undefined;
    stonesShown.value = Infinity;
  });
}

effect(() => {
  void [node.value, mode.value];
  untracked(dismiss);
});

export const findingScene = computed((): Partial<BoardState> | null => {
  if (!finding.value) return null;
  const { line, marks } = finding.value;
  return {
    ghosts: line ? lineStones(line.moves, line.first).slice(0, stonesShown.value) : [],
    marks,
  };
});
