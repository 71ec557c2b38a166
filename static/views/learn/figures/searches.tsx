// What the lessons on tree search show: why a move is picked, and searches side by side.

import type { Choice, Rates } from "../../../engine/requests/lessons.js";
import { t } from "../../../i18n/text.ts";
import { verdict } from "../../../model/format.ts";
import type { Lab } from "../../../model/learn/lab.ts";
import { LabBoard } from "../controls.tsx";
import { number, Readout, sideName, Table } from "../parts.tsx";

type TermsProps = { choice?: Choice; selecting: boolean; priors?: boolean };

export function Terms({ choice, selecting, priors }: TermsProps) {
  if (!choice?.rows.length) return <div class="terms" />;
  const rows = choice.rows.map(({ move, wins, visits, prior, rate, bonus, total }) => [
    move,
    ...(priors ? [number(visits), number(prior ?? 0, 2)] : [`${wins}/${visits}`]),
    ...[rate, bonus, total].map((term) => number(term, 2)),
  ]);
  const heads = priors
    ? ["n", t("learn.puct.prior"), t("learn.puct.value"), `+ ${t("learn.bonus")}`, "= PUCT"]
    : ["w/n", t("learn.rate"), `+ ${t("learn.bonus")}`, "= UCB"];
  const blanks = { side: sideName(choice.side), visits: choice.visits };
  return (
    <div class="stack terms">
      <h4>{t(selecting ? "learn.mcts.terms" : "learn.mcts.root_terms", blanks)}</h4>
      <Table heads={[t("learn.move"), ...heads]} rows={rows} marked={selecting ? 0 : -1} />
    </div>
  );
}

type RivalProps = { lab: Lab; name: string; rates?: Rates; depth?: number };

export const Rival = ({ lab, name, rates, depth }: RivalProps) => (
  <div class="stack">
    <h4>{name}</h4>
    <LabBoard lab={lab} candidates={rates?.candidates} />
    <Summary rates={rates} depth={depth} />
  </div>
);

export function Summary({ rates, depth = 0 }: { rates?: Rates; depth?: number }) {
  const best = rates?.candidates.at(0);
  return (
    <Readout
      items={[
        [rates && best ? verdict(rates.side, best) : t("learn.move"), best?.move ?? "–"],
        [t("learn.guidance.tried"), number(rates?.candidates.length ?? 0)],
        [t("learn.depth"), number(depth)],
      ]}
    />
  );
}
