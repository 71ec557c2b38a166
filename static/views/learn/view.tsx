// The Learn view: the list of lessons, the seed, and the lesson that is open.

import type { ComponentType } from "preact";
import { useRef } from "preact/hooks";
import { loadTexts, t } from "../../i18n/text.ts";
import {
  arrive,
  LESSONS,
  type LessonName,
  labs,
  leave,
  lesson,
  turnTo,
} from "../../model/learn/course.ts";
import { type Lab, MAX_SEED, randomSeed, wholeNumber } from "../../model/learn/lab.ts";
import { notify } from "../../model/notices.ts";
import { Button } from "../../ui/controls.tsx";
import { loadStyles } from "../../ui/files.ts";
import { lazy } from "../../ui/lazy.tsx";
import { TypedNumber } from "./parts.tsx";

const PAGES: Record<LessonName, ComponentType> = {
  "monte-carlo": lazy(() => import("./lessons/monte-carlo.tsx")),
  bandit: lazy(() => import("./lessons/bandit.tsx")),
  mcts: lazy(() => import("./lessons/mcts.tsx")),
  minimax: lazy(() => import("./lessons/minimax.tsx")),
  "alpha-beta": lazy(() => import("./lessons/alpha-beta.tsx")),
  heuristic: lazy(() => import("./lessons/heuristic.tsx")),
  puct: lazy(() => import("./lessons/puct.tsx")),
  zero: lazy(() => import("./lessons/zero.tsx")),
  race: lazy(() => import("./lessons/race.tsx")),
  evaluation: lazy(() => import("./lessons/evaluation.tsx")),
  bot: lazy(() => import("./lessons/bot.tsx")),
};
const SHEETS = ["learn", "figures", "text"].map((name) => `views/learn/${name}.css`);

export const load = () => Promise.all([loadTexts("learn"), loadStyles(...SHEETS)]);

export { arrive as show, leave as hide };

export default function Learn() {
  const title = useRef<HTMLHeadingElement>(null);
  const name = lesson.value;
  const next = LESSONS.at(LESSONS.indexOf(name) + 1);
  const Page = PAGES[name];
  const goOn = (to: LessonName) => {
    turnTo(to);
    title.current?.focus();
    window.scrollTo(0, 0);
  };
  return (
    <div class="learn">
      <nav aria-label={t("learn.lessons")}>
        {LESSONS.map((each, i) => (
          <button
            type="button"
            data-lesson={each}
            aria-current={each === name ? "step" : undefined}
            onClick={() => turnTo(each)}
          >
            <b>{i + 1}</b>
            <span>{t(`learn.${each}.name`)}</span>
          </button>
        ))}
      </nav>
      <div class="learn-heading">
        <h2 ref={title} tabIndex={-1}>
          {t(`learn.${name}.title`)}
        </h2>
        <Seed lab={labs[name]} />
      </div>
      <div>
        <Page />
      </div>
      <div class="learn-footer">
        {next && (
          <Button
            label={`${t("learn.next")} ${t(`learn.${next}.name`)}`}
            onClick={() => goOn(next)}
          />
        )}
      </div>
    </div>
  );
}

function Seed({ lab }: { lab: Lab }) {
  const take = (text: string) => {
    const seed = wholeNumber(0, MAX_SEED)(text);
    if (seed === undefined) notify(() => t("learn.bad_seed", { most: MAX_SEED }));
    else lab.seed.set(seed);
    return seed !== undefined;
  };
  return (
    <div class="row learn-seed">
      <label for="learn-seed">{t("learn.seed")}</label>
      <TypedNumber id="learn-seed" value={lab.seed.value} take={take} />
      <Button label={t("learn.new_seed")} onClick={() => lab.seed.set(randomSeed())} />
    </div>
  );
}
