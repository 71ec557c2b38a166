import { loadTexts } from "./i18n/i18n.js";
import { keepOffline } from "./offline.js";
import * as play from "./play/view.js";
import { engine } from "./start.js";
import { App } from "./ui/app.js";
import { showEngineStatus } from "./ui/engine-status.js";
import { linkPosition, readLink } from "./ui/link.js";
import { settingsButton } from "./ui/settings.js";

/** @param {import("./engine/client.js").EngineClient} engine */
async function start(engine) {
  const app = new App(engine, {
    play: () => play,
    analyse: () => import("./analyse/view.js"),
    train: () => import("./train/view.js"),
    learn: () => import("./learn/view.js"),
  });
  document.getElementById("tools")?.append(settingsButton(app));
  showEngineStatus(app);
  if (!app.embedded) keepOffline(engine);
  try {
    await loadTexts("common", "game", "search", "play");
  } catch (error) {
    // With no texts, only ui/preflight.js can say which file is missing.
    const filename = `${location.origin}/${error.message}`;
    window.dispatchEvent(new ErrorEvent("error", { filename }));
    return engine.terminate();
  }
  document.documentElement.dataset.started = "";
  const linked = linkPosition(readLink());
  await app.start();
  engine.prepare((linked ?? app.position).rule);
}

if (engine) start(engine);
