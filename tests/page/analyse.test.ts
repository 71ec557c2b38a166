import assert from "node:assert/strict";
import { test } from "node:test";
import { gradeOf } from "../../static/board/grades.ts";
import type { Candidate } from "../../static/board/types.ts";
import { EngineClient } from "../../static/engine/client.ts";
import { searchWith } from "../../static/engine/team.ts";
import { reviewWith } from "../../static/model/analyse/reviewer.ts";
import { engine } from "../../static/model/engine.ts";
import { spawnPython } from "./engine.ts";

test("colours rank moves in even, won and lost positions", () => {
  const positions = [
    [0.5, 0.46, 0.35, 0.1],
    [0.99, 0.988, 0.98, 0.9],
    [0.05, 0.045, 0.025, 0.008],
    [-9, -8, -4, -1],
  ];
  for (const values of positions) {
    const moves = values.map(
      (value) => ({ win_rate: Math.max(value, 0), proven: value < 0 ? value : null }) as Candidate,
    );
    const grades = moves.map((move) => gradeOf(move, moves[0]));
    assert.deepEqual(grades, ["best", "close", "worse", "bad"]);
  }
});

test("a second worker shares a review and changes no verdict", async (context) => {
  const spare = new EngineClient({ spawn: spawnPython });
  context.after(() => spare.terminate());
  await spare.request("play.position", { position: {} });
  const asked = context.mock.method(spare, "request");
  const text = "g2e5f2e3h3e4e2h2g3h4g4g5f5e6e7i6f6f4d2c2j5i7h6i4";
  const [record] = (await engine.request("files.read", { text })).records;
  const review = (...spares: EngineClient[]) =>
    reviewWith(
      () => spares,
      { record, readings: {}, limits: { nodes: 600 } },
      new AbortController().signal,
    );
  const helped = await review(spare);
  assert.ok(asked.mock.callCount() > 0);
  assert.equal(helped.moves.length, 24);
  assert.deepEqual(helped, await review());
});

test("a second worker adds to a search, which outlives it", async (context) => {
  const spare = new EngineClient({ spawn: spawnPython });
  context.after(() => spare.terminate());
  await spare.request("play.position", { position: {} });
  const params = { position: { moves: "f3h6h1e2g7" }, algorithm: "mcts", limits: { nodes: 1e5 } };
  const search = (onProgress = () => {}) =>
    searchWith(
      engine,
      () => [spare],
      "mcts",
      (team) => engine.request("play.search", { ...params, team }, { onProgress }),
    );
  assert.ok((await search()).nodes > 1e5);
  assert.ok((await search(() => spare.terminate())).nodes >= 1e5);
});
