// A browser profile for tests: IndexedDB, localStorage, and tabs that can be opened and closed.

import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { afterEach, beforeEach } from "node:test";
import { IDBFactory } from "fake-indexeddb";
import { restoreBackup, writeBackup } from "../../../static/storage/backup.ts";
import { Disk } from "../../../static/storage/disk.ts";
import { type Game, gamesIn } from "../../../static/storage/games.ts";
import { connect } from "../../../static/storage/storage.ts";
import { Store } from "../../../static/storage/stored.ts";

const { commit } = Disk.prototype;
const channels: BroadcastChannel[] = [];

/** Entries are own properties and methods are inherited, as in the real one. */
const LOCAL_STORAGE: ThisType<Record<string, string>> & Partial<Storage> = {
  getItem(key: string) {
    return Object.hasOwn(this, key) ? this[key] : null;
  },
  setItem(key: string, text: string) {
    const used = Object.values({ ...this, [key]: text }).join("").length;
    if (used > limits.localStorage) throw new DOMException("", "QuotaExceededError");
    this[key] = text;
  },
  removeItem(key: string) {
    delete this[key];
  },
};

export const limits = { localStorage: Infinity };

/** Start again with no data, as on another device. */
export function newBrowser(stored: Record<string, string> = {}) {
  for (const channel of channels.splice(0)) channel.close();
  globalThis.indexedDB = new IDBFactory();
  globalThis.localStorage = Object.assign(Object.create(LOCAL_STORAGE), stored);
  limits.localStorage = Infinity;
  disk.works();
}

export const disk = {
  works() {
    Disk.prototype.commit = commit;
  },
  /** As when the tab is closed before its transactions end. */
  hangs() {
    Disk.prototype.commit = () => new Promise(() => {});
  },
  isFullFor(matches: RegExp) {
    Disk.prototype.commit = async function (changes) {
      if (!changes.some(({ name }) => matches.test(name))) return commit.call(this, changes);
      throw new DOMException("", "QuotaExceededError");
    };
  },
};

beforeEach(() => newBrowser());
afterEach(() => newBrowser());

export async function openTab(site = "/app/") {
  const store = new Store();
  const channel = new BroadcastChannel(site);
  channels.push(channel);
  await connect(store, site, channel);
  return {
    store,
    entries: store.entries,
    games: gamesIn(store),
    backup: () => writeBackup(store.entries),
    async restore(file: Blob) {
      const restored = await restoreBackup(store.entries, file);
      if (typeof restored === "string") throw new Error(restored);
      return restored;
    },
    /** It hears no more from other tabs, so what it shows goes stale. */
    deafen() {
      channel.onmessage = null;
    },
  };
}

export async function until(done: () => unknown) {
  for (let tries = 0; !done(); tries++) {
    if (tries > 2000) throw new Error(`never came true: ${done}`);
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
}

export const fixture = (name: string) => JSON.parse(readFileSync(`tests/data/${name}`, "utf8"));

export const entry = (data: unknown, version = 1) => JSON.stringify({ version, data });

export const game = (id: string, moves: string, more: Partial<Game> = {}): Game => ({
  id,
  start: { size: 15, rule: "freestyle", black: "", white: "", first: "black" },
  opening: "free",
  clock: null,
  players: [null, { algorithm: "level-5" }],
  friend: null,
  rated: true,
  actions: moves.split(" ").filter(Boolean),
  undone: [],
  times: [],
  tries: [],
  since: null,
  help: [],
  seed: 1,
  saved: 0,
  seat: 0,
  colours: ["black", "white"],
  left: [null, null],
  result: null,
  ...more,
});
