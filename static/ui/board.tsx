// The board as a component, in the page's language and theme.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Board as Canvas, EMPTY } from "../board/board.ts";
import type { BoardOptions, BoardState, BoardWords } from "../board/types.ts";
import { language, t } from "../i18n/text.ts";
import { compact, proofMark } from "../model/format.ts";
import { dark } from "../model/preferences.ts";

const WORDS: BoardWords = {
  label: (size) => t("board.label", { size }),
  content: (content) => t(`board.${content}`),
  proof: proofMark,
  visits: compact,
};

export type BoardProps = Partial<BoardState> & Omit<BoardOptions, "element">;

/** Whatever is not given is empty. `id` and `confirmTouch` are read once. */
export function Board({ id, onPoint, onHover, confirmTouch, ...state }: BoardProps) {
  const element = useRef<HTMLDivElement>(null);
  const board = useRef<Canvas>(null);
  const listeners = useRef({ onPoint, onHover });
  listeners.current = { onPoint, onHover };
  const theme = { dark: dark.value };

  useLayoutEffect(() => {
    const canvas = new Canvas(WORDS, {
      id,
      confirmTouch,
      element: element.current ?? undefined,
      onPoint: (point) => listeners.current.onPoint?.(point),
      onHover: (point, tapped) => listeners.current.onHover?.(point, tapped),
    });
    board.current = canvas;
    return () => canvas.destroy();
  }, []);
  useLayoutEffect(() => {
    const given = Object.entries(state).filter(([, value]) => value !== undefined);
    board.current?.set({ ...EMPTY, ...theme, ...Object.fromEntries(given) });
  });
  return <div class="board" lang={language.value} ref={element} />;
}
