// The labels on the board, and the book's comment on the position.

import { computed, signal } from "@preact/signals";
import { pointName, pointOf } from "../../board/position.ts";
import type { Words } from "../../engine/requests/book.js";
import { engine } from "../engine.ts";
import { follow } from "../follow.ts";
import { fail } from "../notices.ts";
import type { Mark } from "../types.ts";
import { bookNews, bookReady, keepBook } from "./book.ts";
import { annotate, edits, facts, node, tree } from "./study.ts";

export const LONGEST_LABEL = 12;
const SGF_SHAPES = { LB: "label", TR: "triangle", SQ: "square", CR: "ring", MA: "cross" } as const;
const LETTER_A = "a".charCodeAt(0);

const found = signal<{ of: object; words: Words } | null>(null);
export const bookWords = computed(() =>
  found.value?.of === facts.value ? found.value?.words : undefined,
);
/** The point whose label is being edited. */
export const labelling = signal<string | null>(null);

export const followWords = () =>
  follow(async (signal) => {
    const [shown] = [facts.value, bookNews.value];
    if (!shown) return;
    await bookReady();
    found.value = {
      of: shown,
      words: await engine.request("book.words", { position: shown.position }, { signal }),
    };
  });

async function write(changes: { labels?: Record<string, string>; comment?: string }) {
  const shown = facts.value;
  if (!shown) return;
  found.value = {
    of: shown,
    words: await engine.request("book.words", { position: shown.position, ...changes }),
  };
  await keepBook();
}

export const setBookComment = (comment: string) => write({ comment }).catch(fail);

/** It goes into the record, to be saved with it, and into the book, to be found from any other. */
export function setLabel(point: string, text: string) {
  const code = String.fromCharCode(
    ...pointOf(point, tree.value.header.size).map((n) => n + LETTER_A),
  );
  const { LB = [], ...others } = node.value.data.properties ?? {};
  const labels = [
    ...LB.filter((each) => !each.startsWith(`${code}:`)),
    ...(text.trim() ? [`${code}:${text.trim()}`] : []),
  ];
  annotate({ properties: { ...others, ...(labels.length && { LB: labels }) } });
  return write({ labels: { [point]: text } }).catch(fail);
}

/** The record's own labels and shapes, and the book's labels on the other points. */
export const authorsMarks = computed((): Mark[] => {
  const [{ properties = {} }, { size }] = [node.value.data, tree.value.header, edits.value];
  const own = Object.entries(SGF_SHAPES).flatMap(([name, shape]) =>
    (properties[name] ?? []).flatMap((value): Mark[] => {
      const [x, y] = [0, 1].map((i) => value.charCodeAt(i) - LETTER_A);
      if (![x, y].every((n) => n >= 0 && n < size)) return [];
      return [{ point: pointName(x, y, size), shape, text: value.slice(3) || undefined }];
    }),
  );
  const fromBook = Object.entries(bookWords.value?.labels ?? {})
    .filter(([point]) => !own.some((mark) => mark.point === point && mark.text))
    .map(([point, text]): Mark => ({ point, shape: "label", text }));
  return [...own, ...fromBook];
});
