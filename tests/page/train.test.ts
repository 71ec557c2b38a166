import assert from "node:assert/strict";
import { test } from "node:test";
import {
  dailyPuzzle,
  days,
  doneToday,
  noteDone,
  streak,
  today,
} from "../../static/model/train/daily.ts";
import { ratedResults, ratingChange } from "../../static/model/train/rating.ts";
import { restoreBackup } from "../../static/storage/backup.ts";
import { store } from "../../static/storage/storage.ts";
import "./engine.ts";

test("the daily puzzle suits the rule, and a streak stands until a day is missed", async () => {
  const { signal } = new AbortController();
  const puzzle = await dailyPuzzle("renju", signal);
  assert.equal(puzzle.exercise.position.rule, "renju");
  assert.equal((await dailyPuzzle("renju", signal)).exercise.id, puzzle.exercise.id);
  for (const date of ["2020-02-26", "2020-02-28", "2020-02-29"]) {
    today.value = date;
    days.add({ [date]: { puzzle: puzzle.exercise.id, rule: "renju" } });
    noteDone(date);
  }
  const on = (date: string) => {
    today.value = date;
    return [streak.value, doneToday.value];
  };
  assert.deepEqual(on("2020-02-29"), [2, true]);
  assert.deepEqual(on("2020-03-01"), [2, false]);
  assert.deepEqual(on("2020-03-02"), [0, false]);
});

test("a rating's change follows a restored backup at once", async () => {
  const restore = (ids: number[]) => {
    const data = Object.fromEntries(
      ids.map((id) => [`game-${id}`, { time: id, level: "level-5", score: 1 }]),
    );
    const entries = { "training-games": JSON.stringify({ version: 1, data }) };
    const file = JSON.stringify({ format: "gomoku-backup", version: 1, entries });
    return restoreBackup(store.entries, new Blob([file]));
  };
  const gain = async () => {
    const { before, after } = (await ratingChange("game-99")) ?? assert.fail();
    return after - before;
  };
  await restore([99]);
  const alone = await gain();
  await restore(Array.from({ length: 30 }, (_, i) => i + 1));
  assert.equal(ratedResults.value.length, 31);
  assert.ok(alone > 100 && (await gain()) < 30);
});
