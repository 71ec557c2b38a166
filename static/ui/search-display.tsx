// Everything that is seen of a search beside the board. One report feeds the bar, the table, the
// legend, the figures and the board, so no two of them can disagree.

import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { GRADES, type Grade } from "../board/grades.ts";
import { language, t } from "../i18n/text.ts";
import { compact, likelyDraw, percent, proofMark, verdict } from "../model/format.ts";
import { preferences, setPreferences } from "../model/preferences.ts";
import type { Report } from "../model/types.ts";
import { CandidateTable } from "./candidate-table.tsx";
import { classes, Fold, Segmented } from "./controls.tsx";

type Props = {
  report: Report | null;
  /** The move whose row is pointed at or was tapped. Set it to null to take its line away. */
  picked: Signal<string | null>;
  rows?: number;
  /** A move that gets a marked row whatever its rank. */
  focus?: string;
  /** Said while there is no report, in place of the table. Without it the table keeps its room. */
  idle?: string;
  /** The search rests between visits, so its speed would mean nothing. */
  paced?: boolean;
  /** The user has chosen the discs' number. */
  onLead?: () => unknown;
  /** More switches, folded away with the legend. */
  children?: ComponentChildren;
};

export function SearchDisplay({
  report,
  picked,
  rows = 5,
  focus,
  idle,
  paced,
  onLead,
  children,
}: Props) {
  const resting = !report && idle !== undefined;
  const chooseLead = (lead: string) => {
    setPreferences({ rates: lead === "rates" });
    onLead?.();
  };
  return (
    <div class="search-display" style={{ "--rows": String(rows) }}>
      {resting ? (
        idle && <p class="muted idle">{idle}</p>
      ) : (
        <>
          <Balance report={report} />
          <div class="ranking">
            <CandidateTable report={report} picked={picked} rows={rows} focus={focus} />
          </div>
          <Figures report={report} paced={paced} />
          {report?.candidates.slice(0, rows).some((each) => each.stored) && (
            <p class="muted from-book">{t("search.stored")}</p>
          )}
        </>
      )}
      <Fold label={t("search.more")}>
        <Legend report={report} />
        <Segmented
          class="discs"
          label={t("search.discs")}
          options={[
            ["rates", t("search.rates")],
            ["visits", t("search.visits")],
          ]}
          value={preferences.value.rates ? "rates" : "visits"}
          onChange={chooseLead}
        />
        {children}
      </Fold>
    </div>
  );
}

export const SearcherSwitch = (props: {
  value: string;
  onChange: (algorithm: string) => unknown;
}) => (
  <Segmented
    class="searcher"
    label={t("search.searcher")}
    options={[
      ["mcts", t("search.mcts")],
      ["alphabeta", t("search.alphabeta")],
    ]}
    {...props}
  />
);

/** Who is ahead. */
export function Balance({ report }: { report: Report | null }) {
  const rate = report?.win_rate ?? null;
  // Rounded first, so that the two sides add up to 100.
  const own = Math.round((rate ?? 0.5) * 100);
  const black = report?.side === "white" ? 100 - own : own;
  let labels = [t("search.no_estimate")];
  if (report?.proven) labels = [verdict(report.side, report)];
  else if (rate !== null)
    labels = [
      verdict("black", { win_rate: black / 100 }),
      verdict("white", { win_rate: 1 - black / 100 }),
    ];
  return (
    <div class={classes("balance", rate === null && "unrated")}>
      <div class="verdicts">
        {labels.map((label) => (
          <span>{label}</span>
        ))}
      </div>
      <div class="win-bar" aria-hidden="true">
        <div style={{ width: `${black}%` }} />
      </div>
    </div>
  );
}

/** How much work says so. */
export function Figures({ report, paced }: { report: Report | null; paced?: boolean }) {
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const seconds = report?.seconds.toLocaleString(language.value, tenths);
  const figures = [
    ["visits", report && compact(report.visits)],
    ["depth", report?.depth],
    ["time", seconds && t("common.seconds", { count: seconds })],
    [
      "speed",
      report?.seconds && t("search.per_second", { count: compact(report.nodes / report.seconds) }),
    ],
  ] as const;
  const draws = likelyDraw(report);
  const shown = draws
    ? [...figures.slice(0, 3), ["draws", percent(draws)] as const]
    : figures.slice(0, paced ? 3 : 4);
  return (
    <dl class="figures">
      {shown.map(([name, value]) => (
        <div key={name}>
          <dt>{t(`search.${name}`)}</dt>
          <dd data-figure={name}>{value || "–"}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What the colours and marks of the discs mean. */
export function Legend({ report }: { report: Report | null }) {
  const candidates = report?.candidates ?? [];
  const bounded = candidates.some((each) => each.at_most);
  const entry = (kind: Grade | "uncertain" | "bound" | "share", fill?: string) => (
    <span key={kind}>
      <i class={`swatch ${kind}`} style={{ "--grade": fill }} />
      {t(`legend.${kind}`)}
    </span>
  );
  // One mark of each kind that is on the board, spelt out.
  const proofs = [1, -1].flatMap((sign) => {
    const proven = candidates.find((each) => Math.sign(each.proven ?? 0) === sign)?.proven;
    if (!report || !proven) return [];
    const meaning = verdict(report.side, { win_rate: null, proven });
    return t("legend.proof", { mark: proofMark(proven), verdict: meaning });
  });
  return (
    <p class="legend">
      {(Object.keys(GRADES) as Grade[]).map((grade) => entry(grade, GRADES[grade].fill))}
      {(!bounded || candidates.some((each) => each.uncertain)) && entry("uncertain")}
      {bounded && entry("bound")}
      {entry("share")}
      <span class="proofs">{proofs.join(" · ") || t("legend.proofs")}</span>
      {report?.draw_rate !== null && <span>{t("legend.meaning")}</span>}
    </p>
  );
}
