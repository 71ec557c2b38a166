// The progress of loading the engine, or why it failed.

import { errorText, hasText, onLanguage, t } from "../i18n/i18n.js";
import { button, h, text } from "./dom.js";
import { percent } from "./format.js";

/** @import {App} from "./types.js" */

/** @param {App} app */
export function showEngineStatus(app) {
  const { engine } = app;
  const box = h("div", { id: "engine-status", class: "card" });
  const label = h("span");
  const bar = h("progress", { "data-i18n-label": "engine.loading" });
  let bytes = { loaded: 0, total: 0 };

  const showProgress = () => {
    const { loaded, total } = bytes;
    label.textContent =
      loaded < total
        ? t("engine.downloading", { share: percent(loaded / total) })
        : t(total ? "engine.starting" : "engine.loading");
    // Never the moving bar of an unknown wait: drawing it takes time from Python's start.
    Object.assign(bar, { max: total || 1, value: loaded });
  };

  const render = () => {
    if (!hasText("engine.loading")) return;
    box.hidden = engine.state === "ready";
    box.classList.toggle("loading", engine.state === "loading");
    if (engine.state === "failed") {
      box.replaceChildren(
        h("div", { role: "alert" }, h("h2", {}, text("engine.failed")), errorText(engine.failure)),
        button("common.retry", () => engine.retry(), { primary: true, id: "retry" }),
      );
    } else {
      box.replaceChildren(label, bar);
      showProgress();
    }
  };

  engine.addEventListener("load", (event) => {
    bytes = /** @type {CustomEvent} */ (event).detail;
    showProgress();
  });
  const showState = () => {
    bytes = { loaded: 0, total: 0 };
    render();
    if (engine.state === "ready" && !engine.compiled)
      app.notify("engine.interpreted", {}, { sticky: true });
  };
  engine.addEventListener("state", showState);
  showState(); // The engine started first.
  onLanguage(render);
  box.hidden = true; // Until the first texts arrive.
  document.querySelector("main")?.prepend(box);
}
