// UCT, one phase at a time.

import { emptyPosition, lineStones } from "../../../board/position.ts";
import type { Uct } from "../../../engine/requests/lessons.js";
import { t } from "../../../i18n/text.ts";
import { labs } from "../../../model/learn/course.ts";
import { gathering, Stepper } from "../../../model/learn/stepper.ts";
import { LabBoard, Phases, PositionTools, Steps } from "../controls.tsx";
import { pickExercise } from "../exercises.tsx";
import { Listing } from "../figures/listing.tsx";
import { SearchTree } from "../figures/search-tree.tsx";
import { Terms } from "../figures/searches.tsx";
import { Caption, Exhibit, ExplorationSlider, exploration, Panes, sideName } from "../parts.tsx";

const PHASES = ["select", "expand", "simulate", "backup"] as const;
// Four points are left, so that the whole tree fits a picture. Only d3 wins for Black.
const ENDGAME = "f6f1a2f2e1a3a5c1e6a4f4e2f5a6b1c5c2d6b3b2a1d5b6c6b4e5e3b5f3d2c4d4";

const lab = labs.mcts;
lab.example.value = { ...emptyPosition(6), moves: ENDGAME };
const c = exploration(lab);
const stepper = new Stepper(lab, "mcts", {
  settings: () => ({ position: lab.position.value }),
  tuning: () => ({ c: c.value }),
  pace: gathering(0.02, 900),
});
const YourTurn = pickExercise(lab, "mcts");

function narrate({ phase, path, playout, result, best }: Uct): string {
  const outcome =
    result && result !== "draw"
      ? t("learn.mcts.win", { side: sideName(result) })
      : t("learn.mcts.draw");
  const blanks = { move: path.at(-1) ?? "", count: playout.length, outcome, best: best ?? "" };
  return t(`learn.mcts.${phase}.story`, blanks);
}

function sceneOf({ phase, path, playout, side, candidates }: Uct) {
  const stones = lineStones([...path, ...playout], side);
  const ghosts = stones.map((stone, i) => (i < path.length ? stone : { ...stone, number: null }));
  return phase === "backup" ? { candidates } : { ghosts };
}

export default function Mcts() {
  const view = stepper.view.value;
  const listing = (look: string) => (
    <Listing lesson="mcts" ran={stepper.state.value?.ran} class={look} />
  );
  return (
    <>
      <Exhibit story="mcts" class="with-code" code={listing("beside")}>
        <Steps of={stepper} count={t("learn.playouts", { number: view?.tree.visits ?? 0 })} />
        <Phases
          names={PHASES.map((each) => [each, t(`learn.mcts.${each}`)])}
          current={view?.phase}
        />
        <Caption busy={stepper.running}>{view && narrate(view)}</Caption>
        {listing("inside")}
        <Panes>
          {view ? <SearchTree root={view.tree} /> : <div />}
          <LabBoard lab={lab} {...(view && sceneOf(view))} />
        </Panes>
        <Panes>
          <Terms choice={view?.choice} selecting={view?.phase === "select"} />
          <div class="stack">
            <ExplorationSlider c={c} />
            <PositionTools lab={lab} />
          </div>
        </Panes>
      </Exhibit>
      <YourTurn />
    </>
  );
}
