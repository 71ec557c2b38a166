// Seats the coach at the game in Play.

import { computed } from "@preact/signals";
import { LEVELS } from "../../engine/options.ts";
import { opponentOf } from "../../storage/games.ts";
import { Coach } from "../coach/coach.ts";
import { coach } from "./asking.ts";
import { hooks, travel } from "./session.ts";
import { setup } from "./setup.ts";
import { game, helps, humanTurn, noteHelp, position, settled, view } from "./state.ts";

/** Whoever chooses one of these gets the coach without asking. */
const LOWEST_LEVELS: string[] = LEVELS.slice(0, 2);

const mover = computed(() => {
  const known = settled.value ? view.value : null;
  if (known?.turn?.kind !== "move" || known.in_opening) return null;
  return humanTurn.value ? "person" : "computer";
});

const invites = computed(() => {
  const level = opponentOf(game.value);
  return (
    setup.value.computers[0].algorithm === level && LOWEST_LEVELS.includes(level) && helps.value
  );
});

export function hireCoach(): Coach {
  const hired = new Coach({ game, position, mover, invites, undo: () => travel(-1), noteHelp });
  hooks.beforeReply = () => hired.beforeReply();
  coach.value = hired;
  return hired;
}
