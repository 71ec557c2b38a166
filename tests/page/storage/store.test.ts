import assert from "node:assert/strict";
import { test } from "node:test";
import { effect } from "@preact/signals";
import { disk, entry, game, limits, newBrowser, openTab, until } from "./browser.ts";

test("what one tab writes redraws another, and is there at the next visit", async () => {
  const [one, two, otherSite] = [await openTab(), await openTab(), await openTab("/other/")];
  const seen: number[] = [];
  const count = two.store.value("count", 0);
  effect(() => void seen.push(count.value));
  one.store.value("count", 0).set(4);
  await until(() => count.value);
  await one.entries.flush();
  assert.deepEqual(seen, [0, 4]);
  assert.equal((await openTab()).store.value("count", 0).value, 4);
  assert.equal(otherSite.store.value("count", 0).value, 0);
  assert.deepEqual(Object.keys(localStorage), []);
});

test("closing the tab right after a move or a deletion loses neither", async () => {
  const tab = await openTab();
  const first = tab.games.save(game("a", "h8"));
  tab.games.save(game("b", "h8"));
  await tab.entries.flush();
  disk.hangs();
  tab.games.save({ ...first, actions: ["h8", "i9"] });
  tab.games.remove("b");
  disk.works();
  for (const next of [await openTab(), await openTab()])
    assert.deepEqual(
      next.games.all.value.map(({ actions }) => actions),
      [["h8", "i9"]],
    );
  assert.deepEqual(Object.keys(localStorage), []);
});

test("a tab that is already open reads what a closed one had no time to write", async () => {
  const [closing, open] = [await openTab(), await openTab()];
  await closing.entries.setAll([
    ["analysis:edited", "before"],
    ["analysis:deleted", "before"],
  ]);
  await until(() => open.entries.names("analysis:").length === 2);
  disk.hangs();
  closing.entries.set("analysis:edited", "after");
  closing.entries.set("analysis:new", "first");
  closing.entries.set("analysis:deleted", null);
  const tooLargeForTheJournal = "x".repeat(400_000);
  closing.entries.set("analysis:large", tooLargeForTheJournal);
  closing.entries.set("analysis-label:large", "new");
  disk.works();
  await until(() => open.entries.text("analysis-label:large"));
  const load = (id: string) => open.entries.load(`analysis:${id}`);
  assert.deepEqual(await Promise.all(["edited", "new", "deleted", "large"].map(load)), [
    "after",
    "first",
    undefined,
    tooLargeForTheJournal,
  ]);
  await open.entries.setAll([["analysis:edited", "later"]]);
  assert.equal(await load("edited"), "later");
});

test("a change that is too large for the journal is at risk until the disk has it", async () => {
  const { entries } = await openTab();
  entries.set("small", entry(1));
  assert.equal(entries.isAtRisk, false);
  entries.set("analysis:a", entry("x".repeat(400_000)));
  assert.equal(entries.isAtRisk, true);
  await entries.flush();
  assert.equal(entries.isAtRisk, false);
});

test("a failed write shows until it succeeds, holds up no other, and is in the backup", async () => {
  const tab = await openTab();
  disk.isFullFor(/game:a/);
  tab.games.save(game("a", "h8"));
  tab.games.save(game("b", "i9"));
  for (let tries = 0; tries < 2; tries++) {
    assert.equal(await tab.entries.flush(), false);
    assert.equal(tab.entries.failure.value, "full");
  }
  assert.deepEqual([tab.entries.isSaved("game:a"), tab.entries.isSaved("game:b")], [false, true]);
  assert.match(await (await tab.backup()).text(), /game:a/);
  disk.works();
  await tab.entries.flush();
  assert.equal(tab.entries.failure.value, null);
  assert.equal((await openTab()).games.all.value.length, 2);
});

test("with IndexedDB blocked the page works in memory, and says so at the first write", async () => {
  indexedDB.open = () => {
    throw new DOMException("", "SecurityError");
  };
  const tab = await openTab();
  assert.equal(tab.entries.failure.value, null);
  tab.games.save(game("a", "h8"));
  await tab.entries.flush();
  assert.deepEqual([tab.entries.failure.value, tab.games.all.value.length], ["blocked", 1]);
});

test("a damaged entry is set aside and a later release's is left alone", async () => {
  const tab = await openTab();
  await tab.entries.setAll([
    ["bad", "{"],
    ["new", entry(7, 2)],
  ]);
  const [bad, newer] = [tab.store.value("bad", 0), tab.store.value("new", 0)];
  assert.deepEqual([bad.value, newer.value], [0, 0]);
  bad.set(1);
  newer.set(1);
  await tab.entries.flush();
  assert.deepEqual([bad.value, newer.value], [1, 1]);
  assert.deepEqual([tab.entries.text("damaged:bad"), tab.entries.text("new")], ["{", entry(7, 2)]);
  assert.deepEqual(tab.store.flaws.value, ["damaged", "newer"]);
});

test("a file that a restore brings waits beside ours until its owner merges it", async () => {
  const there = await openTab();
  await there.store.file("book").write(Uint8Array.of(1, 255));
  const backup = await there.backup();
  newBrowser();
  const here = await openTab();
  const book = here.store.file("book");
  await book.write(Uint8Array.of(2));
  assert.equal(book.changes.value, 0);
  await here.restore(backup);
  assert.equal(book.changes.value, 1);
  for (let times = 0; times < 2; times++)
    await book.absorb((copy) =>
      book.update(async (ours) => Uint8Array.of(...(ours ?? []), ...copy)),
    );
  assert.deepEqual([...((await (await openTab()).store.file("book").read()) ?? [])], [2, 1, 255]);
});

test("a full localStorage gives up what has been copied, so that the journal has room", async () => {
  const old = entry("x".repeat(5000));
  newBrowser({ "gomoku@/app/ learn-bot": old });
  limits.localStorage = old.length;
  const tab = await openTab();
  disk.hangs();
  tab.games.save(game("a", "h8"));
  disk.works();
  const next = await openTab();
  assert.deepEqual([next.games.all.value.length, next.entries.text("learn-bot")], [1, old]);
});

test("a stale copy of a game never replaces a later stage", async () => {
  const [one, two] = [await openTab(), await openTab()];
  const early = one.games.save(game("a", "h8"));
  await until(() => two.games.get("a"));
  const finished = one.games.save({ ...early, actions: ["h8", "white-resigns"], result: "black" });
  await until(() => two.games.get("a")?.result);

  two.games.restore(early);
  assert.deepEqual(two.games.all.value, [finished]);
  const fork = two.games.save({ ...early, actions: ["h8", "i9"] });
  assert.deepEqual([fork.id === "a", fork.rated, two.games.get("a")], [false, false, finished]);
  const removed = two.games.remove("a");
  await until(() => !one.games.get("a"));
  assert.ok(removed);
  two.games.restore(removed);
  assert.deepEqual(two.games.get("a"), finished);
});
