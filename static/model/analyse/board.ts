// What the board of Analyse shows, and what a tap on it does.

import { computed, signal } from "@preact/signals";
import { lineStones } from "../../board/position.ts";
import { t } from "../../i18n/text.ts";
import { forbiddenMarks } from "../marks.ts";
import { preferences } from "../preferences.ts";
import { searchScene } from "../search-scene.ts";
import type { BoardState, Mark } from "../types.ts";
import { explains, findingScene, findings, focus } from "./finding.ts";
import { authorsMarks, labelling } from "./labels.ts";
import { mode } from "./mode.ts";
import { isProofOpen, standing } from "./proving.ts";
import { choice, isShown, picked, report } from "./search.ts";
import { draft, draftStones, placeStone } from "./setup.ts";
import { edits, facts, node, play, tree } from "./study.ts";
import { marksOf, reviewByNode } from "./verdicts.ts";

export const TAPS = ["play", "only", "exclude", "label"] as const;
export const MOST_DEFENCES = 10;

export const hovered = signal<string | null>(null);
/** What a tap does in Explore. */
export const tap = signal<(typeof TAPS)[number]>("play");

export function onPoint(point: string) {
  if (mode.value === "setup") return placeStone(point);
  if (explains.value) {
    focus.value = point;
    findings.value++;
  } else if (mode.value === "review" || tap.value === "play") play(point);
  else if (tap.value === "label") labelling.value = point;
  else narrow(tap.value, point);
}

function narrow(list: "only" | "exclude", point: string) {
  const { stones = [], forbidden = {} } = facts.value ?? {};
  if (point in forbidden || stones.some((stone) => stone.point === point)) return;
  const without = (points: string[]) => points.filter((each) => each !== point);
  const next = { only: without(choice.value.only), exclude: without(choice.value.exclude) };
  if (!choice.value[list].includes(point)) next[list].push(point);
  choice.value = next;
}

function modeMarks(): Mark[] {
  if (mode.value === "review") return marksOf(reviewByNode.value.get(node.value));
  const marks = (list: "only" | "exclude", shape: Mark["shape"]) =>
    choice.value[list].map(
      (point): Mark => ({ point, shape, description: t(`analyse.tap.${list}`) }),
    );
  return [...marks("only", "triangle"), ...marks("exclude", "cross")];
}

/** The winner's line, or on the loser's turn how long each of the best defences lasts. */
function proofScene(): Partial<BoardState> | null {
  const proved = isProofOpen.value ? standing.value?.proved : null;
  if (!proved) return null;
  const marks = proved.defences
    .filter(({ move }) => move !== "pass")
    .slice(0, MOST_DEFENCES)
    .map(
      ({ move, count }): Mark => ({
        point: move,
        shape: "label",
        tone: "danger",
        text: String(count),
      }),
    );
  return {
    ghosts: lineStones(proved.line, proved.winner),
    marks,
    caption: marks.length ? t("proof.caption") : "",
  };
}

function setupScene(): Partial<BoardState> {
  const { size, tool = "erase", doubtful = [] } = draft.value ?? {};
  const marks = doubtful.map(
    (point): Mark => ({ point, shape: "ring", tone: "danger", description: t("picture.doubtful") }),
  );
  return { size, stones: draftStones.value, marks, turn: tool === "erase" ? null : tool };
}

export const scene = computed((): Partial<BoardState> => {
  if (mode.value === "setup") return setupScene();
  const [shown, { children, point }] = [facts.value, node.value, edits.value];
  const found = findingScene.value ?? proofScene() ?? { marks: modeMarks() };
  // A finding's line takes the place of the search's discs, unless one of those is pointed at.
  const hidesSearch = !isShown.value || (found.ghosts?.length && !picked.value);
  const overlays = hidesSearch
    ? found
    : { ...found, ...searchScene(report.value, picked.value, hovered.value) };
  const variations = (children.length > 1 ? children : []).flatMap((child): Mark[] =>
    child.point
      ? [{ point: child.point, shape: "square", description: t("analyse.variation") }]
      : [],
  );
  const own = [...forbiddenMarks(shown?.forbidden ?? {}), ...variations, ...authorsMarks.value];
  return {
    size: tree.value.header.size,
    stones: shown?.stones,
    numbers: preferences.value.numbers,
    last: point,
    winningLine: shown?.winning_line,
    turn: shown && !shown.over ? shown.to_move : null,
    ...overlays,
    // The position's marks would no longer be true of the board under a line.
    marks: [...(overlays.ghosts?.length ? [] : own), ...(overlays.marks ?? [])],
  };
});
