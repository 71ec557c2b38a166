// What a finished game earned, and the way on. Its lines keep their room while they are worked out.

import { useSignal, useSignalEffect } from "@preact/signals";
import { t } from "../../i18n/text.ts";
import { signed } from "../../model/format.ts";
import { algorithmName } from "../../model/game-words.ts";
import { open } from "../../model/navigation.ts";
import { fail } from "../../model/notices.ts";
import { coach } from "../../model/play/asking.ts";
import { newStars, nextLevel } from "../../model/play/ladder.ts";
import { playAgain } from "../../model/play/opening.ts";
import { game } from "../../model/play/state.ts";
import { ratedResults, ratingChange } from "../../model/train/rating.ts";
import { outcomeOf } from "../../storage/games.ts";
import { Button } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icon.tsx";

export function Ending() {
  const ended = game.value;
  const [level, isLost] = [nextLevel(ended), outcomeOf(ended) === "loss"];
  const again = (
    <Button
      id="again"
      label={t("play.again")}
      primary={!level && !isLost}
      onClick={() => playAgain()}
    />
  );
  const review = (
    <Button
      id="review"
      label={t(isLost ? "play.where_turned" : "play.review")}
      primary={isLost}
      onClick={() => open("analyse", { review: true, section: isLost ? "loss" : undefined })}
    />
  );
  return (
    <div id="ending">
      {newStars(ended).map((star) => (
        <p key={star} class="earned">
          <Icon name="star" />
          {t("ladder.earned", { star: t(`ladder.star.${star}`) })}
        </p>
      ))}
      {ended.rated && <RatingChange />}
      {isLost && <p id="turning">{coach.value?.turning.value?.()}</p>}
      {level && (
        <Button
          id="next-level"
          label={t("play.next_level", { name: algorithmName(level) })}
          primary
          onClick={() => playAgain(level)}
        />
      )}
      {isLost && review}
      {!level && !isLost && again}
      <div class="quiet-ways">
        {(level || isLost) && again}
        {!isLost && review}
        {isLost && <Lesson />}
      </div>
    </div>
  );
}

function RatingChange() {
  const change = useSignal<Awaited<ReturnType<typeof ratingChange>>>(null);
  useSignalEffect(() => {
    const { id } = game.value;
    void ratedResults.value;
    ratingChange(id).then((found) => {
      if (id === game.value.id) change.value = found;
    }, fail);
  });
  const { before = 0, after = 0, provisional } = change.value ?? {};
  const rating = `${after}${provisional ? "?" : ""}`;
  return (
    <p id="rating-change" class="earned">
      {change.value && t("play.rating_change", { rating, change: signed(after - before) })}
    </p>
  );
}

function Lesson() {
  const helper = coach.value;
  if (helper?.hasLesson.value)
    return (
      <Button
        id="coach-practise"
        label={t("coach.practise")}
        onClick={() => open("train", { section: "mistakes" })}
      />
    );
  return null;
}
