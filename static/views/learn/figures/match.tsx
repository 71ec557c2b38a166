// A match in progress: the game on the board, and the points with their interval.

import type { Match } from "../../../engine/requests/lessons.js";
import { t } from "../../../i18n/text.ts";
import { percent } from "../../../model/format.ts";
import { Board } from "../../../ui/board.tsx";
import { Chart } from "../../../ui/chart.tsx";
import { Caption, number, Panes, Readout, sideName } from "../parts.tsx";

const NO_SCORE = { wins: 0, draws: 0, losses: 0, points: 0, interval: [0, 1] };

type Props = {
  match?: Match;
  /** The name of the player whose points these are. */
  first: string;
  second: string;
  /** Of the board, until there is a game. */
  size: number;
};

export function MatchFigure({ match, first, second, size }: Props) {
  const { board, score = NO_SCORE } = match ?? {};
  const stones = Object.entries(board?.stones ?? {}).map(([point, colour]) => ({ point, colour }));
  const games = score.wins + score.draws + score.losses;
  const [low, high] = score.interval;
  const name = low > 0.5 ? first : high < 0.5 ? second : null;
  const verdict = name
    ? t("learn.match.ahead", { name })
    : t(games ? "learn.match.open" : "learn.match.unplayed");
  return (
    <Panes>
      <div class="stack">
        <Board
          size={board?.size ?? size}
          stones={stones}
          last={board?.last}
          winningLine={board?.winning_line}
        />
        <p class="muted">
          {match && t("learn.match.plays", { first, side: sideName(match.colour) })}
        </p>
      </div>
      <div class="stack">
        <h4>{t("learn.match.versus", { first, second })}</h4>
        <Readout
          items={[
            [t("learn.match.wins"), number(score.wins)],
            [t("learn.match.draws"), number(score.draws)],
            [t("learn.match.losses"), number(score.losses)],
          ]}
        />
        {games > 0 && (
          <>
            <Readout
              items={[
                [t("learn.match.score"), `${number(score.points)} / ${games}`],
                [t("learn.match.interval"), `${percent(low)} – ${percent(high)}`],
              ]}
            />
            <Chart
              label={t("learn.match.interval")}
              height={76}
              x={{ ticks: [0, 0.5, 1], format: percent, title: t("learn.match.share") }}
              y={{ ticks: [-1, 0, 1], bare: true }}
              series={[
                {
                  class: "band",
                  points: [
                    [low, 0],
                    [high, 0],
                  ],
                },
                {
                  class: "guide",
                  points: [
                    [0.5, -1],
                    [0.5, 1],
                  ],
                },
              ]}
              dots={[{ x: score.points / games, y: 0, radius: 7, class: "point" }]}
            />
          </>
        )}
        <Caption>{verdict}</Caption>
      </div>
    </Panes>
  );
}
