// The actions that may cost the player something, and so ask first.

import { signal } from "@preact/signals";
import { type PlainKey, t } from "../../i18n/text.ts";
import type { Coach } from "../coach/coach.ts";
import { confirm } from "../notices.ts";
import { act, askHint, setPlayers, travel, travelEnd } from "./session.ts";
import { game, over, sideActions } from "./state.ts";
import { canHint, hinter, withSearcher } from "./thinker.ts";

/** Fetched after the first move. */
export const coach = signal<Coach | null>(null);

/** False too if another game has been opened meanwhile. */
async function agrees(title: PlainKey, yes: PlainKey, text?: PlainKey): Promise<boolean> {
  const { id } = game.value;
  const question = { title: () => t(title), yes: () => t(yes), text: text && (() => t(text)) };
  return (await confirm(question)) && id === game.value.id;
}

const isAtStake = () => game.value.rated && !over.value;
const givesUpRating = (yes: PlainKey) => agrees("ask.unrate", yes, "ask.unrate_text");

export async function undo() {
  const end = travelEnd(-1);
  const isSent = end !== null && end < (game.value.friend?.sent ?? 0);
  if (end !== null && isAtStake() && !(await givesUpRating("play.undo"))) return;
  if (isSent && !(await agrees("ask.sent", "play.undo", "ask.sent_text"))) return;
  travel(-1);
}

export async function hint() {
  if (isAtStake() && !(await givesUpRating("play.hint"))) return;
  if (canHint.value && !coach.value?.hint()) await askHint();
}

export async function resign() {
  if (!(await agrees("ask.resign", "play.resign"))) return;
  if (sideActions.value.resign) act(sideActions.value.resign);
}

export function chooseSearcher(algorithm: string) {
  const { players } = game.value;
  hinter.value = algorithm;
  if (players.some(Boolean)) setPlayers(players.map((player) => withSearcher(player, algorithm)));
}
