// Estimate pi with darts, then rate moves the same way.

import type { Darts } from "../../../engine/requests/lessons.js";
import { t } from "../../../i18n/text.ts";
import { compact, percent } from "../../../model/format.ts";
import { labs } from "../../../model/learn/course.ts";
import { gathering, Stepper } from "../../../model/learn/stepper.ts";
import { Chart } from "../../../ui/chart.tsx";
import { LabBoard, PositionTools, Steps } from "../controls.tsx";
import { Listing } from "../figures/listing.tsx";
import { Bar, Exhibit, Legend, number, Panes, Readout, sideName, Table } from "../parts.tsx";

const SIDE = 300;
const THROWS = [1, 10, 100, 1000, 10_000, 100_000];
// The standard deviation of one dart's contribution: 4 * sqrt(p * (1 - p)), with p = pi / 4.
const SPREAD = Math.sqrt(Math.PI * (4 - Math.PI));

const lab = labs["monte-carlo"];
const darts = new Stepper(lab, "darts", { pace: gathering() });
const flat = new Stepper(lab, "flat", {
  settings: () => ({ position: lab.position.value }),
  pace: gathering(0.06),
});

export default function MonteCarlo() {
  return (
    <>
      <DartsExhibit />
      <FlatExhibit />
    </>
  );
}

function Target({ thrown }: { thrown: Darts["darts"] }) {
  const size = Math.max(3, 9 - Math.log10(thrown.length + 1) * 2);
  const dots = (wanted: number) =>
    thrown
      .filter(([, , inside]) => inside === wanted)
      .map(([x, y]) => `M${x * SIDE} ${(1 - y) * SIDE}h0`)
      .join("");
  return (
    <svg
      class="figure"
      viewBox={`0 0 ${SIDE} ${SIDE}`}
      role="img"
      aria-label={t("learn.darts.heading")}
    >
      <rect class="square" width={SIDE} height={SIDE} />
      <path class="quarter" d={`M0 0A${SIDE} ${SIDE} 0 0 1 ${SIDE} ${SIDE}H0Z`} />
      <path class="darts blue" d={dots(1)} stroke-width={size} />
      <path class="darts orange" d={dots(0)} stroke-width={size} />
    </svg>
  );
}

function DartsExhibit() {
  const { steps = 0, ran } = darts.state.value ?? {};
  const { hits = 0, estimate = null, errors = [], darts: thrown = [] } = darts.view.value ?? {};
  const shown = (value: number) => (estimate === null ? "–" : number(value, 4));
  return (
    <Exhibit story="darts">
      <Steps of={darts} count={t("learn.darts.count", { hits, all: steps })} />
      <Panes>
        <Target thrown={thrown} />
        <div class="stack">
          <Readout
            items={[
              [t("learn.darts.estimate"), shown(estimate ?? 0)],
              [t("learn.darts.error"), shown(Math.abs((estimate ?? 0) - Math.PI))],
            ]}
          />
          <Chart
            label={t("learn.darts.error")}
            height={250}
            x={{ title: t("learn.darts.thrown"), ticks: THROWS, log: true, format: compact }}
            y={{
              title: t("learn.darts.error"),
              ticks: [0.0001, 0.001, 0.01, 0.1, 1, 10],
              log: true,
            }}
            series={[
              { class: "guide", points: THROWS.map((n) => [n, SPREAD / Math.sqrt(n)]) },
              { class: "blue", points: errors.map(([n, error]) => [n, error]) },
            ]}
          />
          <Legend
            items={[
              ["blue", t("learn.darts.error")],
              ["guide", t("learn.darts.expected")],
            ]}
          />
        </div>
      </Panes>
      <Listing lesson="darts" ran={ran} />
    </Exhibit>
  );
}

function FlatExhibit() {
  const { steps = 0, ran } = flat.state.value ?? {};
  const { side = "black", candidates = [] } = flat.view.value ?? {};
  const rows = candidates.slice(0, 8).map(({ move, win_rate: rate, visits }) => [
    move,
    number(visits),
    <span class="barred">
      <Bar parts={[["blue", rate ?? 0]]} />
      {percent(rate ?? 0)}
    </span>,
  ]);
  const heads = [t("learn.move"), t("learn.games"), t("learn.rate_for", { side: sideName(side) })];
  return (
    <Exhibit story="flat">
      <Steps of={flat} count={t("learn.playouts", { number: steps })} />
      <Panes>
        <LabBoard lab={lab} candidates={candidates} />
        <Table heads={heads} rows={rows} marked={0} />
      </Panes>
      <PositionTools lab={lab} />
      <Listing lesson="flat" ran={ran} />
    </Exhibit>
  );
}
