// The page's one store, and its start.

import { effect } from "@preact/signals";
import { Disk } from "./disk.ts";
import { Journal } from "./journal.ts";
import { OldStorage } from "./old-storage.ts";
import { Store } from "./stored.ts";

export { newId } from "./format.ts";
export type { StoredFile, Table, Value } from "./stored.ts";

const RETRY_MS = 15_000;
// Only Firefox asks the visitor whether to keep a site's data. They should have played a little.
const FIREFOX_ASKS_AFTER = 3;

export const store = new Store();
export const value = store.value.bind(store);
export const table = store.table.bind(store);
export const file = store.file.bind(store);

/** Connect a store to a site's data, and bring over what earlier releases left in localStorage. */
export async function connect(store: Store, site: string, channel: BroadcastChannel) {
  const old = new OldStorage(store, site);
  const journal = new Journal(site, () => old.makeRoom());
  await store.entries.open({ disk: new Disk(site), journal, channel });
  await old.bringOver();
}

/** `persistent` is false for an embedded board, which keeps away from the visitor's data. */
export async function openStorage(persistent: boolean) {
  if (!persistent) return;
  const site = new URL(".", location.href).pathname;
  await connect(store, site, new BroadcastChannel(`gomoku@${site}`));
  const { entries } = store;
  setInterval(() => entries.failure.value && entries.flush(), RETRY_MS);
  addEventListener("beforeunload", (event) => entries.isAtRisk && event.preventDefault());
  askToKeep();
}

/** Once there is a game or a study to lose. The browser may refuse, which backups are for. */
function askToKeep() {
  const enough = /Firefox/.test(navigator.userAgent) ? FIREFOX_ASKS_AFTER : 1;
  const kinds = ["game:", "analysis:"];
  let asked = false;
  effect(() => {
    if (asked) return;
    for (const kind of kinds) void store.entries.revision(kind).value;
    asked = kinds.flatMap((kind) => store.entries.names(kind)).length >= enough;
    if (asked) navigator.storage?.persist?.().catch(() => {});
  });
}
