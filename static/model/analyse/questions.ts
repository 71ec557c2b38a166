// The questions that a player can ask about a position, and their answers in words.

import { other } from "../../board/position.ts";
import type { Defences } from "../../engine/requests/analysis.js";
import type { Explanation } from "../../engine/requests/play.js";
import { lookUp, t, type Words } from "../../i18n/text.ts";
import { engine } from "../engine.ts";
import { verdict } from "../format.ts";
import { sides } from "../train/saying.ts";
import type { Colour, Mark } from "../types.ts";
import { ask, type Content, focus, type Statement, showFinding } from "./finding.ts";
import { choice, explanation, widen } from "./search.ts";

// Further on, a line without a proof is guesswork that only hides the board.
const LONGEST_GUESS = 6;

export const askForWin = () =>
  ask(
    (position, signal) => engine.request("analysis.solve", { position, book: true }, { signal }),
    ({ status, kind, line, count }, colour) => {
      const title = t("analyse.find_win");
      if (status !== "win")
        return { title, statements: [{ text: t(`analyse.win.${status}`, sides(colour)) }] };
      const text = lookUp(`analyse.win.${kind}`, { ...sides(colour), count }) ?? "";
      return {
        title,
        statements: [{ text, proved: true }],
        line: { moves: line, first: colour, playable: true },
      };
    },
  );

export const askForDefences = () =>
  ask(
    (position, signal) => engine.request("analysis.defend", { position, book: true }, { signal }),
    defences,
  );

function defences(result: Defences, colour: Colour): Content {
  const { status, threat, count, moves, undecided } = result;
  const [title, names] = [t("analyse.find_defences"), sides(colour)];
  if (status !== "threat")
    return { title, statements: [{ text: t(`analyse.defence.${status}`, names) }] };
  const statements: Statement[] = [
    { text: t("analyse.defence.threat", { ...names, count }), proved: true },
  ];
  if (moves.length)
    statements.push({ text: t("analyse.defence.moves", { ...names, moves: moves.join(", ") }) });
  if (undecided.length)
    statements.push({ text: t("analyse.defence.undecided", { count: undecided.length }) });
  if (!moves.length && !undecided.length)
    statements.push({ text: t("analyse.defence.lost", names), proved: true });
  const marks = [
    ...moves.map(
      (point): Mark => ({ point, shape: "ring", tone: "good", description: t("analyse.defends") }),
    ),
    ...undecided.map((point): Mark => ({ point, shape: "label", text: "?" })),
  ];
  const again = () => defences(result, colour);
  const showThreat = () =>
    showFinding(() => ({
      ...again(),
      marks: [],
      line: { moves: threat.line, first: other(colour) },
      actions: [{ key: "analyse.show_defences", run: () => showFinding(again) }],
    }));
  return {
    title,
    statements,
    marks,
    actions: [{ key: "analyse.show_threat", run: showThreat, id: "show-threat" }],
  };
}

export function askForEvenMoves(count: 1 | 2) {
  const params = {
    count,
    only: choice.value.only.join(""),
    exclude: choice.value.exclude.join(""),
  };
  ask(
    (position, signal) => engine.request("study.even", { position, ...params }, { signal }),
    ({ found }, first) => ({
      title: t(`analyse.even.${count}`),
      statements: found.length
        ? found.map(({ moves, black_win_rate: rate }) => ({
            text: `${moves.join(" ")} · ${verdict("black", { win_rate: rate })}`,
            proved: false,
          }))
        : [{ text: t("analyse.no_even_moves") }],
      line: { moves: found[0]?.moves ?? [], first, playable: true },
    }),
  );
}

/** Until the finding is closed, a tap on the board is explained by the search on screen. */
export function askWhyNot(prompt: Words) {
  const content = (): Content => {
    if (explanation.value) return explained(explanation.value);
    if (!focus.value) return { title: prompt() };
    return { title: `${focus.value} · ${t("analyse.searching")}`, pending: true };
  };
  widen();
  showFinding(content, { explains: true });
}

function explained({ colour, move, win_rate, line, reasons }: Explanation): Content {
  const statements = reasons.map(({ code, proved, details }) => {
    const terms = {
      foul: lookUp(`foul.${details.foul}`) ?? "",
      threat: lookUp(`threat.${details.threat}`) ?? "",
    };
    return {
      text: lookUp(`analyse.why.${code}`, { ...details, ...sides(colour), ...terms }) ?? "",
      proved,
    };
  });
  const estimated = win_rate !== null && win_rate > 0 && win_rate < 1;
  return {
    title: estimated ? `${move} · ${verdict(colour, { win_rate })}` : move,
    statements,
    line: { moves: estimated ? line.slice(0, LONGEST_GUESS) : line, first: colour, playable: true },
    marks: line.length ? [] : [{ point: move, shape: "ring", tone: "danger" }],
  };
}
