// The editor for a student's Python, and what it prints. Tab is left alone, so that the keyboard
// can leave it.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../../i18n/text.ts";
import type { Draft } from "../../../model/learn/draft.ts";
import { Button } from "../../../ui/controls.tsx";

const WRONG = Decoration.line({ class: "wrong" });
const THEME = EditorView.theme({
  "&": { maxHeight: "62vh" },
  "&.cm-focused": { outline: "0" },
  ".cm-scroller": { fontFamily: "var(--mono)" },
  ".cm-content": { caretColor: "var(--text)" },
  ".cm-gutters": { border: "0", background: "var(--bg)", color: "var(--muted)" },
  ".tok-comment": { color: "var(--muted)" },
  ".tok-keyword": { color: "var(--good)" },
  ".tok-string": { color: "var(--bad)" },
  ".wrong": {
    background: "color-mix(in srgb, var(--danger) 18%, transparent)",
    boxShadow: "inset 3px 0 var(--danger)",
  },
});

export function Editor({ id, draft }: { id: string; draft: Draft }) {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const changing = new Compartment();
    const view = new EditorView({
      // In a shadow root its styles are constructed sheets, which the page's policy allows.
      parent: parent.current?.attachShadow({ mode: "open" }),
      doc: draft.code,
      extensions: [
        [pythonLanguage, indentUnit.of("    "), indentOnInput()],
        [THEME, lineNumbers(), syntaxHighlighting(classHighlighter), changing.of([])],
        [history(), keymap.of([...defaultKeymap, ...historyKeymap])],
        EditorView.updateListener.of(({ docChanged, state }) => {
          const code = state.doc.toString();
          if (docChanged && code !== draft.code) queueMicrotask(() => draft.edit(code));
        }),
      ],
    });
    const stop = effect(() => {
      const [code, wrong] = [draft.code, draft.wrongLine.value];
      if (code !== view.state.doc.toString())
        view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: code } });
      const { doc } = view.state;
      const places = wrong > 0 && wrong <= doc.lines ? [doc.line(wrong).from] : [];
      const marks = Decoration.set(places.map((at) => WRONG.range(at)));
      const names = { id, "aria-label": t("learn.scoring.editor"), tabindex: "0" };
      view.dispatch({
        effects: [
          changing.reconfigure([
            EditorView.decorations.of(marks),
            EditorView.contentAttributes.of(names),
          ]),
          ...places.map((at) => EditorView.scrollIntoView(at)),
        ],
      });
    });
    return () => {
      stop();
      view.destroy();
    };
  }, []);
  return <div class="editor" ref={parent} />;
}

export const BringBack = ({ draft }: { draft: Draft }) =>
  draft.hasEarlier ? (
    <Button label={t("learn.scoring.bring_back")} icon="undo" onClick={() => draft.bringBack()} />
  ) : null;

export function Printed({ id, text }: { id: string; text: { value: string } }) {
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, box.current.scrollHeight));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <pre id={id} ref={box} class="printed" tabIndex={0} hidden={!text.value}>
      {text.value}
    </pre>
  );
}
