// The search of the position on the board, with what an opening rule makes of it.

import type { Cell, Table } from "../../engine/requests/opening.js";
import { t } from "../../i18n/text.ts";
import { focus } from "../../model/analyse/finding.ts";
import { mode } from "../../model/analyse/mode.ts";
import { declare, offerCounts, offers, stage } from "../../model/analyse/preparing.ts";
import {
  changeSettings,
  isShown,
  needsAlphaBeta,
  picked,
  report,
  settings,
  table,
} from "../../model/analyse/search.ts";
import { play } from "../../model/analyse/study.ts";
import { percent } from "../../model/format.ts";
import { sideName } from "../../model/game-words.ts";
import { classes } from "../../ui/controls.tsx";
import { SearchDisplay, SearcherSwitch } from "../../ui/search-display.tsx";

export function LiveSearch() {
  if (mode.value === "explore" && stage.value === "early")
    return <p class="card muted">{t("prepare.early")}</p>;
  if (!isShown.value) return null;
  const [shown, { lines, algorithm }] = [report.value, settings.value];
  const fifths = offerCounts.value.length > 0 && table.value;
  return (
    <>
      <div class="card live-search">
        <SearchDisplay
          report={shown}
          picked={picked}
          rows={fifths ? 3 : Math.max(lines, shown?.kept ? offers.value : 0)}
          focus={focus.value ?? shown?.kept}
        >
          {!needsAlphaBeta.value && (
            <SearcherSwitch
              value={algorithm}
              onChange={(next) => changeSettings({ algorithm: next })}
            />
          )}
        </SearchDisplay>
        {shown?.kept && (
          <p id="kept-fifth" class="muted">
            {t("prepare.kept", { count: offers.value, move: shown.kept })}
          </p>
        )}
      </div>
      {fifths && <Fifths {...fifths} />}
    </>
  );
}

const cellText = (cell: Cell | null) => (cell ? Math.round(100 * cell.black_win_rate) : "…");

/** Fourth moves against the number of fifths. */
function Fifths({ counts, rows, even }: Table) {
  const [best, cell] = [rows[0], rows[0]?.cells[counts.indexOf(offers.value)]];
  return (
    <div class="card stack">
      {even && (
        <p id="declare">
          {t("prepare.declare", {
            move: even.move,
            count: even.offers,
            rate: percent(even.black_win_rate),
          })}
        </p>
      )}
      {cell && (
        <p id="swap">
          {t("prepare.swap", {
            count: offers.value,
            move: best.move,
            rate: percent(cell.black_win_rate),
            side: sideName(cell.black_win_rate > 0.5 ? "black" : "white"),
          })}
        </p>
      )}
      <p id="fifths-about" class="muted">
        {t("prepare.table")}
      </p>
      <div class="fifths">
        <table id="fifths" aria-describedby="fifths-about">
          <thead>
            <tr>
              <th scope="col">{t("search.move")}</th>
              {counts.map((count) => (
                <th key={count} scope="col">
                  <button
                    type="button"
                    aria-pressed={count === offers.value}
                    aria-label={t("action.declare", { count })}
                    onClick={() => declare(count)}
                  >
                    {count}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ move, cells }) => (
              <tr key={move} data-move={move}>
                <th scope="row">
                  <button type="button" onClick={() => play(move)}>
                    {move}
                  </button>
                </th>
                {cells.map((each, i) => (
                  <td
                    title={each?.answer}
                    class={classes(
                      each && (each.black_win_rate > 0.5 ? "black" : "white"),
                      even?.move === move && even.offers === counts[i] && "even",
                    )}
                  >
                    {cellText(each)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
