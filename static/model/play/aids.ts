// The optional aids that the engine works out for each position: heat map and threat warnings.

import { computed, effect, signal, untracked } from "@preact/signals";
import type { Threat } from "../../engine/requests/position.js";
import { engine } from "../engine.ts";
import { fail } from "../notices.ts";
import { preferences } from "../preferences.ts";
import { helps, humanTurn, noteHelp, position, settled } from "./state.ts";

export const heat = signal<number[][] | null>(null);
export const threat = signal<Threat | null>(null);

const wantsHeat = computed(() => settled.value && helps.value && preferences.value.heat);
const wantsWarnings = computed(
  () =>
    settled.value && helps.value && preferences.value.warnings && humanTurn.value?.kind === "move",
);

// An illegal position is the session's to report.
const report = (error: { code?: string }) => error.code === "numpy_unavailable" && fail(error);

export function startAids() {
  effect(() => {
    const work = new AbortController();
    const [withHeat, withWarnings] = [wantsHeat.value, wantsWarnings.value];
    const params = {
      position: withHeat || withWarnings ? position.value : untracked(() => position.value),
    };
    heat.value = threat.value = null;
    if (withHeat)
      engine.request("position.heat", params, work).then(({ weights }) => {
        heat.value = weights;
        noteHelp("heat");
      }, report);
    if (withWarnings)
      engine.request("position.threats", params, work).then((found) => {
        threat.value = found.kind ? found : null;
        if (found.kind) noteHelp("warnings");
      }, report);
    return () => work.abort();
  });
}
