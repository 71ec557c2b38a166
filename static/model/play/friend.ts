// A game with a friend travels by link. Each link holds the whole game, and is checked against
// the copy at this end.

import { t } from "../../i18n/text.ts";
import { type Friend, type Game, isPoint, recordOf } from "../../storage/games.ts";
import { engine } from "../engine.ts";
import { notify } from "../notices.ts";
import { setPreferences } from "../preferences.ts";
import { load } from "./session.ts";
import { change, game } from "./state.ts";

const termsOf = ({ start: { size, rule, black, white, first }, opening }: Game) =>
  [size, rule, black, white, first, opening].join();

/** How many of the link's actions are sound: ours, and after those only the friend's own. */
async function soundActions(kept: Game, linked: Game, friend: Friend): Promise<number> {
  const [ours, theirs] = [kept.actions, linked.actions];
  if (termsOf(kept) !== termsOf(linked)) return -1;
  const shared = theirs.findIndex((action, i) => action !== ours[i]);
  if (shared < ours.length) return shared < 0 ? theirs.length : shared;
  const tries = theirs.slice(shared).map((action) => ({ action, seconds: 0 }));
  const params = { match: recordOf(kept), tries, humans: [1 - friend.seat] };
  const { view, refusal } = await engine.request("match.state", params);
  if (refusal) throw refusal;
  return view.actions.length;
}

export async function hearFromFriend(kept: Game, linked: Game) {
  if (!kept.friend) return;
  const { actions } = linked;
  const sound = await soundActions(kept, linked, kept.friend);
  const { seat } = kept.friend;
  const friend = { ...kept.friend, received: actions.length };
  const names = [0, 1].map(
    (each) => (each !== seat && linked.names?.[each]) || kept.names?.[each] || null,
  );
  if (sound < actions.length) {
    const number = actions.slice(0, Math.max(sound, 0)).filter(isPoint).length + 1;
    const run = () => load({ ...linked, friend, names }, { save: true });
    const action = { label: () => t("friend.accept"), run };
    notify(() => t("friend.rewritten", { number }), { sticky: true, action });
  } else if (actions.length > kept.actions.length) {
    const latest = game.value.id === kept.id ? game.value : kept;
    load({ ...latest, actions, undone: [], tries: [], seat: null, friend, names }, { save: true });
  } else if (actions.length < kept.actions.length) notify(() => t("friend.older"));
}

/** A link cannot tell who opens it: the sender may, in another browser. */
export function offerOtherSeat() {
  const { id } = game.value;
  const run = () => {
    const { friend, names } = game.value;
    if (game.value.id !== id || !friend) return;
    const swapped = {
      ...friend,
      seat: 1 - friend.seat,
      received: Math.max(0, friend.received - 1),
    };
    load({ ...game.value, friend: swapped, names }, { save: true });
  };
  notify(() => t("friend.joined"), { action: { label: () => t("friend.mine"), run } });
}

export function setOwnName(name: string) {
  const { friend, names = [null, null] } = game.value;
  setPreferences({ name });
  if (friend) change({ names: names.with(friend.seat, name.trim() || null) });
}

/** From here on, an undo takes back what the friend may have seen. */
export function noteSent() {
  const { friend, actions } = game.value;
  if (friend) change({ friend: { ...friend, sent: actions.length } });
}
