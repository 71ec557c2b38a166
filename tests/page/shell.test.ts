import assert from "node:assert/strict";
import { test } from "node:test";
import { emptyPosition } from "../../static/board/position.ts";
import { playPosition } from "../../static/model/current-game.ts";
import { engine, engineActivity, thinking } from "../../static/model/engine.ts";
import { addressOf, setLink, viewOf } from "../../static/model/navigation.ts";
import { confirm, fail, notices, notify, question } from "../../static/model/notices.ts";
import { until } from "./engine.ts";

test("the engine answers, and shows as thinking until every search is done", async () => {
  const ruling = await engine.request("play.position", { position: { moves: "h8" } });
  assert.equal(ruling.to_move, "white");
  const [first, second] = [thinking(), thinking()];
  first();
  first();
  assert.equal(engineActivity.value, "thinking");
  second();
  await until(() => engineActivity.value === "ready");
});

test("a view's address holds the game in Play unless it has moves of its own", () => {
  playPosition.value = { ...emptyPosition(), moves: "h8" };
  setLink("learn", { lesson: "mcts" });
  setLink("analyse", { moves: "a1" });
  assert.match(addressOf("learn"), /#moves=h8&size=15&rule=freestyle&lesson=mcts&view=learn$/);
  assert.match(addressOf("analyse"), /#moves=a1&view=analyse$/);
  assert.equal(viewOf(new URLSearchParams("view=analyse&puzzle=1")), "train");
  assert.equal(viewOf(new URLSearchParams("view=constructor")), "play");
});

test("a notice is shown once, and a cancelled request shows none", () => {
  notify(() => "twice");
  const close = notify(() => "twice");
  fail(new DOMException("", "AbortError"));
  assert.equal(notices.value.length, 1);
  close();
  assert.deepEqual(notices.value, []);
});

test("a second question answers the first with no", async () => {
  const asked = { title: () => "Sure?", yes: () => "Yes" };
  const answers = [confirm(asked), confirm(asked)];
  question.value?.answer(true);
  assert.deepEqual(await Promise.all(answers), [false, true]);
});
