import type { ComponentChildren } from "preact";
import { emptyPosition } from "../../board/position.ts";
import type { Standing } from "../../engine/requests/progress.js";
import { t } from "../../i18n/text.ts";
import { playPosition } from "../../model/current-game.ts";
import { algorithmName } from "../../model/game-words.ts";
import { open } from "../../model/navigation.ts";
import { ratingText } from "../../model/train/progress.ts";
import { RATED_FROM_SIZE } from "../../model/train/rating.ts";
import { enter, progress } from "../../model/train/train.ts";
import { Chart } from "../../ui/chart.tsx";
import { Button } from "../../ui/controls.tsx";
import { Waiting } from "./exercise.tsx";

function playRated(level: string) {
  const position = emptyPosition(RATED_FROM_SIZE, playPosition.value.rule);
  open("play", { position, terms: { level, rated: "1" } });
}

export function Progress() {
  if (!progress.summary.value) return <Waiting />;
  const { puzzles, games, themes, weakest } = progress.summary.value;
  const { level } = games;
  const number = level.replace("level-", "");
  return (
    <>
      <div class="board-area">
        <div class="stack">
          <Rating name="puzzles" standing={puzzles} />
          <Rating name="games" standing={games}>
            <p class="muted">{t("progress.unaided")}</p>
            <Button
              id="play-rated"
              label={t("progress.play", { number, name: algorithmName(level) })}
              primary
              onClick={() => playRated(number)}
            />
          </Rating>
        </div>
      </div>
      <div class="side">
        <section class="card stack" hidden={!themes.some(({ tried }) => tried)}>
          <h2>{t("progress.themes")}</h2>
          <div class="themes">
            {themes.map(({ theme, tried, solved }) => (
              <>
                <span>{t(`theme.${theme}`)}</span>
                <progress
                  max={tried || 1}
                  value={String(solved)}
                  aria-label={t(`theme.${theme}`)}
                />
                <span class="muted">{`${solved}/${tried}`}</span>
              </>
            ))}
          </div>
          <p id="weakest">
            {weakest
              ? t("progress.weakest", { theme: t(`theme.${weakest}`) })
              : t("progress.no_weakest")}
          </p>
          <Button
            id="practise"
            label={t("progress.practise")}
            onClick={() => enter("puzzles", { theme: weakest ?? "any" })}
          />
        </section>
        <p class="muted">{t("progress.local")}</p>
      </div>
    </>
  );
}

function Rating(props: {
  name: "puzzles" | "games";
  standing: Standing;
  children?: ComponentChildren;
}) {
  const { name, standing, children } = props;
  const { history, margin } = standing;
  const [title, count] = [t(`progress.rating.${name}`), history.length - 1];
  const low = Math.floor(Math.min(...history) / 100) * 100;
  const high = Math.max(Math.ceil(Math.max(...history) / 100) * 100, low + 100);
  return (
    <section class="card stack rating">
      <div class="row spread">
        <h2>{title}</h2>
        <b id={`rating-${name}`}>{count ? ratingText(standing) : "–"}</b>
      </div>
      <p class="muted">{t(`progress.count.${name}`, { count, margin })}</p>
      {count > 0 && (
        <Chart
          label={t("progress.chart", { title, from: history[0], to: history[count] })}
          x={{ ticks: [0, count], bare: true }}
          y={{ ticks: [low, (low + high) / 2, high] }}
          series={[{ points: history.map((rating, i) => [i, rating]) }]}
          dots={[{ x: count, y: history[count] }]}
          height={130}
        />
      )}
      {children}
    </section>
  );
}
