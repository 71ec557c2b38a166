// The student's own scoring function against the stock one. It runs only on Step or Run.

import { effect, signal, untracked } from "@preact/signals";
import { t, type Words } from "../../../i18n/text.ts";
import { labs } from "../../../model/learn/course.ts";
import { Draft } from "../../../model/learn/draft.ts";
import { OwnPython } from "../../../model/learn/own-python.ts";
import { Stepper } from "../../../model/learn/stepper.ts";
import { Sandbox } from "../../../sandbox/sandbox.ts";
import { Button, classes, Field, Select } from "../../../ui/controls.tsx";
import { Steps } from "../controls.tsx";
import { BringBack, Editor, Printed } from "../figures/editor.tsx";
import { MatchFigure } from "../figures/match.tsx";
import { Exhibit, Reference } from "../parts.tsx";

const SIZE = 11; // as the worker plays it
const GAMES = [20, 60, 200];
const STARTER = `def weight(run):
    if run.length >= 5:
        return 10_000
    return run.length**2 * (0, 0.25, 1)[run.open_ends]


def score(point):
    attack = sum(weight(run) for run in point.mine)
    defence = sum(weight(run) for run in point.theirs)
    if attack >= 10_000:
        return 1_000_000
    return attack + defence
`;

const lab = labs.evaluation;
const draft = new Draft("learn-score", STARTER);
const python = new OwnPython(() => new Sandbox());
const games = lab.choice("games", GAMES, 20);
const status = signal<{ words: Words; failed?: boolean } | null>(null);
const stepper = new Stepper(lab, "scoring", {
  settings: () => ({ code: draft.code, games: games.value }),
  pace: (steps) => ({ more: 1 + Math.floor(steps / 10), wait: 40 }),
  onReset() {
    status.value = null;
  },
  own: {
    ask(params, signal) {
      status.value = null;
      if (!params.at) python.log.value = "";
      return python.request("lessons.step", params, { signal });
    },
    fail(error) {
      status.value = { words: draft.blame(error), failed: true };
    },
  },
});

function stop(): void {
  stepper.interrupt();
  status.value = { words: () => t("learn.scoring.stopped") };
}

// Code that has not answered may never do so, and must not go on behind another lesson.
effect(() => {
  if (lab.shown.value) return;
  if (python.busy.peek()) untracked(stop);
  python.end();
});

export default function Evaluation() {
  const view = stepper.view.value;
  const help = (
    <Reference
      entries={[
        ["point.mine, point.theirs", t("learn.scoring.runs")],
        ["point.lines", t("learn.scoring.lines")],
        ["point.x, point.y, point.size", t("learn.scoring.place")],
      ]}
    />
  );
  return (
    <Exhibit story="scoring" aside={help}>
      <Editor id="learn-code" draft={draft} />
      <Steps
        of={stepper}
        count={view && t("learn.match.count", { game: view.game, games: games.value })}
      >
        <Button
          id="learn-stop"
          label={t("learn.scoring.stop")}
          disabled={!stepper.running && !python.busy.value}
          onClick={stop}
        />
      </Steps>
      <p
        id="learn-status"
        class={classes("status", status.value?.failed && "failed")}
        role="status"
      >
        {python.starting.value ? t("learn.scoring.starting") : status.value?.words()}
      </p>
      <Printed id="learn-log" text={python.log} />
      <MatchFigure
        match={view}
        first={t("learn.scoring.yours")}
        second={t("learn.scoring.stock")}
        size={SIZE}
      />
      <div class="row scoring-options">
        <Field label={t("learn.games")}>
          <Select
            options={GAMES.map((count) => [count, String(count)])}
            value={games.value}
            onChange={games.set}
          />
        </Field>
        <BringBack draft={draft} />
        <Button
          label={t("learn.scoring.restore")}
          disabled={draft.code === STARTER}
          onClick={() => draft.replace(STARTER)}
        />
      </div>
    </Exhibit>
  );
}
