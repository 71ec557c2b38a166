// The questions that a player can ask about a position, and their answers in words.

import { other } from "../board/position.js";
import { t } from "../i18n/i18n.js";
import { verdict } from "../ui/format.js";

/** @import {Explanation} from "../engine/requests/play.js" */
/** @import {Colour, Mark} from "../ui/types.js" */
/** @import {Content, Finding} from "./finding.js" */
/** @import {Desk} from "./types.js" */

// Further on, a line without a proof is guesswork that only hides the board.
const LONGEST_GUESS = 6;

/** @type {(colour: Colour) => {side: string, opponent: string}} */
export const sides = (colour) => ({
  side: t(`colour.${colour}`),
  opponent: t(`colour.${other(colour)}`),
});

/** @type {(desk: Desk, colour: Colour) => void} */
export const askForWin = ({ finding, search }, colour) =>
  finding.ask("analysis.solve", {}, ({ status, kind, line, count }) => {
    const title = t("analyse.find_win");
    if (status !== "win")
      return { title, statements: [{ text: t(`analyse.win.${status}`, sides(colour)) }] };
    search.proofs = [line];
    const text = t(`analyse.win.${kind}`, { ...sides(colour), count });
    return {
      title,
      statements: [{ text, proved: true }],
      line: { moves: line, first: colour, playable: true },
    };
  });

/** @type {(desk: Desk, colour: Colour) => void} */
export const askForDefences = ({ finding }, colour) =>
  finding.ask("analysis.defend", {}, (result) => defences(finding, colour, result));

/**
 * @param {Finding} finding
 * @param {Colour} colour
 * @param {{status: string, threat: {line: string[]}, count: number, moves: string[], undecided: string[]}} result
 * @returns {Content}
 */
function defences(finding, colour, result) {
  const { status, threat, count, moves, undecided } = result;
  const title = t("analyse.find_defences");
  const names = sides(colour);
  if (status !== "threat")
    return { title, statements: [{ text: t(`analyse.defence.${status}`, names) }] };
  /** @type {Content["statements"]} */
  const statements = [{ text: t("analyse.defence.threat", { ...names, count }), proved: true }];
  if (moves.length)
    statements.push({ text: t("analyse.defence.moves", { ...names, moves: moves.join(", ") }) });
  if (undecided.length)
    statements.push({ text: t("analyse.defence.undecided", { count: undecided.length }) });
  if (!moves.length && !undecided.length)
    statements.push({ text: t("analyse.defence.lost", names), proved: true });
  const withThreat = () => ({
    ...defences(finding, colour, result),
    marks: [],
    line: { moves: threat.line, first: other(colour) },
  });
  /** @type {Mark[]} */
  const marks = [
    ...moves.map(
      (point) =>
        /** @type {Mark} */ ({
          point,
          shape: "ring",
          tone: "good",
          description: t("analyse.defends"),
        }),
    ),
    ...undecided.map((point) => /** @type {Mark} */ ({ point, shape: "label", text: "?" })),
  ];
  const back = () => finding.show(() => defences(finding, colour, result));
  const showThreat = () =>
    finding.show(() => ({ ...withThreat(), actions: [["analyse.show_defences", back]] }));
  return {
    title,
    statements,
    marks,
    actions: [["analyse.show_threat", showThreat, "show-threat"]],
  };
}

/** @type {(desk: Desk, count: number) => void} */
export function askForEvenMoves({ finding, search, study }, count) {
  const { only, exclude } = search.choice;
  const first = study.facts?.to_move ?? "black";
  const params = { count, only: only.join(""), exclude: exclude.join("") };
  finding.ask("study.even", params, ({ found }) => ({
    title: t(`analyse.even.${count}`),
    statements: found.length
      ? found.map(({ moves, black_win_rate: rate }) => ({
          text: `${moves.join(" ")} · ${verdict("black", { win_rate: rate })}`,
          proved: false,
        }))
      : [{ text: t("analyse.no_even_moves") }],
    line: { moves: found[0]?.moves ?? [], first, playable: true },
  }));
}

/**
 * Until the finding is closed, a tap on the board is explained by the search on screen, not played.
 * @param {Desk} desk
 * @param {() => string} prompt
 */
export function askWhyNot({ finding, search }, prompt) {
  /** @returns {Content} */
  const content = () => {
    if (search.explanation) return explanation(search.explanation);
    if (!search.focus) return { title: prompt() };
    return { title: `${search.focus} · ${t("analyse.searching")}`, pending: true };
  };
  /** @param {string} move */
  const onPoint = (move) => {
    search.focus = move;
    finding.show(content, { onPoint });
  };
  search.widen();
  finding.show(content, { onPoint });
}

/**
 * @param {Explanation} result
 * @returns {Content}
 */
function explanation({ colour, move, win_rate, line, reasons }) {
  const statements = reasons.map(({ code, proved, details }) => {
    const { foul, threat } = details;
    const terms = { foul: foul && t(`foul.${foul}`), threat: threat && t(`threat.${threat}`) };
    return { text: t(`analyse.why.${code}`, { ...details, ...sides(colour), ...terms }), proved };
  });
  const estimated = win_rate !== null && win_rate > 0 && win_rate < 1;
  return {
    title: estimated ? `${move} · ${verdict(colour, { win_rate })}` : move,
    statements,
    line: { moves: estimated ? line.slice(0, LONGEST_GUESS) : line, first: colour, playable: true },
    marks: line.length ? [] : [{ point: move, shape: "ring", tone: "danger" }],
  };
}
