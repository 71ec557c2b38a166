// The Train view: one of its sections at a time.

import { errorText, loadTexts, t } from "../../i18n/text.ts";
import { arrive, enter, failure, leave, SECTIONS, section } from "../../model/train/train.ts";
import { Button, Segmented } from "../../ui/controls.tsx";
import { loadStyles } from "../../ui/files.ts";
import { Mistakes } from "./mistakes.tsx";
import { Primer } from "./primer.tsx";
import { Progress } from "./progress.tsx";
import { Puzzles } from "./puzzles.tsx";

const PARTS = { primer: Primer, puzzles: Puzzles, mistakes: Mistakes, progress: Progress };

export const load = () =>
  Promise.all([
    loadTexts("coach", "train"),
    loadStyles("styles/coach.css", "views/train/train.css"),
  ]);

export { arrive as show, leave as hide };

export default function Train() {
  const [name, failed] = [section.value, failure.value];
  if (!name) return null;
  const Part = PARTS[name];
  return (
    <div class="layout train">
      <Segmented
        id="train-sections"
        label={t("tab.train")}
        options={SECTIONS.map((each) => [each, t(`train.section.${each}`)])}
        value={name}
        onChange={(next) => enter(next)}
      />
      {failed ? (
        <div class="side">
          <div class="card stack">
            <p>{errorText(failed.error)}</p>
            <Button label={t("common.retry")} primary onClick={failed.retry} />
          </div>
        </div>
      ) : (
        <Part />
      )}
    </div>
  );
}
