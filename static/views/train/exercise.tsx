// The board and the buttons of one exercise.

import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/text.ts";
import { preferences } from "../../model/preferences.ts";
import type { Attempt } from "../../model/train/attempt.ts";
import { sides } from "../../model/train/saying.ts";
import { Board } from "../../ui/board.tsx";
import { Button, StoneIcon } from "../../ui/controls.tsx";
import { knock } from "../../ui/sound.ts";

/** `name` starts the elements' ids. */
type Props = { name: string; attempt: Attempt };

export function focusBoard(name: string) {
  document.getElementById(`${name}-board`)?.focus({ preventScroll: true });
}

export function ExerciseBoard({ name, attempt, oneTap }: Props & { oneTap?: boolean }) {
  const tapped = useSignal(false);
  useSignalEffect(() => {
    if (attempt.tried.value && preferences.peek().sound) knock();
  });
  return (
    <div class="board-area">
      <Board
        id={`${name}-board`}
        confirmTouch={!oneTap}
        {...attempt.scene.value}
        caption={tapped.value && attempt.scene.value.turn ? t("train.tap_again") : ""}
        onPoint={(point) => attempt.play(point)}
        onHover={(_, isTap) => (tapped.value = isTap)}
      />
    </div>
  );
}

export const Waiting = () => (
  <div class="side">
    <p class="card">{t("train.loading")}</p>
  </div>
);

export function Task({ name, attempt, count }: Props & { count: number }) {
  const [side, goal] = [
    attempt.side.value,
    attempt.exercise.value?.goal === "win" ? "win" : "defend",
  ] as const;
  return (
    <h2 id={`${name}-task`}>
      <StoneIcon colour={side} /> {t(`train.task.${goal}`, { ...sides(side), count })}
    </h2>
  );
}

export function ExerciseCard(
  props: Props & { onNext: () => unknown; children: ComponentChildren },
) {
  const { name, attempt, onNext, children } = props;
  const [saying, finished] = [attempt.saying.value, attempt.finished.value];
  const card = useRef<HTMLElement>(null);
  // Whoever solves by keyboard goes on with one more key.
  useLayoutEffect(() => {
    if (finished && document.activeElement?.id === `${name}-board`)
      card.current?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }, [finished]);
  const thenBoard = (action: () => unknown) => (event: MouseEvent) => {
    action();
    if (event.detail === 0 || !finished) focusBoard(name);
  };
  const busy = attempt.tried.value !== null;
  return (
    <section ref={card} class="card task">
      {children}
      <div class="attempt">
        <p id={`${name}-message`} class="saying" role="status" data-tone={saying?.tone}>
          {saying?.words()}
        </p>
        {finished ? (
          <div class="train-buttons">
            <Button
              key="next"
              id={`${name}-next`}
              label={t("train.next")}
              primary
              onClick={thenBoard(onNext)}
            />
          </div>
        ) : (
          <div class="train-buttons">
            {saying?.tone === "bad" ? (
              <Button
                id={`${name}-retry`}
                label={t("train.retry")}
                primary
                onClick={thenBoard(() => attempt.retry())}
              />
            ) : (
              <Button
                id={`${name}-hint`}
                label={t("play.hint")}
                icon="hint"
                inactive={busy}
                onClick={() => attempt.hint()}
              />
            )}
            <Button
              id={`${name}-solution`}
              label={t("train.solution")}
              inactive={busy}
              onClick={() => attempt.showSolution()}
            />
            <Button id={`${name}-skip`} label={t("train.skip")} onClick={onNext} />
          </div>
        )}
      </div>
    </section>
  );
}
