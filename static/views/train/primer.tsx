import { emptyPosition } from "../../board/position.ts";
import { lookUp, t } from "../../i18n/text.ts";
import { open } from "../../model/navigation.ts";
import { choose, stepsDone } from "../../model/train/journal.ts";
import { enter, primer } from "../../model/train/train.ts";
import { Button, classes } from "../../ui/controls.tsx";
import { ExerciseBoard, ExerciseCard, focusBoard, Waiting } from "./exercise.tsx";

const titleOf = (id: string) => lookUp(`primer.step.${id}.title`);

function playCoached() {
  choose({ coach: true });
  open("play", { position: emptyPosition(), terms: { level: "2" } });
}

export function Primer() {
  const { attempt } = primer;
  const id = attempt.exercise.value?.id;
  if (!id) return <Waiting />;
  return (
    <>
      <ExerciseBoard name="primer" attempt={attempt} oneTap />
      <div class="side">
        <ExerciseCard
          name="primer"
          attempt={attempt}
          onNext={() => primer.next() || enter("puzzles")}
        >
          <h2 id="primer-task">
            {titleOf(id)}{" "}
            <span class="muted">{`${primer.place.value + 1}/${primer.steps.value.length}`}</span>
          </h2>
          <p id="primer-lesson">{lookUp(`primer.step.${id}`)}</p>
        </ExerciseCard>
        {primer.complete.value && (
          <section id="primer-end" class="card stack">
            <p>{t("primer.end")}</p>
            <div class="train-buttons">
              <Button label={t("primer.to_puzzles")} onClick={() => enter("puzzles")} />
              <Button label={t("primer.to_play")} primary onClick={playCoached} />
            </div>
          </section>
        )}
        <StepMap />
      </div>
    </>
  );
}

function StepMap() {
  const steps = primer.steps.value.map(({ chapter, exercise: { id } }, place) => ({
    chapter,
    id,
    place,
  }));
  const jump = (place: number) => {
    primer.open(place);
    focusBoard("primer");
    window.scrollTo(0, 0);
  };
  const button = ({ id, place }: (typeof steps)[number]) => {
    const isDone = stepsDone.value[id];
    const name = `${place + 1} ${titleOf(id)}${isDone ? " ✓" : ""}`;
    return (
      <button
        key={id}
        type="button"
        class={classes(isDone && "done")}
        title={name}
        aria-label={name}
        aria-current={place === primer.place.value ? "step" : undefined}
        onClick={() => jump(place)}
      >
        {place + 1}
      </button>
    );
  };
  return (
    <section class="card primer-map">
      {[...new Set(steps.map(({ chapter }) => chapter))].map((chapter) => (
        <div key={chapter}>
          <h3>{lookUp(`primer.chapter.${chapter}`)}</h3>
          {steps.filter((step) => step.chapter === chapter).map(button)}
        </div>
      ))}
    </section>
  );
}
