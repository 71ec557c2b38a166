import { render } from "preact";
import { playPosition } from "./model/current-game.ts";
import { engine } from "./model/engine.ts";
import { linkPosition, readLink } from "./model/link.ts";
import { embedded } from "./model/navigation.ts";
import { keepOffline } from "./offline.ts";
import {
  followEngine,
  followLanguage,
  followStorage,
  followTheme,
  followVisibility,
} from "./shell/document.ts";
import { startRouter } from "./shell/router.ts";
import { Shell } from "./shell/shell.tsx";
import { isRefused } from "./start.ts";
import { openStorage } from "./storage/storage.ts";

async function start() {
  const linked = linkPosition(readLink());
  if (!embedded) keepOffline(engine);
  await openStorage(!embedded);
  followTheme();
  followVisibility();
  try {
    await followLanguage();
  } catch (error) {
    // With no texts, only ui/preflight.js can say which file is missing.
    const filename = `${location.origin}/${(error as Error).message}`;
    window.dispatchEvent(new ErrorEvent("error", { filename }));
    return engine.terminate();
  }
  document.documentElement.dataset.started = "";
  followEngine();
  followStorage();
  document.body.replaceChildren();
  render(<Shell />, document.body);
  await startRouter();
  engine.prepare((linked ?? playPosition.value).rule);
}

if (!isRefused) start();
