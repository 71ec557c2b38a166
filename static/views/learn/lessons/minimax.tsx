// The best average is not the best move.

import type { Walk } from "../../../engine/requests/lessons.js";
import { t } from "../../../i18n/text.ts";
import { labs } from "../../../model/learn/course.ts";
import { levelsOf, TreeWalk } from "../../../model/learn/trees.ts";
import { valueExercise } from "../exercises.tsx";
import { WalkFigure } from "../figures/walk.tsx";
import { Exhibit } from "../parts.tsx";

const walk = new TreeWalk(labs.minimax, "greed");
const YourTurn = valueExercise(labs.minimax, walk);

const average = ({ averages }: Walk, key: string) => `≈${Math.round(averages?.[key] ?? 0)}`;

function conclusion({ widths, leaves, greedy, line }: Walk): string {
  const leafAt = (key?: string | null) =>
    leaves[levelsOf(widths)[widths.length].indexOf(key ?? "")];
  return t("learn.greed.done", { greedy: leafAt(greedy), best: leafAt(line) });
}

export default function Minimax() {
  return (
    <>
      <Exhibit story="greed">
        <WalkFigure
          of={walk}
          note={average}
          conclusion={conclusion}
          legend={[
            ["trail", t("learn.greed.greedy")],
            ["blue", t("learn.greed.best")],
          ]}
        />
      </Exhibit>
      <YourTurn />
    </>
  );
}
