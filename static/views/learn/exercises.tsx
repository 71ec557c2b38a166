// "Your turn": the questions that follow a lesson, and why an answer is wrong.

import type { ComponentChildren } from "preact";
import type { CutQuestion, PickQuestion, ValueQuestion } from "../../engine/requests/quiz.js";
import { t } from "../../i18n/text.ts";
import { engine } from "../../model/engine.ts";
import { Exercise } from "../../model/learn/exercise.ts";
import { type Lab, wholeNumber } from "../../model/learn/lab.ts";
import { levelsOf, nodeLetter, type TreeWalk } from "../../model/learn/trees.ts";
import { notify } from "../../model/notices.ts";
import { Button, classes } from "../../ui/controls.tsx";
import { GameTree, windowText } from "./figures/game-tree.tsx";
import { Caption, number, Table } from "./parts.tsx";

const LETTERS = "ABCD";

type FrameProps = {
  of: Pick<Exercise<unknown, object>, "score" | "number" | "next">;
  question: string;
  mark?: { mistake: unknown };
  why?: string | false | null;
  children: ComponentChildren;
};

function Frame({ of, question, mark, why, children }: FrameProps) {
  const { right, all } = of.score.value;
  return (
    <section class="exhibit" id="learn-exercise" data-marked={mark && String(!mark.mistake)}>
      <div class="story">
        <h3>{t("learn.exercise.heading", { number: of.number.value })}</h3>
        <p>{question}</p>
      </div>
      <div class="card stage">
        {children}
        <div aria-live="polite">
          {mark && (
            <Caption>
              <b>{t(mark.mistake ? "learn.exercise.wrong" : "learn.exercise.right")}</b> {why}
            </Caption>
          )}
        </div>
        <div class="row">
          <Button
            label={t("learn.exercise.next")}
            primary={Boolean(mark)}
            onClick={() => of.next()}
          />
          {all > 0 && <span class="muted">{t("learn.exercise.score", { right, all })}</span>}
        </div>
      </div>
    </section>
  );
}

/** Which arm is pulled next, or which child is selected. */
export function pickExercise(lab: Lab, kind: "bandit" | "mcts") {
  const exercise = new Exercise<number, PickQuestion>(lab, (seed, guess, signal) =>
    engine.request("quiz.pick", { kind, seed, guess }, { signal }),
  );
  return function Pick() {
    if (!exercise.question.value) return null;
    const { arms, total, c, mark } = exercise.question.value;
    const guess = exercise.guess.value ?? 0;
    const rows = arms.map(({ wins, visits }, i) => [
      <Button
        label={LETTERS[i]}
        pressed={mark && i === guess}
        inactive={Boolean(mark)}
        onClick={() => exercise.answer(i)}
      />,
      `${wins}/${visits}`,
      ...[wins / visits, (mark?.bounds[i] ?? 0) - wins / visits, mark?.bounds[i] ?? 0].map(
        (term) => (mark ? number(term, 2) : "?"),
      ),
    ]);
    const why =
      mark &&
      [
        mark.mistake && t(`learn.exercise.${mark.mistake}`, { name: LETTERS[guess] }),
        t("learn.exercise.highest", {
          name: LETTERS[mark.answer],
          value: number(mark.bounds[mark.answer], 2),
        }),
      ]
        .filter(Boolean)
        .join(" ");
    const heads = [
      t(kind === "bandit" ? "learn.bandit.arm" : "learn.move"),
      "w/n",
      t("learn.rate"),
      `+ ${t("learn.bonus")}`,
      "= UCB",
    ];
    const question = t(`learn.exercise.${kind}`, { total, c, log: number(Math.log(total), 2) });
    return (
      <Frame of={exercise} question={question} mark={mark} why={why}>
        <Table heads={heads} rows={rows} marked={mark?.answer} />
      </Frame>
    );
  };
}

