// The fixtures are what the released pages stored after a visit to every view.

import assert from "node:assert/strict";
import { test } from "node:test";
import { decode } from "../../../static/storage/format.ts";
import { CONTENT, isStudy } from "../../../static/storage/study.ts";
import { disk, entry, fixture, newBrowser, openTab } from "./browser.ts";

const SITE = "/some/sub-path/";
const FIRST: Record<string, string> = fixture("released/browser.json").storage;
const SECOND: Record<string, string> = fixture("released/browser-2.json").storage;
const STORED = { FIRST, SECOND, ANALYSES: fixture("released/analyses.json").storage };

type Tab = Awaited<ReturnType<typeof openTab>>;

const nameOf = (key: string) => key.replace(/^gomoku(:|@\S* )/, "");

async function assertWhole({ entries, games, store }: Tab, stored: Record<string, string>) {
  for (const [key, text] of Object.entries(stored)) {
    const name = nameOf(key);
    const { data } = decode(name, text);
    assert.notEqual(data, undefined, name);
    assert.deepEqual(decode(name, String(await entries.load(name))).data, data, name);
    if (name.startsWith(CONTENT)) assert.ok(await store.load(name, isStudy), name);
    if (name.startsWith("game:"))
      assert.deepEqual(games.get(name.slice(5))?.actions, JSON.parse(text).data.actions);
  }
  assert.deepEqual(store.flaws.value, []);
}

for (const [release, stored] of Object.entries(STORED))
  test(`${release}: everything comes over whole, and is left where it was`, async () => {
    newBrowser(stored);
    await openTab(SITE);
    assert.deepEqual({ ...localStorage }, stored);
    for (const key of Object.keys(stored)) localStorage.removeItem(key);
    await assertWhole(await openTab(SITE), stored);
  });

test("a backup file of version 1 is restored whole, and adds nothing where it was made", async () => {
  const file = new Blob([JSON.stringify(fixture("released/backup-1.json"))]);
  const tab = await openTab();
  assert.deepEqual((await tab.restore(file)).skipped, []);
  await assertWhole(tab, SECOND);
  newBrowser(SECOND);
  const { added, differs } = await (await openTab(SITE)).restore(file);
  assert.deepEqual([added, differs], [0, []]);
});

test("old games are rated exactly where their release rated them", async () => {
  newBrowser({ ...FIRST, ...SECOND });
  const { games, store } = await openTab(SITE);
  assert.deepEqual(
    games.all.value.filter(({ rated }) => rated).map(({ id }) => id),
    Object.keys(store.value("training-games", {}).value),
  );
});

test("the first release's Swap2 game knows who holds which colour", async () => {
  newBrowser(FIRST);
  const game = (await openTab()).games.get("my3gzmsi-g99krw");
  assert.deepEqual([game?.opening, game?.colours], ["swap2", ["white", "black"]]);
});

test("a migration that is interrupted is repeated", async () => {
  newBrowser(SECOND);
  disk.isFullFor(/./);
  assert.equal((await openTab(SITE)).entries.failure.value, "full");
  disk.works();
  const tab = await openTab(SITE);
  await assertWhole(tab, SECOND);
  assert.equal(tab.games.all.value.length, 4);
});

test("what is deleted stays deleted, and what an old tab adds later still comes over", async () => {
  newBrowser(SECOND);
  const tab = await openTab(SITE);
  tab.games.remove("my95o774-1ru6zvq");
  await tab.entries.flush();
  const key = `gomoku@${SITE} game:my95ogz5-pgbwa4`;
  localStorage[key] = SECOND[key].replace('["h8"]', '["h8","i9"]');
  const { games } = await openTab(SITE);
  assert.equal(games.all.value.length, 3);
  assert.deepEqual(games.get("my95ogz5-pgbwa4")?.actions, ["h8", "i9"]);
});

test("a site takes its own entries, and those of the first release that it has not replaced", async () => {
  newBrowser({
    "gomoku:kept": entry(1),
    "gomoku:changed": entry(1),
    "gomoku:deleted": entry(1),
    "gomoku@/app/ changed": entry(2),
    "gomoku@/app/ deleted": "",
    "gomoku@/other/ foreign": entry(3),
    "gomoku@/app/ game:cut": "{",
  });
  const { store, entries } = await openTab();
  const values = ["kept", "changed", "deleted", "foreign"].map((it) => store.value(it, 0).value);
  assert.deepEqual(values, [1, 2, 0, 0]);
  assert.deepEqual([entries.text("damaged:game:cut"), store.flaws.value], ["{", ["damaged"]]);
});
