// The Python behind a lesson, as the worker reads it from the running module.

import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Line } from "../../../engine/requests/lessons.js";
import { t } from "../../../i18n/text.ts";
import { engine } from "../../../model/engine.ts";
import { follow } from "../../../model/follow.ts";
import { classes } from "../../../ui/controls.tsx";

const TOKENS =
  /(#.*|""".*|"[^"]*"|\b(?:and|break|def|else|for|from|if|in|lambda|not|or|return|while|yield)\b)/;

const coloured = (line: string) =>
  (line || " ").split(TOKENS).map((piece, i) => {
    const kind = /^(#|""")/.test(piece) ? "comment" : piece[0] === '"' ? "string" : "keyword";
    return i % 2 ? <span class={kind}>{piece}</span> : piece;
  });

/** `ran` has the line numbers of the last step, in the order in which they ran. */
export function Listing({
  lesson,
  ran = [],
  class: look,
}: {
  lesson: string;
  ran?: number[];
  class?: string;
}) {
  const lines = useSignal<Line[]>([]);
  const box = useRef<HTMLPreElement>(null);
  useEffect(
    () =>
      follow(async (signal) => {
        lines.value = (await engine.request("lessons.source", { lesson }, { signal })).lines;
      }),
    [lesson],
  );
  // Only the box scrolls: the page stays where the student has put it.
  useLayoutEffect(() => {
    const row = box.current?.querySelector<HTMLElement>(".running");
    if (row)
      box.current?.scrollTo(0, row.offsetTop + row.offsetHeight - box.current.clientHeight * 0.8);
  }, [ran.at(-1), lines.value]);
  return (
    <details class={classes("listing", look)} open>
      <summary>{t("learn.source")}</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <pre ref={box} tabIndex={0} lang="en">
        {lines.value.map(({ number, text }) => (
          <code
            class={classes(number === ran.at(-1) ? "running" : ran.includes(number) && "ran")}
            style={{ "--hang": `${text.length - text.trimStart().length + 2}ch` }}
          >
            {coloured(text)}
          </code>
        ))}
      </pre>
    </details>
  );
}
