// Decides which study is open when the view is entered, and keeps the address.

import { effect, untracked } from "@preact/signals";
import { emptyPosition, stonesOf } from "../../board/position.ts";
import { t } from "../../i18n/text.ts";
import { playPosition, playRecord } from "../current-game.ts";
import { positionParams } from "../link.ts";
import { type Arrival, setLink } from "../navigation.ts";
import { notify } from "../notices.ts";
import type { Position } from "../types.ts";
import { openBook } from "./book.ts";
import { openings } from "./files.ts";
import { followWords } from "./labels.ts";
import { mode } from "./mode.ts";
import { declare, isOpeningRule, offerCounts, offers, openingRule } from "./preparing.ts";
import { ensureReview, followReview } from "./reviewing.ts";
import { startSearching } from "./search.ts";
import { finishSetup } from "./setup.ts";
import { shelf } from "./shelf.ts";
import { facts, flush, inTurn, label, open, resume } from "./study.ts";
import { awake } from "./task.ts";

const keyOf = (position: Position) => JSON.stringify(positionParams(position));

/** The last game in Play that was opened here, or offered. */
let seenInPlay = "";
/** Settles once what was asked for is on the board. */
let arrival: Promise<unknown> = Promise.resolve();

/** Once. */
export function startAnalysing() {
  openBook();
  followWords();
  startSearching();
  followReview();
  effect(() => {
    if (!awake.value) untracked(flush);
  });
  effect(() => {
    if (!facts.value) return;
    const params = {
      ...positionParams(facts.value.position),
      ...(openingRule.value !== "free" && { opening: openingRule.value }),
      ...(offerCounts.value.length > 1 && { fifths: String(offers.value) }),
      ...(mode.value === "review" && { mode: "review" }),
    };
    untracked(() => setLink("analyse", params));
  });
}

export function arrive(asked: Arrival) {
  const { position, link, review } = asked;
  const reviews = review || link?.get("mode") === "review";
  if (reviews || position) mode.value = reviews ? "review" : "explore";
  // Until the engine is ready, a reload must find the address as it was.
  if (link && position)
    setLink("analyse", Object.fromEntries([...link].filter(([key]) => key !== "view")));
  arrival = openAsked(asked);
  return arrival;
}

async function openAsked({ position, link, review, section }: Arrival) {
  const before = openings.value;
  const isUntouched = () => before === openings.value;
  if (position) await (link ? openLink(position) : open({ position }));
  else if (review) await openPlay();
  if (!facts.value && isUntouched()) await resumeLatest(isUntouched);
  if (!isUntouched()) return;
  const rule = link?.get("opening");
  if (isOpeningRule(rule)) openingRule.value = rule;
  if (link?.has("fifths")) declare(Number(link.get("fifths")));
  if (!position && !review) await followPlay();
  if (mode.value === "review") ensureReview(section === "loss");
}

/** After a reload, the address names the position of a kept study: go back to all of it. */
async function openLink(position: Position) {
  const kept = shelf.value.find((each) => keyOf(each.position) === keyOf(position));
  return (kept && (await resume(kept))) || open({ position });
}

async function resumeLatest(isUntouched: () => boolean) {
  const [latest] = shelf.value;
  const { size, rule } = playPosition.value;
  if (!(latest && (await resume(latest))) && isUntouched())
    await open({ position: emptyPosition(size, rule) });
}

/** The game in Play. It comes back with its review, as long as it is still the main line. */
export async function openPlay() {
  const position = playPosition.value;
  seenInPlay = keyOf(position);
  const source = (stonesOf(position).length && (await inTurn(playRecord))) || undefined;
  const kept = source && shelf.value.find((each) => each.source === source);
  if (kept && (await resume({ ...kept, route: Array(kept.moves).fill(0) }))) return;
  // An earlier stage of it that was only looked at becomes this one.
  const { id, revision, fromPlay, edited, reviewed, line = "" } = label.value;
  const isEarlier = fromPlay && !edited && !reviewed && position.moves.startsWith(line);
  await open(source ? { text: source } : { position }, {
    fromPlay: true,
    source,
    ...(isEarlier && { id, revision }),
  });
}

/** Show the game in Play, unless that would push the user's own work aside: then offer it. */
async function followPlay() {
  const [key, shown] = [keyOf(playPosition.value), facts.value];
  const isSeen = key === seenInPlay || (shown && key === keyOf(shown.position));
  if (isSeen || !stonesOf(playPosition.value).length || mode.value === "setup") return;
  seenInPlay = key;
  const { edited, fromPlay, moves } = label.value;
  if (!edited && (fromPlay || (!moves && !shown?.stones.length))) await openPlay();
  else
    notify(() => t("analyse.offer_play"), {
      action: { label: () => t("analyse.open"), run: openPlay },
    });
}

export async function chooseMode(next: "explore" | "review") {
  if (mode.value === "setup" && !(await finishSetup())) return;
  mode.value = next;
  await arrival;
  if (mode.value === "review") ensureReview();
}
