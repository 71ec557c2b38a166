// A player's name, stone and clock. The computer's name opens the ladder.

import { LEVELS } from "../../engine/options.ts";
import { t } from "../../i18n/text.ts";
import { playerName } from "../../model/game-words.ts";
import { game, over, view } from "../../model/play/state.ts";
import { ticks, timeLeft } from "../../model/play/stopwatch.ts";
import type { Colour } from "../../model/types.ts";
import { ownSeat } from "../../storage/games.ts";
import { classes, StoneIcon } from "../../ui/controls.tsx";
import { Icon } from "../../ui/icon.tsx";
import { sheet } from "./sheets.tsx";

const LOW_SECONDS = 10;

function clockFace(seconds: number): string {
  if (seconds < LOW_SECONDS) return `0:0${(Math.floor(seconds * 10) / 10).toFixed(1)}`;
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

function Clock({ seat }: { seat: number }) {
  void ticks.value;
  const left = timeLeft(seat);
  if (left === null) return null;
  return (
    <b class={classes("clock", left < LOW_SECONDS && "low")} role="timer">
      {clockFace(left)}
    </b>
  );
}

export function Seat({ colour }: { colour: Colour }) {
  const open = game.value;
  const seat = open.colours.indexOf(colour);
  const isActive = over.value
    ? open.result === colour
    : (view.value?.turn?.seat ?? open.seat) === seat;
  const level = (LEVELS as readonly unknown[]).indexOf(open.players[seat]?.algorithm) + 1;
  const look = classes("player", `holds-${colour}`, isActive && "active");
  const name = (
    <span data-level={level ? t("play.level_of", { level, count: LEVELS.length }) : ""}>
      {playerName(open, seat)}
    </span>
  );
  if (!open.players[seat] || ownSeat(open) === null)
    return (
      <div class={look}>
        <StoneIcon colour={colour} />
        {name}
        <Clock seat={seat} />
      </div>
    );
  return (
    <button
      type="button"
      id="opponent"
      class={look}
      aria-haspopup="dialog"
      onClick={() => (sheet.value = "ladder")}
    >
      <StoneIcon colour={colour} />
      {name}
      <Icon name="unfold" />
      <Clock seat={seat} />
    </button>
  );
}
