// Keeps the open game's review up to date: makes it, and revises it when the search on the board
// has looked longer at one of its positions, so that the two never disagree.

import { computed, effect, signal, untracked } from "@preact/signals";
import { other } from "../../board/position.ts";
import type { Loss, Reading } from "../../engine/requests/review.js";
import { t } from "../../i18n/text.ts";
import type { Evidence } from "../../storage/study.ts";
import { engine } from "../engine.ts";
import { announce } from "../notices.ts";
import { sides } from "../train/saying.ts";
import type { Candidate, Report } from "../types.ts";
import { bookReady, keepBook } from "./book.ts";
import { type Content, focus, showFinding } from "./finding.ts";
import { mode } from "./mode.ts";
import { askWhyNot } from "./questions.ts";
import { runReview } from "./reviewer.ts";
import { isNarrowed, report } from "./search.ts";
import { edits, facts, go, node, review, setReview, tree } from "./study.ts";
import { Task } from "./task.ts";
import type { TreeNode } from "./tree.ts";
import {
  lossStatements,
  lossTitle,
  marksOf,
  reviewByNode,
  reviewedNodes,
  turnOf,
} from "./verdicts.ts";

// Until then the search knows less of a position than the review does.
const LONGER_SECONDS = 0.6;
const REVISE_MS = 500;

export const reviewing = new Task();
/** From 0 to 1. */
export const progress = signal(0);
const revising = new Task();
/** The end of the line that is being worked on. */
let subject: TreeNode | null = null;
let isStale = false;
// biome-ignore lint/correctness/noUnusedVariables: `??=` reads it
let timer: ReturnType<typeof setTimeout> | undefined;

export const mainEnd = computed(() => {
  void edits.value;
  return tree.value.root.end();
});

export const isReviewed = computed(() =>
  Boolean(review.value?.complete && review.value.end === mainEnd.value),
);

const workOn = (end: TreeNode, evidence: Evidence) => ({
  record: tree.value.excerpt(end).params.record,
  ...evidence,
});

/** Review the main line, or the rest of it. With `thenLoss`, go on to where it was lost. */
export function startReview(thenLoss = false) {
  const end = mainEnd.value;
  const evidence = (review.value?.end === end && review.value.evidence) || {
    readings: {},
    looks: {},
  };
  subject = end;
  progress.value = 0;
  revising.cancel();
  reviewing.start(async (signal) => {
    const work = workOn(end, evidence);
    await bookReady();
    const { looks } = await engine.request("review.recall", { record: work.record }, { signal });
    Object.assign(evidence.looks, { ...looks, ...evidence.looks });
    const done = await runReview(work, signal, ({ review: part, wanted }) => {
      progress.value = Math.max(progress.value, 1 - wanted.length / (end.number + 1));
      setReview({ ...part, end, evidence });
    });
    await engine.request("review.remember", work, { signal });
    keepBook();
    setReview({ ...done, end, evidence, complete: true });
    announce(t("analyse.review_done"));
    if (thenLoss) showLoss();
  });
}

/** Unless there is nothing to review, or it is done. */
export function ensureReview(thenLoss = false) {
  if (isReviewed.value) return thenLoss && showLoss();
  if (mainEnd.value.number && !reviewing.running.value) startReview(thenLoss);
}

const readingOf = ({ move, win_rate: rate, proven }: Candidate, line = [move]): Reading => ({
  win_rate: Math.round(100 * (rate ?? 0)) / 100,
  proved: Boolean(proven),
  line: line.join(""),
});

function notice({ seconds, candidates: [best, ...others] }: Report) {
  const [known, number] = [review.value, reviewedNodes.value.indexOf(node.value)];
  if (!known?.complete || !known.evidence || number < 0 || isNarrowed.value) return;
  const { looks } = known.evidence;
  if (!best.proven && (seconds < LONGER_SECONDS || looks[number]?.[0].proved)) return;
  const played = known.moves[number]?.move;
  const row = [best, ...others].find(({ move, twins = [] }) => [move, ...twins].includes(played));
  const isSure = row && !row.at_most && (!row.uncertain || focus.value === played);
  const rows = [
    ...(row === best && !best.proven ? [] : [readingOf(best, best.proven ? best.line : undefined)]),
    ...(row && (isSure || row === best) ? [readingOf(row, [played])] : []),
  ];
  if (JSON.stringify(rows) === JSON.stringify(looks[number])) return;
  looks[number] = rows;
  isStale = true;
  timer ??= setTimeout(revise, REVISE_MS);
}

function revise() {
  const { end, evidence, complete } = review.value ?? {};
  timer = undefined;
  if (!isStale || !end || !evidence || !complete || revising.running.value) return;
  isStale = false;
  subject = end;
  revising.start(async (signal) => {
    setReview({ ...(await runReview(workOn(end, evidence), signal)), end, evidence, complete });
    timer ??= setTimeout(revise, REVISE_MS);
  });
}

export function followReview() {
  effect(() => {
    const latest = report.value;
    if (latest) untracked(() => notice(latest));
  });
  effect(() => {
    void edits.value;
    const isGone = subject && !tree.value.holds(subject);
    if (isGone || mode.value !== "review") reviewing.cancel();
    if (isGone) revising.cancel();
    void tree.value;
  });
}

export const goToMove = (number: number) => go(() => reviewedNodes.value[number]);

export async function showLoss() {
  const loss = review.value?.loss;
  if (loss && (await goToMove(loss.number)))
    showFinding(() => lossContent(review.value?.loss ?? loss), { playOut: true });
}

function lossContent(loss: Loss): Content {
  const [at, title] = [reviewedNodes.value[loss.number], lossTitle(loss)];
  const [move, turn] = [reviewByNode.value.get(at), turnOf(loss)];
  // A revision may move the loss while it is on screen.
  if (at !== node.value) return { title, actions: [{ key: "analyse.show", run: showLoss }] };
  const line = {
    moves: loss.line,
    first: facts.value?.to_move ?? other(loss.colour),
    playable: true,
  };
  if (!move) return { title, line };
  const actions: Content["actions"] = [{ key: "analyse.retry", run: retry, id: "retry" }];
  if (turn)
    actions.push({ key: "analyse.go_earlier", run: () => goToMove(turn.number), id: "go-earlier" });
  return {
    title,
    statements: lossStatements(loss, move),
    line,
    marks: marksOf(move).filter(({ point }) => !loss.line.includes(point)),
    actions: move.verdict ? actions : actions.toReversed(),
  };
}

/** Take back the move on the board, and judge any other. */
export async function retry() {
  const move = reviewByNode.value.get(node.value);
  if (move && (await goToMove(move.number - 1)))
    askWhyNot(() => t("analyse.retry_prompt", sides(move.colour)));
}
