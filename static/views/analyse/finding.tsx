// The engine's answer to a question.

import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/text.ts";
import { dismiss, finding, findings, type Statement } from "../../model/analyse/finding.ts";
import { play } from "../../model/analyse/study.ts";
import { announce } from "../../model/notices.ts";
import { Button } from "../../ui/controls.tsx";

export function Said({ text, proved }: Statement) {
  const kind = proved ? "proved" : "estimated";
  return (
    <p>
      {text} {proved !== undefined && <span class={`badge ${kind}`}>{t(`analyse.${kind}`)}</span>}
    </p>
  );
}

export function Finding() {
  const content = finding.value;
  const card = useRef<HTMLDivElement>(null);
  const isAnswer = content !== null && !content.pending;
  // Once for each answer, although its words follow the search.
  useEffect(() => {
    if (!isAnswer) return;
    announce([content.title, ...(content.statements ?? []).map(({ text }) => text)].join(" "));
    // The button that asked may be gone.
    if (document.activeElement === document.body)
      card.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [findings.value, isAnswer]);
  if (!content) return null;
  const { title, statements: [first, ...rest] = [], line, actions = [] } = content;
  const isPlayable = line?.playable && line.moves.length > 0;
  return (
    <div ref={card} class="card finding">
      <div class="stack">
        <p class="finding-title">{title}</p>
        {first && <Said {...first} />}
        {/* The line bears out the first statement. One or two moves are already named there. */}
        {line && line.moves.length > 2 && <p class="muted">{line.moves.join(" ")}</p>}
        {rest.map((statement) => (
          <Said {...statement} />
        ))}
        {(actions.length > 0 || isPlayable) && (
          <div class="row">
            {actions.map(({ key, run, id }, i) => (
              <Button key={key} id={id} label={t(key)} primary={!i} onClick={run} />
            ))}
            {isPlayable && (
              <Button
                id="add-line"
                label={t("analyse.add_line")}
                onClick={() => play(...line.moves)}
              />
            )}
          </div>
        )}
      </div>
      <Button label={t("common.close")} icon="close" iconOnly onClick={dismiss} />
    </div>
  );
}
