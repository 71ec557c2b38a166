// The Play view: the board, and the cards beside it.

import { computed, effect } from "@preact/signals";
import { pointOf } from "../../board/position.ts";
import { t } from "../../i18n/text.ts";
import { type Arrival, currentView, embedded } from "../../model/navigation.ts";
import { startAids } from "../../model/play/aids.ts";
import { undo } from "../../model/play/asking.ts";
import { arrive, playAgain, startPlay } from "../../model/play/opening.ts";
import { lookAgain, pointer, pointerRemark, scene } from "../../model/play/scene.ts";
import { play, takeOver, travel } from "../../model/play/session.ts";
import { game, humanTurn, over, settled, view } from "../../model/play/state.ts";
import { headline } from "../../model/play/wording.ts";
import { Board } from "../../ui/board.tsx";
import { Button, classes } from "../../ui/controls.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { Choices, GameCard } from "./game-card.tsx";
import { SearchCard } from "./search-card.tsx";
import { Sheets } from "./sheets.tsx";
import { speakOfTheGame } from "./speech.ts";

// Without a connection the game goes on uncoached.
const CoachCard = lazy<object>(
  () => import("./coach-card.tsx"),
  () => {},
);

let hasBegun = false;
/** The coach has nothing to say before the first move, so it is not fetched until then. */
const needsCoach = computed(() => {
  hasBegun ||= settled.value && game.value.actions.length > 0;
  return hasBegun && !embedded;
});

export async function load() {
  startPlay();
  startAids();
  effect(speakOfTheGame);
  window.addEventListener("focus", takeOver);
  document.addEventListener("keydown", onKey);
}

export const show = (arrival: Arrival) => arrive(arrival);
export const hide = () => {};

function onKey(event: KeyboardEvent) {
  const key = event.key?.toLowerCase();
  const isTyping = document.querySelector("dialog[open], input[type=text]:focus");
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  if (currentView.value !== "play" || isTyping) return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) travel(1);
  else undo();
}

export default function Play() {
  return (
    <div class="layout">
      <div class="board-area">
        <PlayBoard />
        {embedded && <EmbeddedControls />}
      </div>
      <div class="side play-side">
        {needsCoach.value && <CoachCard />}
        <GameCard />
        <SearchCard />
      </div>
      <Sheets />
    </div>
  );
}

function PlayBoard() {
  // An embedded board has no card, so what must be said goes in its margin.
  const task = humanTurn.value && humanTurn.value.kind !== "move" ? headline.value : "";
  const caption = (embedded && (pointerRemark.value ?? task)) || scene.value.caption;
  return (
    <Board
      id="board"
      {...scene.value}
      caption={caption}
      onPoint={(point) => {
        lookAgain(false);
        play(point);
      }}
      onHover={(point, tapped) => {
        pointer.value = point ? { point, tapped } : null;
        // A first tap is aimed at the game, so the game must be what is seen.
        if (tapped) lookAgain(false);
      }}
    />
  );
}

function EmbeddedControls() {
  if (!over.value) return <Choices />;
  // It keeps to the half of the board that the winning line is not in.
  const [middle, { size }] = [view.value?.winning_line[2], game.value.start];
  return (
    <div class={classes("banner", middle && pointOf(middle, size)[1] < size / 2 && "low")}>
      <b>{headline.value}</b>
      <Button label={t("play.again")} primary onClick={() => playAgain()} />
    </div>
  );
}
