// The game for the ear: the knock of a stone, and its news for screen readers.

import { untracked } from "@preact/signals";
import { t } from "../../i18n/text.ts";
import { sideName } from "../../model/game-words.ts";
import { embedded } from "../../model/navigation.ts";
import { announce } from "../../model/notices.ts";
import { game, humanTurn, over, settled, stones } from "../../model/play/state.ts";
import { headline, remarks } from "../../model/play/wording.ts";
import { preferences } from "../../model/preferences.ts";
import { knock } from "../../ui/sound.ts";

let heard = { id: "", count: 0 };
let spoken: string[] = [];

/** To be run as an effect. */
export function speakOfTheGame() {
  const [{ id }, placed] = [game.value, stones.value];
  const fresh = id === heard.id ? placed.slice(heard.count) : [];
  // "Thinking" after every move would only be noise.
  const isTask = over.value || (humanTurn.value && humanTurn.value.kind !== "move");
  const news = settled.value ? [...(isTask ? [headline.value] : []), ...remarks.value] : spoken;
  heard = { id, count: placed.length };
  untracked(() => {
    for (const { point, colour } of fresh)
      announce(t("play.played", { side: sideName(colour), move: point }));
    for (const words of news) if (!spoken.includes(words)) announce(words);
    if (fresh.length && preferences.value.sound && !embedded) knock();
  });
  spoken = news;
}
