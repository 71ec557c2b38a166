// Two algorithms at equal time, on one position and in a match.

import { useSignal } from "@preact/signals";
import { ALGORITHMS, type Algorithm } from "../../../engine/options.ts";
import { t } from "../../../i18n/text.ts";
import { labs } from "../../../model/learn/course.ts";
import type { Setting } from "../../../model/learn/lab.ts";
import { Stepper, steadily } from "../../../model/learn/stepper.ts";
import { searchScene } from "../../../model/search-scene.ts";
import { CandidateTable } from "../../../ui/candidate-table.tsx";
import { Field, Select } from "../../../ui/controls.tsx";
import { Balance, Figures } from "../../../ui/search-display.tsx";
import { LabBoard, PositionTools, Steps } from "../controls.tsx";
import { MatchFigure } from "../figures/match.tsx";
import { Exhibit, number, Panes, sideName, withSign } from "../parts.tsx";

const TIMES = [0.05, 0.1, 0.25, 1];
const GAMES = [2, 6, 10, 20, 50];

const lab = labs.race;
const racers = [
  lab.choice("left", ALGORITHMS, "classic-uct"),
  lab.choice("right", ALGORITHMS, "classic-alphabeta"),
];
const players = [
  lab.choice("player", ALGORITHMS, "classic-guided-uct"),
  lab.choice("opponent", ALGORITHMS, "classic-uct"),
];
const [time, games] = [lab.choice("time", TIMES, 0.1), lab.choice("games", GAMES, 10)];

const pair = ([first, second]: Setting<Algorithm>[]) => ({
  position: lab.position.value,
  first: first.value,
  second: second.value,
});
const race = new Stepper(lab, "race", {
  settings: () => pair(racers),
  pace: steadily(0),
  timed: true,
});
const match = new Stepper(lab, "match", {
  settings: () => ({ ...pair(players), time: time.value, games: games.value }),
  pace: steadily(30),
  timed: true,
});

export default function Race() {
  const seconds = number((race.state.value?.steps ?? 0) / 10, 1);
  return (
    <>
      <Exhibit story="race">
        <Steps of={race} count={t("learn.race.count", { number: seconds })} />
        <Panes>
          <Racer index={0} />
          <Racer index={1} />
        </Panes>
        <PositionTools lab={lab} />
      </Exhibit>
      <Match />
    </>
  );
}

const Player = ({ of, index }: { of: Setting<Algorithm>[]; index: number }) => (
  <Field label={t(index ? "learn.race.second" : "learn.race.first")}>
    <Select
      options={ALGORITHMS.map((name) => [name, t(`algorithm.${name}`)])}
      value={of[index].value}
      onChange={of[index].set}
    />
  </Field>
);

function Racer({ index }: { index: number }) {
  const picked = useSignal<string | null>(null);
  const view = race.state.value?.steps ? race.view.value : undefined;
  const [report, score] = [view?.reports[index] ?? null, view?.scores[index] ?? null];
  return (
    <div class="stack">
      <Player of={racers} index={index} />
      <LabBoard lab={lab} {...searchScene(report, picked.value)} />
      {report && (
        <div class="search-display" style={{ "--rows": "3" }}>
          {score === null ? (
            <Balance report={report} />
          ) : (
            <p class="heuristic-score">
              <b>
                {report.move}:{" "}
                {t("learn.score_for", { score: withSign(score), side: sideName(report.side) })}
              </b>
              <span class="muted">{t("learn.race.no_rate")}</span>
            </p>
          )}
          <div class="ranking">
            <CandidateTable report={report} picked={picked} rows={3} />
          </div>
          <Figures report={report} />
        </div>
      )}
    </div>
  );
}

function Match() {
  const view = match.view.value;
  const [first, second] = players.map(({ value }) => t(`algorithm.${value}`));
  return (
    <Exhibit story="match">
      <div class="match-settings">
        <Player of={players} index={0} />
        <Player of={players} index={1} />
        <Field label={t("learn.match.time")}>
          <Select
            options={TIMES.map((count) => [count, t("common.seconds", { count })])}
            value={time.value}
            onChange={time.set}
          />
        </Field>
        <Field label={t("learn.games")}>
          <Select
            options={GAMES.map((count) => [count, String(count)])}
            value={games.value}
            onChange={games.set}
          />
        </Field>
      </div>
      <Steps
        of={match}
        count={t("learn.match.count", { game: view?.game ?? 1, games: games.value })}
      />
      <MatchFigure match={view} first={first} second={second} size={lab.position.value.size} />
    </Exhibit>
  );
}