/** What a node is worth. The tree has the shape that the lesson's was given. */
export function valueExercise(lab: Lab, walk: TreeWalk) {
  const exercise = new Exercise<number, ValueQuestion>(lab, (seed, guess, signal) =>
    engine.request("quiz.value", { seed, guess, depth: 3, width: 2, ...walk.shape }, { signal }),
  );
  const check = (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const guess = wholeNumber(0, 100)(String(new FormData(event.currentTarget).get("guess")));
    if (guess === undefined) notify(() => t("learn.exercise.bad_value"));
    else exercise.answer(guess);
  };
  return function Value() {
    if (!exercise.question.value) return null;
    const { widths, leaves, node, mark } = exercise.question.value;
    const name = nodeLetter(node, widths);
    const known =
      mark &&
      Object.fromEntries([
        [node, mark.answer],
        ...mark.children.map((each, i) => [node + i, each]),
      ]);
    const why =
      mark &&
      [
        (mark.mistake === "side" || mark.mistake === "leaf") && t(`learn.exercise.${mark.mistake}`),
        t(node ? "learn.exercise.lowest_of" : "learn.exercise.highest_of", {
          node: name,
          children: mark.children.join(", "),
          value: mark.answer,
        }),
      ]
        .filter(Boolean)
        .join(" ");
    return (
      <Frame
        of={exercise}
        question={t("learn.exercise.value", { node: name })}
        mark={mark}
        why={why}
      >
        <GameTree
          widths={widths}
          look={(key) => classes("seen", key === node && "current")}
          value={(key) => known?.[key] ?? (key === node ? "?" : "")}
          leaf={(i) => <span>{leaves[i]}</span>}
        />
        <form class="row" key={leaves.join()} onSubmit={check}>
          <input
            name="guess"
            type="text"
            inputMode="numeric"
            autocomplete="off"
            size={5}
            readOnly={Boolean(mark)}
            aria-label={t("learn.exercise.value_of", { node: name })}
          />
          <Button
            type="submit"
            label={t("learn.exercise.check")}
            primary={!mark}
            disabled={Boolean(mark)}
          />
        </form>
      </Frame>
    );
  };
}

/** Which leaves are never read. */
export function cutExercise(lab: Lab, walk: TreeWalk) {
  const exercise = new Exercise<number[], CutQuestion>(lab, (seed, guess, signal) =>
    engine.request("quiz.cuts", { seed, guess, depth: 2, width: 3, ...walk.shape }, { signal }),
  );
  return function Cuts() {
    if (!exercise.question.value) return null;
    const { widths, leaves, mark } = exercise.question.value;
    const guess = exercise.guess.value ?? [];
    const toggle = (i: number) => {
      exercise.guess.value = guess.includes(i) ? guess.filter((each) => each !== i) : [...guess, i];
    };
    const cut =
      levelsOf(widths)
        .at(-1)
        ?.filter((_, i) => mark?.answer.includes(i)) ?? [];
    const slip = mark?.mistake;
    const why =
      slip &&
      t(slip.cut ? "learn.exercise.is_cut" : "learn.exercise.is_read", {
        leaf: leaves[slip.leaf],
        node: nodeLetter(slip.node, widths),
        window: windowText(slip.window),
      });
    return (
      <Frame of={exercise} question={t("learn.exercise.cuts")} mark={mark} why={why}>
        <GameTree
          widths={widths}
          look={(key) => (cut.includes(key) ? "pruned" : "seen")}
          leaf={(i) => (
            <Button
              label={String(leaves[i])}
              pressed={guess.includes(i)}
              inactive={Boolean(mark)}
              onClick={() => toggle(i)}
            />
          )}
        />
        <div class="row">
          <Button
            label={t("learn.exercise.check")}
            primary={!mark}
            disabled={Boolean(mark)}
            onClick={() => exercise.answer(guess)}
          />
        </div>
      </Frame>
    );
  };
}
