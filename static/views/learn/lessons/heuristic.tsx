// How a point's weight adds up, and what the weights do for UCT.

import { signal } from "@preact/signals";
import { other, pointName, sideToMove } from "../../../board/position.ts";
import type { Part, Weights } from "../../../engine/requests/lessons.js";
import { t } from "../../../i18n/text.ts";
import { engine } from "../../../model/engine.ts";
import { follow } from "../../../model/follow.ts";
import { labs } from "../../../model/learn/course.ts";
import { gathering, Stepper } from "../../../model/learn/stepper.ts";
import type { Colour, Mark } from "../../../model/types.ts";
import { Segmented } from "../../../ui/controls.tsx";
import { LabBoard, PositionTools, Steps } from "../controls.tsx";
import { Listing } from "../figures/listing.tsx";
import { Rival } from "../figures/searches.tsx";
import { Exhibit, number, Panes, Readout, sideName, Table, withSign } from "../parts.tsx";

// In the order of the engine's directions.
const ARROWS = ["↔", "↕", "⤡", "⤢"];
const COLOURS = ["black", "white"] as const;
const RIVALS = ["classic-uct", "classic-guided-uct"] as const;

const lab = labs.heuristic;
const colour = lab.choice<Colour>("colour", COLOURS, sideToMove(lab.example.value));
const known = signal<Weights | null>(null);
const pointed = signal("");
const guidance = new Stepper(lab, "guidance", {
  settings: () => ({ position: lab.position.value }),
  pace: gathering(),
});

follow(async (signal) => {
  const position = lab.position.value;
  known.value = null;
  known.value = await engine.request("lessons.weights", { position }, { signal });
});

export default function Heuristic() {
  const view = guidance.view.value;
  return (
    <>
      <WeightsExhibit />
      <Exhibit story="guidance">
        <Steps
          of={guidance}
          count={t("learn.playouts", { number: guidance.state.value?.steps ?? 0 })}
        />
        <Panes>
          {RIVALS.map((name, i) => (
            <Rival
              lab={lab}
              name={t(`algorithm.${name}`)}
              rates={view?.reports[i]}
              depth={view?.depths[i]}
            />
          ))}
        </Panes>
      </Exhibit>
    </>
  );
}

function working({ run, open_ends: open, weight }: Part): string {
  if (weight === known.value?.maximum) return t("learn.weights.five", { weight });
  return open ? `${run.length}²${open === 1 ? " / 4" : ""} = ${number(weight)}` : "0";
}

function WeightsExhibit() {
  const points = known.value?.[colour.value] ?? {};
  const [heaviest] = Object.keys(points).sort((a, b) => points[b].weight - points[a].weight);
  const chosen = pointed.value in points ? pointed.value : heaviest;
  const parts = points[chosen]?.parts ?? [];
  const { size } = lab.position.value;
  const span = [...Array(size).keys()];
  const heat = span.map((y) => span.map((x) => points[pointName(x, y, size)]?.weight ?? 0));
  const marks = parts
    .flatMap(({ run }) => run)
    .map((point): Mark => ({ point, shape: "ring", tone: "good" }));
  const point = (name: string | null) => {
    if (name && name in points) pointed.value = name;
  };
  const total = (side: Colour): [string, string] => [
    t("learn.weights.total", { point: chosen, side: sideName(side) }),
    withSign((side === "white" ? 1 : -1) * (known.value?.[side][chosen].weight ?? 0)),
  ];
  const heads = (["direction", "run", "ends", "weight"] as const).map((each) =>
    t(`learn.weights.${each}`),
  );
  return (
    <Exhibit story="weights">
      <Panes>
        <LabBoard lab={lab} id="learn-weights-board" heat={heat} marks={marks} onHover={point} />
        <div class="stack">
          <Segmented
            label={t("learn.weights.side")}
            options={COLOURS.map((each) => [each, sideName(each)])}
            value={colour.value}
            onChange={colour.set}
          />
          {chosen && (
            <div class="stack" id="learn-weights">
              <Table
                heads={heads}
                rows={parts.map((part, i) => [
                  ARROWS[i],
                  part.run.length,
                  part.open_ends,
                  working(part),
                ])}
              />
              <Readout items={[total(colour.value), total(other(colour.value))]} />
              <p class="muted">{t("learn.weights.sign")}</p>
            </div>
          )}
        </div>
      </Panes>
      <PositionTools lab={lab} />
      <Listing lesson="weights" />
    </Exhibit>
  );
}
