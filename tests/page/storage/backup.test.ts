import assert from "node:assert/strict";
import { test } from "node:test";
import { MAX_BYTES, restoreBackup } from "../../../static/storage/backup.ts";
import type { Game } from "../../../static/storage/games.ts";
import { entry, game, newBrowser, openTab } from "./browser.ts";

const file = (entries: object, version = 1) =>
  new Blob([JSON.stringify({ format: "gomoku-backup", version, entries })]);

const backupOf = (...games: Game[]) =>
  file(Object.fromEntries(games.map((each) => [`game:${each.id}`, entry(each, 3)])));

const lines = (games: readonly Game[]) =>
  games.map(({ actions, rated }) => `${actions.join(" ")}${rated ? " rated" : ""}`).sort();

test("the longer stage of a game wins, from either side, and there is no duplicate", async () => {
  const tab = await openTab();
  tab.games.save(game("a", "h8"));
  tab.games.save(game("b", "g7 g8 g9"));
  const backup = backupOf(game("a", "h8 i9"), game("b", "g7"), game("c", "a1"));
  assert.deepEqual([(await tab.restore(backup)).added, (await tab.restore(backup)).added], [2, 0]);
  assert.deepEqual(lines(tab.games.all.value), ["a1 rated", "g7 g8 g9 rated", "h8 i9 rated"]);
});

test("a line that was taken back does not return as another game", async () => {
  const tab = await openTab();
  const before = tab.games.save(game("a", "h8 i9"));
  tab.games.save({ ...before, actions: ["h8", "j10"] });
  assert.equal((await tab.restore(backupOf(before))).added, 0);
});

test("a game that went two ways is kept twice and counts once, to and fro", async () => {
  const here = await openTab("/here/");
  const there = await openTab("/there/");
  here.games.save(game("a", "h8 i9"));
  there.games.save(game("a", "h8 j10"));
  for (let rounds = 0; rounds < 2; rounds++) {
    await here.restore(await there.backup());
    await there.restore(await here.backup());
  }
  assert.deepEqual(lines(here.games.all.value), ["h8 i9 rated", "h8 j10"]);
  assert.deepEqual(lines(there.games.all.value), ["h8 i9", "h8 j10 rated"]);
});

test("a copy in a backup of version 1 is known for the same game", async () => {
  const tab = await openTab();
  const id = "my3gzh3n-1o2uzzq";
  const result = { time: 1, level: "level-5", score: 1 };
  tab.games.save(game(id, "h8 i9"));
  tab.store.value("training-games", {}).set({ [id]: result });
  await tab.restore(
    file({
      [`game:${id}-k3j`]: entry(game(`${id}-k3j`, "h8 i9"), 3),
      "training-games": entry({ [`${id}-k3j`]: result }),
    }),
  );
  assert.equal(tab.games.all.value.length, 1);
  assert.deepEqual(tab.store.value("training-games", {}).value, { [id]: result });
});

test("bad records are skipped by name, and the rest is restored", async () => {
  const tab = await openTab();
  const { added, skipped } = await tab.restore(
    file({
      "game:good": entry(game("good", "h8"), 3),
      "game:cut": entry(game("cut", "h8"), 3).slice(0, -9),
      "game:off": entry(game("off", "z9"), 3),
      "game:later": entry(game("later", "h8"), 99),
      "analysis:empty": entry({ records: [], reviews: [] }, 2),
      puzzles: 5,
    }),
  );
  assert.equal(added, 1);
  assert.deepEqual(skipped, ["analysis:empty", "game:cut", "game:later", "game:off", "puzzles"]);
  assert.deepEqual(tab.entries.names(), ["game:good"]);
});

test("a value gains what it lacks, and a changed thing comes as a copy", async () => {
  const tab = await openTab();
  const puzzles = tab.store.value<object>("puzzles", {});
  const bots = tab.store.table<string>("bot");
  puzzles.set({ current: "x", solved: { x: "alone" } });
  bots.put("a", "ours");
  const backup = file({
    puzzles: entry({ current: "y", solved: { y: "helped" } }),
    "bot:a": entry("theirs"),
  });
  for (const added of [1, 0]) {
    const restored = await tab.restore(backup);
    assert.deepEqual([restored.added, restored.differs], [added, ["puzzles"]]);
    assert.deepEqual(puzzles.value, { current: "x", solved: { x: "alone", y: "helped" } });
    assert.deepEqual([...bots.all.value.values()], ["ours", "theirs"]);
  }
});

test("a study of several megabytes goes through a backup, beside a changed one", async () => {
  const study = (comment: string) =>
    entry({ records: [{ size: 15, rule: "renju", nodes: [{ comment }] }], reviews: [] }, 2);
  const large = study("長".repeat(6_000_000));
  const there = await openTab();
  await there.entries.setAll([["analysis:a", large]]);
  const backup = await there.backup();
  newBrowser();
  const here = await openTab();
  here.entries.set("analysis:a", study("ours"));
  assert.deepEqual(
    [(await here.restore(backup)).added, (await here.restore(backup)).added],
    [1, 0],
  );
  const { entries } = await openTab();
  const contents = await Promise.all(entries.names("analysis:").map((name) => entries.load(name)));
  assert.ok(contents[0] === study("ours") && contents[1] === large);
  assert.match(entries.text(entries.names("analysis-label:")[0]) ?? "", /"copy":"restored"/);
});

test("what is not a backup is refused whole", async () => {
  const { entries } = await openTab();
  const cases: [Blob, string][] = [
    [new Blob([]), "unreadable"],
    [new Blob(["(;GM[4])"]), "unreadable"],
    [backupOf(game("a", "h8")).slice(0, -2), "unreadable"],
    [file({}, 3), "newer"],
    [{ size: MAX_BYTES + 1 } as Blob, "too_large"],
  ];
  for (const [blob, refusal] of cases) assert.equal(await restoreBackup(entries, blob), refusal);
  assert.deepEqual(entries.names(), []);
});
