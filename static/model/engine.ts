// The engine, and what the page knows of its state.

import { batch, computed, signal } from "@preact/signals";
import type { EngineState } from "../engine/client.ts";
import { engine } from "../engine/instance.ts";

export { engine };

export const engineState = signal<EngineState>(engine.state);
/** The bytes of the engine's download. */
export const engineLoad = signal({ loaded: 0, total: 0 });
const searches = signal(0);

/** What `data-engine` on the body says. */
export const engineActivity = computed(() =>
  engineState.value === "ready" && searches.value ? "thinking" : engineState.value,
);

engine.addEventListener("state", () =>
  batch(() => {
    engineState.value = engine.state;
    engineLoad.value = { loaded: 0, total: 0 };
  }),
);
engine.addEventListener("load", (event) => {
  engineLoad.value = (event as CustomEvent).detail;
});

/** Show the engine as thinking, until the returned function is called. */
export function thinking(): () => void {
  let running = true;
  searches.value = searches.peek() + 1;
  return () => {
    if (running) searches.value = searches.peek() - 1;
    running = false;
  };
}
