// PUCT, one phase at a time, beside plain and guided UCT.

import { lineStones } from "../../../board/position.ts";
import type { Puct } from "../../../engine/requests/lessons.js";
import { t } from "../../../i18n/text.ts";
import { percent } from "../../../model/format.ts";
import { labs } from "../../../model/learn/course.ts";
import { gathering, Stepper } from "../../../model/learn/stepper.ts";
import { LabBoard, Phases, PositionTools, Steps } from "../controls.tsx";
import { Listing } from "../figures/listing.tsx";
import { Rival, Summary, Terms } from "../figures/searches.tsx";
import { Caption, Exhibit, ExplorationSlider, exploration, Panes } from "../parts.tsx";

const PHASES = ["select", "evaluate", "backup"] as const;
const RIVALS = ["classic-uct", "classic-guided-uct"] as const;

const lab = labs.puct;
lab.example.value = { ...lab.example.value, moves: "e5e6f5d5f6" };
const c = exploration(lab, 1.5);
const stepper = new Stepper(lab, "puct", {
  settings: () => ({ position: lab.position.value }),
  tuning: () => ({ c: c.value }),
  pace: gathering(0.02, 900),
});

const narrate = ({ phase, path, result }: Puct) =>
  t(`learn.puct.${phase}.story`, { move: path.at(-1) ?? "", rate: percent(result ?? 0) });

const sceneOf = ({ phase, path, side, candidates }: Puct) =>
  phase === "backup" ? { candidates } : { ghosts: lineStones(path, side) };

export default function PuctLesson() {
  const view = stepper.view.value;
  const listing = (look: string) => (
    <Listing lesson="puct" ran={stepper.state.value?.ran} class={look} />
  );
  return (
    <Exhibit story="puct" class="with-code" code={listing("beside")}>
      <Steps of={stepper} count={t("learn.puct.rounds", { number: view?.rounds ?? 0 })} />
      <Phases
        names={PHASES.map((each) => [
          each,
          t(each === "evaluate" ? "learn.puct.evaluate" : `learn.mcts.${each}`),
        ])}
        current={view?.phase}
      />
      <Caption busy={stepper.running}>{view && narrate(view)}</Caption>
      {listing("inside")}
      <Panes>
        <div class="stack">
          <LabBoard lab={lab} {...(view && sceneOf(view))} />
          <Summary rates={view} depth={view?.depth} />
        </div>
        <div class="stack">
          <Terms choice={view?.choice} selecting={view?.phase === "select"} priors />
          <ExplorationSlider c={c} />
        </div>
      </Panes>
      <Panes>
        {RIVALS.map((name, i) => (
          <Rival
            lab={lab}
            name={t(`algorithm.${name}`)}
            rates={view?.rivals.reports[i]}
            depth={view?.rivals.depths[i]}
          />
        ))}
      </Panes>
      <PositionTools lab={lab} />
    </Exhibit>
  );
}
