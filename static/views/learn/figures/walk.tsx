// A search of a drawn tree, told step by step.

import type { Walk } from "../../../engine/requests/lessons.js";
import { t } from "../../../i18n/text.ts";
import { DEPTHS, fits, nodeLetter, type TreeWalk, WIDTHS } from "../../../model/learn/trees.ts";
import { Button, classes, Field, Select } from "../../../ui/controls.tsx";
import { Steps } from "../controls.tsx";
import { Caption, Legend, TypedNumber } from "../parts.tsx";
import { GameTree } from "./game-tree.tsx";
import { Listing } from "./listing.tsx";

type Props = {
  of: TreeWalk;
  note: (walk: Walk, key: string) => string;
  conclusion: (walk: Walk) => string;
  legend?: [tone: string, meaning: string][];
};

function narrate({ kind, at, seen, widths }: Walk): string {
  if (kind === "ready" || kind === "done" || at === null) return t("learn.walk.ready");
  const { value, window } = seen[at];
  const blanks = {
    node: nodeLetter(at, widths),
    value: value ?? "",
    alpha: window[0] ?? "",
    beta: window[1] ?? "",
  };
  if (kind === "leaf" || kind === "cut") return t(`learn.walk.${kind}`, blanks);
  return t(`learn.walk.${kind}_${at.length % 2 ? "min" : "max"}`, blanks);
}

const lookOf = (walk: Walk, key: string) =>
  classes(
    walk.seen[key] && "seen",
    !walk.seen[key] && walk.seen[key.slice(0, -1)]?.cut && "pruned",
    walk.at?.startsWith(key) && "active",
    walk.at === key && "current",
    walk.line?.startsWith(key) && "best",
    walk.greedy?.startsWith(key) && "greedy",
  );

export function WalkFigure({ of, note, conclusion, legend = [] }: Props) {
  const walk = of.stepper.view.value;
  const count = walk && t("learn.walk.read", { read: walk.read, all: walk.leaves.length });
  return (
    <>
      <Steps of={of.stepper} count={count} />
      <Caption>{walk && (walk.kind === "done" ? conclusion : narrate)(walk)}</Caption>
      {walk && (
        <GameTree
          widths={walk.widths}
          look={(key) => lookOf(walk, key)}
          value={(key) => walk.seen[key]?.value ?? ""}
          note={(key) => note(walk, key)}
          leaf={(i, key) => (
            <TypedNumber
              class={lookOf(walk, key)}
              label={t("learn.leaf", { number: i + 1 })}
              value={walk.leaves[i]}
              take={(text) => of.setLeaf(i, text)}
            />
          )}
        />
      )}
      <Legend items={[["max", t("learn.walk.max")], ["min", t("learn.walk.min")], ...legend]} />
      <Shape of={of} widths={walk?.widths ?? [2]} />
      <Listing lesson={of.stepper.name} ran={of.stepper.state.value?.ran} />
    </>
  );
}

function Shape({ of, widths }: { of: TreeWalk; widths: number[] }) {
  const [depth, width] = [widths.length, widths[0]];
  const options = (values: number[]) => values.map((each) => [each, String(each)] as const);
  // The other number gives way, so that the leaves still fit.
  const deepen = (to: number) =>
    of.setShape([to, WIDTHS.findLast((each) => each <= width && fits(to, each)) ?? 2]);
  const widen = (to: number) =>
    of.setShape([DEPTHS.findLast((each) => each <= depth && fits(each, to)) ?? 1, to]);
  return (
    <div class="row tree-shape">
      <Field label={t("learn.depth")}>
        <Select id="learn-depth" options={options(DEPTHS)} value={depth} onChange={deepen} />
      </Field>
      <Field label={t("learn.width")}>
        <Select id="learn-width" options={options(WIDTHS)} value={width} onChange={widen} />
      </Field>
      <Button
        label={t("learn.example")}
        disabled={of.isExample}
        onClick={() => of.setShape(null)}
      />
    </div>
  );
}
