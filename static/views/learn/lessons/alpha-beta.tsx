// Windows and cuts on the worked tree, then what they save on the board.

import type { Count, Walk } from "../../../engine/requests/lessons.js";
import { t } from "../../../i18n/text.ts";
import { verdict } from "../../../model/format.ts";
import { labs } from "../../../model/learn/course.ts";
import { Stepper } from "../../../model/learn/stepper.ts";
import { nodeLetter, TreeWalk } from "../../../model/learn/trees.ts";
import type { Colour, Mark } from "../../../model/types.ts";
import { Segmented } from "../../../ui/controls.tsx";
import { LabBoard, PositionTools, Steps } from "../controls.tsx";
import { cutExercise } from "../exercises.tsx";
import { windowText } from "../figures/game-tree.tsx";
import { WalkFigure } from "../figures/walk.tsx";
import { Bar, Exhibit, Panes, sideName, withSign } from "../parts.tsx";

const DEPTHS = [2, 3, 4, 5];

const lab = labs["alpha-beta"];
const walk = new TreeWalk(lab, "pruning");
const YourTurn = cutExercise(lab, walk);
const depth = lab.choice("depth", DEPTHS, 4);
const counts = new Stepper(lab, "counts", {
  settings: () => ({ position: lab.position.value, depth: depth.value }),
  pace: (steps) => ({ more: 1 + Math.floor(steps / 8), wait: 40 }),
});

const windowAt = ({ seen }: Walk, key: string) => (seen[key] ? windowText(seen[key].window) : "");

const conclusion = ({ seen, line, widths, read, leaves }: Walk) =>
  t("learn.pruning.done", {
    value: seen[""].value ?? "",
    node: nodeLetter(widths.length > 1 ? (line?.[0] ?? "") : "", widths),
    read,
    all: leaves.length,
  });

export default function AlphaBeta() {
  return (
    <>
      <Exhibit story="pruning">
        <WalkFigure of={walk} note={windowAt} conclusion={conclusion} />
      </Exhibit>
      <YourTurn />
      <Counts />
    </>
  );
}

function Counts() {
  const { rows = [], points = [], side = "black" } = counts.view.value ?? {};
  const best = rows.find(({ move }) => move)?.move;
  const marks = points.map(
    (point): Mark => ({ point, shape: point === best ? "ring" : "dot", tone: "good" }),
  );
  const most = Math.max(100, ...rows.map(({ nodes }) => nodes));
  return (
    <Exhibit story="counts">
      <Steps of={counts} />
      <Panes>
        <LabBoard lab={lab} marks={marks} />
        <div class="stack">
          <Segmented
            label={t("learn.depth")}
            options={DEPTHS.map((each) => [each, String(each)])}
            value={depth.value}
            onChange={depth.set}
          />
          {rows.map((row) => (
            <CountRow row={row} most={most} side={side} />
          ))}
        </div>
      </Panes>
      <PositionTools lab={lab} />
    </Exhibit>
  );
}

function CountRow({ row, most, side }: { row: Count; most: number; side: Colour }) {
  const { pruning, ordering, nodes, leaves, move, proven } = row;
  const value = proven
    ? verdict(side, { win_rate: null, proven })
    : t("learn.score_for", { score: withSign(row.value ?? 0), side: sideName(side) });
  return (
    <div class="count-row">
      <span>
        {t(`learn.counts.${pruning ? "pruned" : "whole"}_${ordering ? "ordered" : "random"}`)}
      </span>
      <b>{t("learn.counts.nodes", { number: nodes })}</b>
      <Bar parts={[[pruning ? "blue" : "orange", nodes / most]]} />
      <span class="muted">
        {move
          ? t("learn.counts.found", { leaves, move, value })
          : t("learn.counts.leaves", { leaves })}
      </span>
    </div>
  );
}
