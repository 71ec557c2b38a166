// Turns on offline use. An open page never changes release: a new deploy is stored in the
// background by sw.js, and shows when the page is next loaded.

/**
 * Waits for the engine, so that the two do not compete for a slow connection.
 * @param {import("./engine/client.js").EngineClient} client
 */
export function keepOffline(client) {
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
  await navigator.serviceWorker.register(new URL("../sw.js", import.meta.url));
  navigator.serviceWorker.controller?.postMessage(import.meta.url);
}
