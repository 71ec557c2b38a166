// The one search of the position on the board. Discs, table and "Why not here?" all read its latest
// report, and a question only makes it go on.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { Table } from "../../engine/requests/opening.js";
import { value } from "../../storage/storage.ts";
import { engine } from "../engine.ts";
import { withTeam } from "../spares.ts";
import type { Report } from "../types.ts";
import { bookNews, bookReady, keepBook } from "./book.ts";
import { explains, finding, focus } from "./finding.ts";
import { mode } from "./mode.ts";
import { offers, openingRule, stage } from "./preparing.ts";
import { isProofOpen } from "./proving.ts";
import { facts } from "./study.ts";
import { Task } from "./task.ts";
import { reviewProofs } from "./verdicts.ts";

const USUAL = { on: true, algorithm: "mcts", lines: 5 };
const SECONDS_A_QUESTION = 2.5;
const KEEP_MS = 2000;
const NO_CHOICE = { only: [] as string[], exclude: [] as string[] };

const stored = value<Partial<typeof USUAL>>("analysis-settings", USUAL, {
  check: ({ algorithm }) => algorithm === "mcts" || algorithm === "alphabeta",
});
export const settings = computed(() => ({ ...USUAL, ...stored.value }));
export const changeSettings = (changes: Partial<typeof USUAL>) =>
  stored.set({ ...settings.value, ...changes });

export const report = signal<Report | null>(null);
/** Under an opening rule, just before its last bound stone. */
export const table = signal<Table | null>(null);
/** The points that the user has chosen, or ruled out, in this position. */
export const choice = signal(NO_CHOICE);
/** The candidate whose row is pointed at. */
export const picked = signal<string | null>(null);
const searching = new Task();

/** Whether the search is kept from some moves, so that its best may not be the position's. */
export const isNarrowed = computed(
  () => choice.value.only.length + choice.value.exclude.length > 0,
);

export function widen() {
  choice.value = NO_CHOICE;
}

/** Of the focus, once the search has looked at it. */
export const explanation = computed(() => {
  const found = report.value?.explanation;
  return found?.move === focus.value ? found : undefined;
});

const hasFinding = computed(() => finding.value !== null);
const ruleStage = computed(() => (mode.value === "explore" ? stage.value : "free"));

/** Whether the search runs: without end, or for a few seconds after each question. */
const demand = computed(() => {
  if (!facts.value || facts.value.over || mode.value === "setup" || ruleStage.value === "early")
    return null;
  if (mode.value === "review") return explains.value ? "brief" : null;
  const isWanted = hasFinding.value ? explains.value : settings.value.on && !isProofOpen.value;
  return isWanted ? (settings.value.on ? "endless" : "brief") : null;
});

/** In Review, "Try again" searches at once, but must not give the answer away before the first try. */
export const isShown = computed(
  () => demand.value !== null && (mode.value !== "review" || !!focus.value),
);

/** Ranking several fifth moves takes exact values, which alpha-beta gives cheaply. */
export const needsAlphaBeta = computed(
  () => ruleStage.value === "before" || (ruleStage.value === "bound" && offers.value > 1),
);

const place = computed(() =>
  JSON.stringify([facts.value?.position, facts.value?.over, mode.value]),
);

/** What the report is about. As text, so that an equal one is no change. */
const subject = computed(() => {
  const { algorithm, lines } = settings.value;
  const rule =
    ruleStage.value === "free" ? {} : { opening: openingRule.value, offers: offers.value };
  return JSON.stringify({
    place: place.value,
    algorithm: needsAlphaBeta.value ? "alphabeta" : algorithm,
    lines,
    rule,
    ...choice.value,
  });
});

const proofs = computed(() => JSON.stringify(isNarrowed.value ? [] : reviewProofs.value));

async function search(signal: AbortSignal) {
  const { algorithm, lines, rule, only, exclude } = JSON.parse(subject.value) as typeof NO_CHOICE &
    typeof USUAL & { rule: { opening?: string; offers?: number } };
  const position = facts.value?.position ?? {};
  const [limits, asked] = [
    demand.value === "endless" ? {} : { time: SECONDS_A_QUESTION },
    focus.value,
  ];
  await bookReady();
  if (ruleStage.value === "before" && !explains.value) {
    const onProgress = (next: Table) =>
      batch(() => {
        table.value = next;
        report.value = next.report;
      });
    const params = { position, opening: openingRule.value, offers: rule.offers, asked: only };
    return onProgress(await engine.request("opening.table", params, { onProgress, signal }));
  }
  const narrowed = { only: only.join(""), exclude: exclude.join("") };
  const inquiry = {
    ...narrowed,
    ...rule,
    focus: asked,
    proofs: JSON.parse(proofs.value) as string[][],
    book: true,
  };
  const onProgress = (next: Report) => {
    report.value = next;
  };
  const params = { position, algorithm, lines, limits, inquiry };
  onProgress(
    await withTeam(algorithm, (team) =>
      engine.request("play.search", { ...params, team }, { onProgress, signal }),
    ),
  );
}

async function searchAndKeep(signal: AbortSignal) {
  const timer = setInterval(keepBook, KEEP_MS);
  try {
    await search(signal);
  } finally {
    clearInterval(timer);
    keepBook();
  }
}

function onFailure() {
  focus.value = undefined;
  widen();
}

export function startSearching() {
  effect(() => {
    void place.value;
    widen();
    picked.value = null;
  });
  effect(() => {
    void subject.value;
    report.value = table.value = null;
  });
  effect(() => {
    void [subject.value, focus.value, proofs.value, explains.value, bookNews.value];
    const isWanted = demand.value;
    untracked(() => (isWanted ? searching.start(searchAndKeep, onFailure) : searching.cancel()));
  });
}
