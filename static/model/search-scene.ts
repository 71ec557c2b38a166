import { lineStones } from "../board/position.ts";
import { t } from "../i18n/text.ts";
import { preferences } from "./preferences.ts";
import type { BoardState, Report } from "./types.ts";

// Further on, a line without a proof is guesswork that only hides the board.
const LONGEST_GUESS = 10;

/**
 * What the board shows of a search: its discs, or the line of the move that is picked in the table
 * or hovered on the board.
 */
export function searchScene(
  report: Report | null,
  picked: string | null = null,
  hovered: string | null = null,
): Pick<BoardState, "candidates" | "ghosts" | "lead" | "caption"> {
  const lead = preferences.value.rates ? "rates" : "visits";
  if (!report) return { candidates: [], ghosts: [], lead, caption: "" };
  const { candidates, side } = report;
  const chosen = candidates.find(({ move }) => move === (picked ?? hovered));
  const line = chosen?.line?.slice(0, chosen.proven ? Infinity : LONGEST_GUESS) ?? [];
  const ghosts = line.length > (picked ? 0 : 1) ? lineStones(line, side) : [];
  const numbers = report.win_rate === null ? "visits" : lead;
  const caption = ghosts.length
    ? t("search.caption_line", { move: line[0] })
    : t(`search.caption_${numbers}`, { side: t(`colour.${side}`) });
  return { candidates, ghosts, lead, caption };
}
