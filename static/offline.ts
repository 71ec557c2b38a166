// Turns on offline use. An open page never changes release: a new deploy is stored in the
// background by sw.js, and shows when the page is next loaded.

import { assetUrl } from "./asset.ts";
import type { EngineClient } from "./engine/client.ts";

/** Waits for the engine, so that the two do not compete for a slow connection. */
export function keepOffline(client: EngineClient) {
  const whenSettled = () => {
    if (client.state === "loading") return;
    client.removeEventListener("state", whenSettled);
    // Plain HTTP, private windows and blocked storage refuse, and the page works online as ever.
    register().catch((error) => console.info("Offline use is not available.", error));
  };
  client.addEventListener("state", whenSettled);
  whenSettled();
}

async function register() {
  await navigator.serviceWorker.register(assetUrl("../sw.js"));
  navigator.serviceWorker.controller?.postMessage(assetUrl("main.js").href);
}
