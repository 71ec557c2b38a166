// Pull the arms against UCB.

import { signal } from "@preact/signals";
import type { Bandits } from "../../../engine/requests/lessons.js";
import { t } from "../../../i18n/text.ts";
import { percent } from "../../../model/format.ts";
import { labs } from "../../../model/learn/course.ts";
import { gathering, Stepper } from "../../../model/learn/stepper.ts";
import { Chart, ticksTo } from "../../../ui/chart.tsx";
import { Toggle } from "../../../ui/controls.tsx";
import { Steps } from "../controls.tsx";
import { pickExercise } from "../exercises.tsx";
import { Listing } from "../figures/listing.tsx";
import {
  Bar,
  Caption,
  Exhibit,
  ExplorationSlider,
  exploration,
  Legend,
  number,
  Panes,
  Readout,
  Table,
} from "../parts.tsx";

const ARMS = [..."ABCDE"];

const lab = labs.bandit;
const c = exploration(lab);
const pulls = lab.setting("pulls", "", (text) => (/^[A-E]*$/.test(text) ? text : undefined));
const revealed = signal(false);
const stepper = new Stepper(lab, "bandit", {
  tuning: () => ({ c: c.value, pulls: [...pulls.value].map((arm) => ARMS.indexOf(arm)) }),
  pace: gathering(0.02, 400),
  onReset: () => pulls.set(""),
});
const YourTurn = pickExercise(lab, "bandit");

/** UCB keeps pace. */
function pull(arm: string): void {
  pulls.set(pulls.value + arm);
  stepper.replay(pulls.value.length);
}

export default function Bandit() {
  const { steps = 0, ran } = stepper.state.value ?? {};
  const view = stepper.view.value;
  const last = view?.student.last;
  const reveal = (checked: boolean) => {
    revealed.value = checked;
  };
  return (
    <>
      <Exhibit story="bandit">
        <Steps of={stepper} count={t("learn.bandit.count", { number: steps })} />
        <div class="arms">
          {ARMS.map((name, i) => (
            <button
              key={name}
              type="button"
              class="button arm"
              data-paid={last?.arm === i ? String(last.paid) : undefined}
              onClick={() => pull(name)}
            >
              <b>{name}</b>
              <span>
                {view?.student.arms[i].wins ?? 0}/{view?.student.arms[i].visits ?? 0}
              </span>
              <small>{view && revealed.value ? percent(view.chances[i]) : "?"}</small>
            </button>
          ))}
        </div>
        <Caption>
          {last
            ? t(last.paid ? "learn.bandit.won" : "learn.bandit.lost", { arm: ARMS[last.arm] })
            : t("learn.bandit.start")}
        </Caption>
        {view && (
          <Panes>
            <Bounds {...view} />
            <Regrets {...view} />
          </Panes>
        )}
        <div class="row">
          <ExplorationSlider c={c} />
          <Toggle label={t("learn.bandit.reveal")} checked={revealed.value} onChange={reveal} />
        </div>
        <Listing lesson="bandit" ran={ran} />
      </Exhibit>
      <YourTurn />
    </>
  );
}

const regretOf = ({ regrets }: Bandits["ucb"]) => regrets[regrets.length - 1];

function Bounds({ student, ucb, bounds, next }: Bandits) {
  const top = Math.max(1, ...bounds.map((bound) => bound ?? 0));
  const rows = ucb.arms.map(({ wins, visits }, i) => {
    const [rate, bound] = [visits && wins / visits, bounds[i]];
    return [
      ARMS[i],
      `${wins}/${visits}`,
      <span class="barred">
        <Bar
          parts={[
            ["blue", rate / top],
            ["pale", bound === null ? 1 : (bound - rate) / top],
          ]}
        />
        {bound === null ? "∞" : number(bound, 2)}
      </span>,
    ];
  });
  return (
    <div class="stack">
      <h4>{t("learn.bandit.view")}</h4>
      <Table
        heads={[t("learn.bandit.arm"), t("learn.bandit.paid"), "UCB"]}
        rows={rows}
        marked={next}
      />
      <Legend
        items={[
          ["blue", t("learn.rate")],
          ["pale", t("learn.bonus")],
        ]}
      />
      <Readout
        items={[
          [t("learn.bandit.your_regret"), number(regretOf(student), 1)],
          [t("learn.bandit.ucb_regret"), number(regretOf(ucb), 1)],
        ]}
      />
    </div>
  );
}

function Regrets({ student, ucb, blind_regret: blind }: Bandits) {
  const across = ticksTo(Math.max(10, student.regrets.length - 1, ucb.regrets.length - 1));
  const up = ticksTo(Math.max(5, 1.2 * regretOf(student), 1.2 * regretOf(ucb)));
  const reach = Math.min(Math.max(...across), Math.max(...up) / blind);
  return (
    <div class="stack">
      <Chart
        label={t("learn.bandit.regret")}
        height={250}
        x={{ title: t("learn.bandit.pulls"), ticks: across }}
        y={{ title: t("learn.bandit.regret"), ticks: up }}
        series={[
          { class: "guide", points: [0, reach].map((n) => [n, n * blind]) },
          { class: "blue", points: [...ucb.regrets.entries()] },
          { class: "orange", points: [...student.regrets.entries()] },
        ]}
      />
      <Legend
        items={[
          ["orange", t("learn.you")],
          ["blue", t("learn.bandit.ucb")],
          ["guide", t("learn.bandit.blind")],
        ]}
      />
    </div>
  );
}
