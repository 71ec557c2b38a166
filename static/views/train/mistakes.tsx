import { language, lookUp, t } from "../../i18n/text.ts";
import { open } from "../../model/navigation.ts";
import { mistakes } from "../../model/train/train.ts";
import { Button } from "../../ui/controls.tsx";
import { ExerciseBoard, ExerciseCard, Task } from "./exercise.tsx";

function status(): string {
  const [count, total] = [mistakes.unreviewed.value.length, mistakes.total.value];
  if (count) return t("mistakes.status.reviewing", { count });
  if (!total) return t("mistakes.status.none");
  return t("mistakes.status.count", { solved: total - mistakes.unsolved.value.length, total });
}

export function Mistakes() {
  const { attempt } = mistakes;
  const mistake = mistakes.mistake.value;
  const date = new Date(mistake?.time ?? 0).toLocaleDateString(language.value, {
    dateStyle: "medium",
  });
  return (
    <>
      {mistake && <ExerciseBoard name="mistake" attempt={attempt} />}
      <div class="side">
        {mistake && (
          <ExerciseCard name="mistake" attempt={attempt} onNext={() => mistakes.next()}>
            <Task name="mistake" attempt={attempt} count={mistake.win.length} />
            <p id="mistake-about" class="muted">
              {t("mistakes.from", { date })} · {lookUp(`rule.${mistake.exercise.position.rule}`)}
            </p>
          </ExerciseCard>
        )}
        <section class="card stack">
          <p id="mistake-status" role="status">
            {status()}
          </p>
          {!mistake && !mistakes.unreviewed.value.length && (
            <Button label={t("mistakes.play")} primary onClick={() => open("play")} />
          )}
        </section>
      </div>
    </>
  );
}
