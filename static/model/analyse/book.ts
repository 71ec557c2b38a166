// Keeps the engine's book. What is stored is a snapshot, and a log of the changes since then, to
// which every tab adds. To replay a change twice does no harm.

import { effect, signal, untracked } from "@preact/signals";
import { fromBase64, toBase64 } from "../../storage/base64.ts";
import { file, newId, table } from "../../storage/storage.ts";
import { engine, engineState } from "../engine.ts";
import { fail } from "../notices.ts";

/** Past either of these the log is folded into the snapshot. */
const [MOST_ENTRIES, MOST_CHARACTERS] = [400, 4_000_000];
const BLOCKING = { blocking: true };

const snapshot = file("book");
const log = table<string>("book-change", { check: (text) => typeof text === "string" });

/** Moves when the book has gained something that did not come from a search in this tab. */
export const bookNews = signal(0);
let replayed = new Set<string>();
let queue: Promise<unknown> = Promise.resolve();

function inTurn<T>(step: () => Promise<T>): Promise<T> {
  const result = queue.then(step);
  queue = result.catch(() => {});
  return result;
}

/** Resolves once the engine has what is stored. */
export const bookReady = () => queue;

async function load(bytes: Uint8Array | null) {
  const entries = new Map(log.all.peek());
  const params = { base64: bytes ? toBase64(bytes) : "", changes: [...entries.values()] };
  await engine.request("book.load", params, BLOCKING);
  replayed = new Set(entries.keys());
}

async function replayNews() {
  const fresh = [...log.all.peek()].filter(([id]) => !replayed.has(id));
  if (!fresh.length) return;
  await engine.request("book.load", { changes: fresh.map(([, text]) => text) }, BLOCKING);
  for (const [id] of fresh) replayed.add(id);
  bookNews.value++;
}

/** Write a new snapshot from all that is stored and known, after `more` has added to it. */
async function fold(more?: () => Promise<unknown>) {
  let folded: string[] = [];
  const isSaved = await snapshot.update(async (stored) => {
    await load(stored);
    folded = [...replayed];
    await more?.();
    return fromBase64((await engine.request("book.snapshot", { forget: true }, BLOCKING)).base64);
  });
  if (isSaved) for (const id of folded) log.remove(id);
}

/** Store what the engine has written since the last time. */
export const keepBook = () =>
  inTurn(async () => {
    const { text } = await engine.request("book.changes", {});
    if (!text) return;
    const id = newId();
    replayed.add(id);
    log.put(id, text);
    const texts = [...log.all.peek().values()];
    const characters = texts.reduce((sum, each) => sum + each.length, 0);
    if (texts.length > MOST_ENTRIES || characters > MOST_CHARACTERS) await fold();
  }).catch(fail);

/** For a change that is too large for the log, such as a library. */
export async function addToBook(work: () => Promise<unknown>) {
  await inTurn(() => fold(work));
  bookNews.value++;
}

export const bookBytes = () =>
  inTurn(async () => fromBase64((await engine.request("book.snapshot", {}, BLOCKING)).base64));

let starts = 0;
const restarts = signal(0);

export function openBook() {
  effect(() => {
    // A worker that has been replaced has lost its book.
    if (engineState.value === "ready" && starts++) untracked(() => restarts.value++);
  });
  effect(() => {
    void [restarts.value, snapshot.changes.value];
    const merge = (copy: Uint8Array) =>
      fold(() => engine.request("book.add", { base64: toBase64(copy) }, BLOCKING));
    inTurn(async () => {
      await load(await snapshot.read());
      await snapshot.absorb(merge);
      bookNews.value++;
    }).catch(fail);
  });
  effect(() => {
    void log.all.value;
    inTurn(replayNews).catch(fail);
  });
}
