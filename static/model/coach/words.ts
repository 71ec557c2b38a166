// What the coach says of each finding.

import type { Colour } from "../../board/types.ts";
import type { Hint as Found, Outlook } from "../../engine/requests/coach.js";
import type { Shapes } from "../../engine/requests/exercises.js";
import { t } from "../../i18n/text.ts";
import { lossScene, lossText } from "../train/loss.ts";
import {
  type Hint,
  outlinesOf,
  type Saying,
  sentences,
  shapeName,
  sides,
} from "../train/saying.ts";
import type { Judged } from "./coach.ts";

function madeText({ move, remark: { made } }: Judged) {
  return made.name && t("coach.makes", { move, shape: shapeName(made.name) });
}

export const praise = (judged: Judged): Saying => ({
  words: () => madeText(judged) ?? "",
  shown: { outlines: outlinesOf(judged.remark.made, "good") },
});

/** `shows` adds the proof, or the point that was missed. */
export function warning({ move, remark: { missed, loses } }: Judged, shows: boolean): Saying {
  const words = () =>
    sentences(
      missed && t("coach.missed", { move, shape: shapeName(missed.idea) }),
      loses && t("coach.loses", { move }),
      loses && lossText(loses),
    );
  if (loses) {
    const stands = loses.how === "left" ? outlinesOf(loses.shapes, "danger") : [];
    return { words, tone: "bad", shown: shows ? lossScene(loses) : { outlines: stands } };
  }
  const points = shows && missed ? missed.line.slice(0, 1) : [];
  const marks = points.map((point) => ({ point, shape: "ring", tone: "good" }) as const);
  return { words, tone: "bad", shown: { marks } };
}

/** At the player's turn. A win of their own comes first, whatever the opponent has. */
export function outlookSaying(outlook: Outlook, side: Colour, last: Judged | null): Saying {
  const { code, win, threats } = outlook;
  const advice = () => {
    if (code === "win") return t("coach.can_win", { count: win?.length ?? 0 });
    if (threats.name) return t("coach.facing", { ...sides(side), shape: shapeName(threats.name) });
    if (win) return t("coach.threatened", { ...sides(side), shape: shapeName(win.idea) });
    return t("coach.calm");
  };
  // Once the reply is on the board, what the move made may be blocked already.
  const made = () =>
    last?.remark.made.name &&
    t("coach.made", { move: last.move, shape: shapeName(last.remark.made.name) });
  return {
    words: () => sentences(made(), advice()),
    tone: code === "win" ? "good" : undefined,
    shown: { outlines: code === "win" ? [] : outlinesOf(threats, "danger") },
  };
}

export function hintOf({ code, win, area, move }: Found, threats: Shapes, side: Colour): Hint {
  const idea = () => {
    if (code === "defend" && threats.name)
      return t("coach.hint_block", { ...sides(side), shape: shapeName(threats.name) });
    const about = { shape: shapeName(win?.idea ?? null), count: win?.length ?? 0 };
    return t(`coach.hint.${code}`, { ...sides(side), ...about });
  };
  return { idea, outlines: code === "win" ? [] : outlinesOf(threats, "danger"), area, move };
}
