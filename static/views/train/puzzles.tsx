import { RULES } from "../../engine/options.ts";
import { lookUp, t } from "../../i18n/text.ts";
import { signed } from "../../model/format.ts";
import { open } from "../../model/navigation.ts";
import { doneToday, streak } from "../../model/train/daily.ts";
import { solving } from "../../model/train/journal.ts";
import { ratingText } from "../../model/train/progress.ts";
import { DIFFICULTIES, THEMES } from "../../model/train/puzzles.ts";
import { puzzles } from "../../model/train/train.ts";
import { Button, Field, Select } from "../../ui/controls.tsx";
import { ExerciseBoard, ExerciseCard, Task, Waiting } from "./exercise.tsx";

function openDaily() {
  window.scrollTo(0, 0);
  puzzles.openDaily();
}

export function Puzzles() {
  const { attempt } = puzzles;
  if (!puzzles.puzzle.value) return <Waiting />;
  const { exercise, theme, length, rating } = puzzles.puzzle.value;
  const { position } = exercise;
  const about = [
    puzzles.day.value && t("train.daily"),
    lookUp(`rule.${position.rule}`),
    // The theme would give the idea away.
    attempt.finished.value && t(`theme.${theme}`),
    t("train.estimate", { rating }),
    solving.value.solved[exercise.id] && "✓",
  ];
  return (
    <>
      <ExerciseBoard name="puzzle" attempt={attempt} />
      <div class="side">
        <ExerciseCard name="puzzle" attempt={attempt} onNext={() => puzzles.next()}>
          <Task name="puzzle" attempt={attempt} count={length} />
          <p id="puzzle-about" class="muted">
            {about.filter(Boolean).join(" · ")}
          </p>
        </ExerciseCard>
        <section class="card stack">
          <Standing />
          <div class="train-buttons">
            <Button
              id="puzzle-daily"
              label={t("train.daily")}
              icon={doneToday.value ? "check" : undefined}
              onClick={openDaily}
            />
            {(attempt.finished.value || attempt.spoilt.value) && (
              <Button
                id="puzzle-study"
                label={t("train.study")}
                onClick={() => open("analyse", { position })}
              />
            )}
          </div>
          {streak.value > 0 && (
            <p id="puzzle-streak" class="muted">
              {t(doneToday.value ? "train.daily_done" : "train.daily_due", { count: streak.value })}
            </p>
          )}
          <Filters />
        </section>
      </div>
    </>
  );
}

function Standing() {
  const [standing, change] = [puzzles.standing.value, puzzles.change.value];
  return (
    <p class="row spread">
      <b id="puzzle-rating">
        {standing && t("train.your_rating", { rating: ratingText(standing) })}
        {change !== 0 && <span class={change > 0 ? "gain" : "loss"}> {signed(change)}</span>}
      </b>
      <span id="puzzle-count" class="muted">
        {t("train.solved_count", { count: Object.keys(solving.value.solved).length })}
      </span>
    </p>
  );
}

function Filters() {
  const chosen = puzzles.filters.value;
  return (
    <div class="filters">
      <Field label={t("train.theme")}>
        <Select
          id="puzzle-theme"
          options={THEMES.map((each) => [each, t(`theme.${each}`)])}
          value={chosen.theme}
          onChange={(theme) => puzzles.filter({ theme })}
        />
      </Field>
      <Field label={t("train.rule")}>
        <Select
          id="puzzle-rule"
          options={RULES.map((each) => [each, t(`rule.${each}`)])}
          value={chosen.rule}
          onChange={(rule) => puzzles.filter({ rule })}
        />
      </Field>
      <Field label={t("train.difficulty")}>
        <Select
          id="puzzle-offset"
          options={DIFFICULTIES.map((each) => [each, t(`train.offset.${each}`)])}
          value={chosen.offset}
          onChange={(offset) => puzzles.filter({ offset })}
        />
      </Field>
    </div>
  );
}
