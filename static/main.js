import { EngineClient } from "./engine/client.js";
import { keepOffline } from "./offline.js";
import * as play from "./play/view.js";
import { App } from "./ui/app.js";
import { showEngineStatus } from "./ui/engine-status.js";
import { settingsButton } from "./ui/settings.js";

function start() {
  const engine = new EngineClient();
  const app = new App(engine, {
    play: () => play,
    analyse: () => import("./analyse/view.js"),
    learn: () => import("./learn/view.js"),
  });
  document.getElementById("tools")?.append(settingsButton(app.preferences));
  showEngineStatus(app);
  if (!app.embedded) keepOffline(engine);
  app.start();
}

// Set by ui/preflight.js, which has then told the user why.
if (!document.documentElement.hasAttribute("data-unsupported")) start();
