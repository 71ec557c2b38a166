// A search's candidates as a ranked table. Pointing at a row, or tapping it, picks its line.

import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GRADES, gradeOf, valued } from "../board/grades.ts";
import { lineStones } from "../board/position.ts";
import { t } from "../i18n/text.ts";
import { compact, likelyDraw, percent, verdict } from "../model/format.ts";
import type { Candidate, Report } from "../model/types.ts";
import { classes } from "./controls.tsx";

const ID = "candidates";
const LONGEST_LINE = 8;

function rateHeading(report: Report | null): string {
  if (!report) return t("search.rates");
  const side = t(`colour.${report.side}`);
  // "Black wins 52%" would be false where most of that is half-points.
  return likelyDraw(report) ? side : t("search.side_wins", { side });
}

type Props = { report: Report | null; picked: Signal<string | null>; rows: number; focus?: string };

export function CandidateTable({ report, picked, rows, focus }: Props) {
  const table = useRef<HTMLTableElement>(null);
  // The row under the mouse or the focus picks whichever move it comes to hold.
  const pointed = useSignal<number | null>(null);
  const isFocus = ({ move, twins = [] }: Candidate) =>
    [move, ...twins].some((each) => each === focus);
  const shown = valued(report?.candidates ?? []).filter(
    (each, rank) => rank < rows || isFocus(each),
  );
  const rank = pointed.value;

  useLayoutEffect(() => {
    const move = rank === null ? picked.peek() : shown[rank]?.move;
    picked.value = shown.find((each) => each.move === move)?.move ?? null;
    if (rank !== null && rank >= shown.length) pointed.value = null;
  }, [report, rank]);
  useLayoutEffect(() => {
    const element = table.current as HTMLTableElement;
    // Each view has a table, and the id goes to the one that came on screen last.
    const observer = new ResizeObserver(() => {
      if (!element.offsetWidth) return;
      document.getElementById(ID)?.removeAttribute("id");
      element.id = ID;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, []);

  const point = (at: number | null) => {
    pointed.value = at;
    picked.value = at === null ? null : shown[at].move;
  };
  // Rows are keyed by rank: a new element would drop the pointer and the focus.
  const row = (
    candidate: Candidate,
    at: number,
    { side, candidates: [best], visits: total }: Report,
  ) => {
    const { move, win_rate: rate, proven, visits, twins = [], line = [] } = candidate;
    const proof =
      proven && t(proven > 0 ? "search.win" : "search.loss", { count: Math.abs(proven) });
    const more = twins.length ? ` +${twins.length}` : "";
    return (
      <tr
        key={at}
        class={classes(
          candidate.uncertain && candidate !== best && "uncertain",
          isFocus(candidate) && "marked",
          proven && "proved",
          candidate.stored && "stored",
          picked.value === move && "picked",
        )}
        style={{ "--grade": GRADES[gradeOf(candidate, best)].fill }}
        data-move={move}
        data-rate={rate ?? ""}
        data-visits={visits}
        onPointerEnter={(event) => event.pointerType === "mouse" && point(at)}
        onPointerLeave={(event) => event.pointerType === "mouse" && point(null)}
        onFocusIn={(event) => event.currentTarget.querySelector(":focus-visible") && point(at)}
        onFocusOut={() => pointed.peek() === at && point(null)}
        onClick={() => {
          if (pointed.peek() !== at) picked.value = picked.peek() === move ? null : move;
        }}
      >
        <th scope="row">
          <button type="button" aria-label={`${move}${more}, ${verdict(side, candidate)}`}>
            <i class="swatch" />
            <b>{move}</b>
            {more && <small title={t("search.twins", { moves: twins.join(", ") })}>{more}</small>}
          </button>
        </th>
        <td class="rate" title={verdict(side, candidate)}>
          {proof || (rate === null ? "–" : percent(rate))}
        </td>
        <td class="visits">
          <div>
            <i style={{ width: `${total ? (100 * visits) / total : 0}%` }} />
            <span>{compact(visits)}</span>
          </div>
        </td>
        <td class="line">
          <div>
            {lineStones(line, side)
              .slice(1, LONGEST_LINE + 1)
              .map((stone) => (
                <span class={stone.colour}>{stone.point}</span>
              ))}
          </div>
        </td>
      </tr>
    );
  };

  return (
    <table ref={table} class="candidates" data-total={report?.visits ?? 0}>
      <thead>
        <tr>
          <th scope="col">{t("search.move")}</th>
          <th scope="col" class="rate">
            {rateHeading(report)}
          </th>
          <th scope="col" class="visits">
            {t("search.visits")}
          </th>
          <th scope="col" class="line">
            {t("search.line")}
          </th>
        </tr>
      </thead>
      <tbody>{report && shown.map((candidate, at) => row(candidate, at, report))}</tbody>
    </table>
  );
}
