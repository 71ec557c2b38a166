// What the board of Play shows: the game, the search, or the last search again.

import { computed, effect, signal } from "@preact/signals";
import { errorText, lookUp, t } from "../../i18n/text.ts";
import { isPoint } from "../../storage/games.ts";
import { forbiddenMarks } from "../marks.ts";
import { preferences } from "../preferences.ts";
import { searchScene } from "../search-scene.ts";
import type { BoardState, Mark } from "../types.ts";
import { heat, threat } from "./aids.ts";
import { coach } from "./asking.ts";
import { turns } from "./session.ts";
import { game, helps, over, stones, takesStones, view } from "./state.ts";
import { hint, live, stop, thought } from "./thinker.ts";
import { nextStone, showsOffers } from "./wording.ts";

/** The point under the cursor. `tapped`: a second tap will play it. */
export const pointer = signal<{ point: string; tapped: boolean } | null>(null);
/** The candidate whose row is pointed at. */
export const picked = signal<string | null>(null);
const wantsLastSearch = signal(false);

export const lookingAgain = computed(() => wantsLastSearch.value && !!thought.value && !live.value);

export function lookAgain(on: boolean) {
  wantsLastSearch.value = on && !live.peek();
  picked.value = null;
}

effect(() => {
  void turns.value;
  lookAgain(false);
});

/** Why the point under the cursor is forbidden, or how to confirm a tap. */
export const pointerRemark = computed(() => {
  if (!pointer.value || over.value) return null;
  const { point: move, tapped } = pointer.value;
  const foul = view.value?.forbidden[move];
  if (foul) return errorText({ code: "forbidden", details: { move, foul } });
  const isFree = !stones.value.some(({ point }) => point === move);
  return tapped && takesStones.value && isFree ? t("play.tap_again", { move }) : null;
});

function marks(): Mark[] {
  const danger = threat.value;
  const description = lookUp(`threat.${danger?.kind}`);
  // With the search in sight, a hinted move has the ring of its disc.
  const hinted = helps.value && live.value ? [] : (hint.value ?? []);
  return [
    ...forbiddenMarks(view.value?.forbidden ?? {}),
    ...(view.value?.overline ?? []).map(
      (point): Mark => ({ point, shape: "square", tone: "info" }),
    ),
    ...(danger?.points ?? []).map(
      (point): Mark => ({ point, shape: "triangle", tone: "danger", description }),
    ),
    ...hinted
      .map((action) => action.replace("offer-", ""))
      .filter(isPoint)
      .map((point): Mark => ({ point, shape: "ring", tone: "good", description: t("play.hint") })),
  ];
}

export const scene = computed((): Partial<BoardState> => {
  const searching = helps.value && (live.value || lookingAgain.value || picked.value !== null);
  const past = searching && !live.value ? thought.value : null;
  // A pointer that rests on the board while the computer thinks must not hide its discs.
  const resting = (stop.value && !past) || pointer.value?.tapped;
  const report = searching ? (thought.value?.report ?? null) : null;
  const search = searchScene(report, picked.value, resting ? null : pointer.value?.point);
  const shown = past?.stones ?? stones.value;
  const board = {
    size: game.value.start.size,
    stones: shown,
    numbers: preferences.value.numbers,
    last: shown.findLast((stone) => stone.number)?.point ?? null,
    ...search,
  };
  if (past) return { ...board, caption: t("play.looking_back", { caption: search.caption }) };
  const { turn, offered = [], winning_line: winningLine } = view.value ?? {};
  if (over.value) return { ...board, winningLine };
  const own = search.ghosts.length ? [] : marks();
  const coached = search.ghosts.length ? undefined : coach.value?.saying.value?.shown;
  return {
    ...board,
    turn: takesStones.value ? nextStone.value : null,
    area: (turn?.kind !== "offer" && turn?.points) || [],
    offers: showsOffers.value ? offered.map((point) => ({ point, colour: nextStone.value })) : [],
    heat: heat.value,
    ...coached,
    marks: [...(coached?.ghosts ? [] : own), ...(coached?.marks ?? [])],
  };
});
