// What the coach says, above the game's card.

import { loadTexts, t } from "../../i18n/text.ts";
import { coach } from "../../model/play/asking.ts";
import { hireCoach } from "../../model/play/coaching.ts";
import { Button } from "../../ui/controls.tsx";
import { loadStyles } from "../../ui/files.ts";

export async function load() {
  await Promise.all([loadTexts("coach"), loadStyles("styles/coach.css")]);
  hireCoach();
}

export default function CoachCard() {
  const helper = coach.value;
  if (!helper?.on.value || helper.over.value) return null;
  const [saying, objection] = [helper.saying.value, helper.objection.value];
  return (
    <section id="coach" class="card">
      <p id="coach-message" class="saying" role="status" data-tone={saying?.tone}>
        {saying?.words()}
      </p>
      {objection && (
        <div class="coach-buttons">
          <Button
            id="coach-back"
            label={t("coach.take_back")}
            primary
            onClick={() => helper.takeBack()}
          />
          <Button id="coach-show" label={t("coach.show")} onClick={objection.show} />
          <Button id="coach-play-on" label={t("coach.play_on")} onClick={objection.playOn} />
        </div>
      )}
    </section>
  );
}
