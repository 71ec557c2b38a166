// A network learns four in a row from its own games, and then plays the student.

import { lineStones, pointName } from "../../../board/position.ts";
import type { Scene } from "../../../engine/requests/zero.js";
import { lookUp, t } from "../../../i18n/text.ts";
import { percent, verdict } from "../../../model/format.ts";
import { labs } from "../../../model/learn/course.ts";
import { ROUNDS, testScore, WINDOW, Zero } from "../../../model/learn/zero.ts";
import type { Mark } from "../../../model/types.ts";
import { Board, type BoardProps } from "../../../ui/board.tsx";
import { Chart, ticksTo } from "../../../ui/chart.tsx";
import { Button } from "../../../ui/controls.tsx";
import { Buttons } from "../controls.tsx";
import { Listing } from "../figures/listing.tsx";
import { Caption, Exhibit, number, Panes, Readout } from "../parts.tsx";

const SIZE = 6;
const SPAN = [...Array(SIZE).keys()];
const LEAST_WRITTEN = 0.05;

const zero = new Zero(labs.zero);
const driver = {
  get running() {
    return zero.running;
  },
  run: () => zero.run(),
  step: () => zero.run(1),
  pause: () => zero.pause(),
  back: () => zero.back(),
  reset: () => zero.reset(),
};

export default function ZeroLesson() {
  const rounds = zero.rounds.value;
  const played = rounds.reduce((sum, round) => sum + round.played, 0);
  return (
    <Exhibit story="zero">
      <Buttons
        of={driver}
        name="zero"
        steps={rounds.length}
        done={rounds.length >= ROUNDS && !zero.running}
        canGoBack={zero.canGoBack}
        count={t("learn.zero.count", { rounds: rounds.length, games: played })}
      />
      <Panes>
        {zero.running ? <Training /> : <OwnGame />}
        <Curves />
      </Panes>
      <Listing lesson="zero" />
    </Exhibit>
  );
}

function SceneBoard({ scene, ...more }: BoardProps & { scene?: Scene | null }) {
  const { moves = [], four = [], priors = {} } = scene ?? {};
  const marks = Object.entries(priors)
    .filter(([, prior]) => prior >= LEAST_WRITTEN)
    .map(([point, prior]): Mark => ({ point, shape: "label", text: percent(prior) }));
  const heat = SPAN.map((y) => SPAN.map((x) => priors[pointName(x, y, SIZE)] ?? 0));
  return (
    <>
      <Board
        {...more}
        id="zero-board"
        size={SIZE}
        stones={lineStones(moves, "black")}
        last={moves.at(-1)}
        winningLine={four}
        marks={marks}
        heat={heat}
      />
      <p class="muted">
        {scene && !scene.over
          ? t("learn.zero.opinion", { value: verdict("black", { win_rate: scene.value }) })
          : "\u00a0"}
      </p>
    </>
  );
}

function Training() {
  const { doing = "self-play", scene } = zero.playing.value ?? {};
  return (
    <div class="stack">
      <Caption busy>{lookUp(`learn.zero.${doing}`)}</Caption>
      <SceneBoard scene={scene} />
    </div>
  );
}

function OwnGame() {
  const [scene, colour] = [zero.game.value, zero.colour.value];
  const mover = (scene?.moves.length ?? 0) % 2 ? "white" : "black";
  const ending = scene?.four.length
    ? mover === colour
      ? "learn.zero.lost"
      : "learn.zero.won"
    : "learn.mcts.draw";
  const words = scene?.over ? t(ending) : t("learn.zero.play", { count: zero.rounds.value.length });
  return (
    <div class="stack">
      <Caption id="zero-status">{words}</Caption>
      <SceneBoard
        scene={scene}
        turn={scene?.over || mover !== colour ? null : colour}
        onPoint={(point) => zero.play(point)}
      />
      <div class="row">
        <Button label={t("learn.zero.as_black")} onClick={() => zero.newGame("black")} />
        <Button label={t("learn.zero.as_white")} onClick={() => zero.newGame("white")} />
      </div>
    </div>
  );
}

function Curves() {
  const rounds = zero.rounds.value;
  const across = { title: t("learn.zero.round"), ticks: ticksTo(Math.max(ROUNDS, rounds.length)) };
  const [{ points, games }, loss] = [testScore(rounds), rounds.at(-1)?.loss];
  const scores = rounds.map((_, i) => {
    const score = testScore(rounds.slice(0, i + 1));
    return [i + 1, score.points / score.games] as const;
  });
  return (
    <div class="stack">
      <Readout
        items={[
          [t("learn.zero.loss"), loss ? number(loss, 2) : "–"],
          [t("learn.zero.points", { count: WINDOW }), games ? `${number(points)} / ${games}` : "–"],
        ]}
      />
      <Chart
        label={t("learn.zero.loss")}
        height={180}
        x={across}
        y={{ title: t("learn.zero.loss"), ticks: [0, 1, 2, 3, 4, 5] }}
        series={[{ class: "orange", points: rounds.map((round, i) => [i + 1, round.loss]) }]}
      />
      <Chart
        label={t("learn.zero.score")}
        height={180}
        x={across}
        y={{ title: t("learn.zero.score"), ticks: [0, 0.25, 0.5, 0.75, 1], format: percent }}
        series={[
          { class: "guide", points: across.ticks.map((n) => [n, 0.5]) },
          { class: "blue", points: scores },
        ]}
      />
    </div>
  );
}
