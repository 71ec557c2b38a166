// Short messages at the edge of the page, questions, and words for screen readers.

import { type ReadonlySignal, signal, untracked } from "@preact/signals";
import { errorText, t, type Words } from "../i18n/text.ts";

export type NoticeOptions = {
  sticky?: boolean;
  action?: { label: Words; run: () => unknown; id?: string };
  /** From 0 to 1. */
  progress?: ReadonlySignal<number>;
};
export type Notice = NoticeOptions & { id: number; words: Words; close: () => void };
export type Question = { title: Words; text?: Words; yes: Words };

const NOTICE_MS = 7000;
const SPOKEN_LINES = 6;

export const notices = signal<Notice[]>([]);
export const spoken = signal<{ id: number; text: string }[]>([]);
export const question = signal<(Question & { answer: (yes: boolean) => void }) | null>(null);
let lastId = 0;

/** Show a notice, in place of any with the same words. Returns a way to take it down. */
export function notify(words: Words, options: NoticeOptions = {}): () => void {
  const id = ++lastId;
  const close = () => {
    notices.value = notices.peek().filter((notice) => notice.id !== id);
  };
  const others = untracked(() => notices.value.filter((notice) => notice.words() !== words()));
  notices.value = [...others, { ...options, id, words, close }];
  // Only Node's timers have `unref`: a notice must not keep a test waiting.
  if (!options.sticky) Object(setTimeout(close, NOTICE_MS)).unref?.();
  return close;
}

export const isAborted = (error: unknown): boolean => Object(error).name === "AbortError";

/** Tell the user why a request failed, unless it was only cancelled. */
export const fail = (error: unknown): (() => void) =>
  isAborted(error) ? () => {} : notify(() => errorText(error));

/** Tell the user that a file of the page did not arrive. */
export function loadFailed(error: unknown): void {
  console.error(error);
  const action = { label: () => t("app.reload"), run: () => location.reload() };
  notify(() => t("app.view_failed"), { action });
}

/** Say something to screen readers only. */
export function announce(text: string): void {
  spoken.value = [...spoken.peek(), { id: ++lastId, text }].slice(-SPOKEN_LINES);
}

/** Ask before a step that cannot be taken back. A second question answers the first with no. */
export function confirm(asked: Question): Promise<boolean> {
  question.peek()?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean) => {
      question.value = null;
      resolve(yes);
    };
    question.value = { ...asked, answer };
  });
}
