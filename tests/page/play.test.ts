import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { mock, test } from "node:test";
import { loadTexts } from "../../static/i18n/text.ts";
import { linkPosition, linkTo, positionParams, readLink } from "../../static/model/link.ts";
import { question } from "../../static/model/notices.ts";
import { chooseSearcher, hint, resign, undo } from "../../static/model/play/asking.ts";
import { noteSent, setOwnName } from "../../static/model/play/friend.ts";
import { ladder, newStars, nextLevel } from "../../static/model/play/ladder.ts";
import { gameFromLink, gameParams } from "../../static/model/play/links.ts";
import { arrive, startGame, startPlay } from "../../static/model/play/opening.ts";
import { play, travel } from "../../static/model/play/session.ts";
import { type Setup, setup } from "../../static/model/play/setup.ts";
import { game, helps, humanTurn, over, settled } from "../../static/model/play/state.ts";
import { timeLeft } from "../../static/model/play/stopwatch.ts";
import { setPreferences } from "../../static/model/preferences.ts";
import { ratingChange } from "../../static/model/train/rating.ts";
import { type Game, games, outcomeOf } from "../../static/storage/games.ts";
import { until } from "./engine.ts";

await loadTexts("common", "game", "play", "search");
setPreferences({ pace: "instant" });
startPlay();

const FIRST_VISIT = setup.value;
const ours = () => until(() => settled.value && (humanTurn.value || over.value));

async function start(chosen: Partial<Setup>, ...points: string[]) {
  startGame({ ...FIRST_VISIT, ...chosen });
  await ours();
  for (const point of points) {
    play(point);
    await (chosen.players === "friend" ? until(() => settled.value) : ours());
  }
}

async function answering(yes: boolean, action: () => Promise<void>) {
  const done = action();
  assert.ok(question.value, "it did not ask");
  question.value.answer(yes);
  await done;
  await until(() => settled.value);
}

function readAgain(params: Record<string, string>): Game {
  const link = new URLSearchParams(params);
  return gameFromLink(linkPosition(link) ?? assert.fail(), link, FIRST_VISIT.computers);
}

test("links are read and written as Python does: tests/records has the same cases", () => {
  const cases = JSON.parse(readFileSync("tests/data/released/links.json", "utf8"));
  assert.ok(cases.length);
  for (const { link, position } of cases) {
    assert.deepEqual(linkPosition(readLink(`http://localhost/${link}`)), position);
    assert.equal(new URL(linkTo(positionParams(position))).hash, link.replace(/&first=black$/, ""));
  }
});

test("saved games earn stars, and watching the engine spoils only the third", async () => {
  await start({ colour: "white" });
  const base = { ...game.value, saved: 0, players: [{ algorithm: "level-3" }, null] };
  const save = (id: string, more: Partial<Game>) => games.save({ ...base, id, ...more });
  const rung = () => ladder.value[2];
  save("lost", { result: "black", help: [] });
  save("from a link", { result: "white", help: ["position"] });
  assert.deepEqual([rung().win, rung().loss, rung().stars.size], [0, 1, 0]);
  const watched = save("watched", { result: "white", help: ["engine"] });
  assert.deepEqual([newStars(watched), nextLevel(watched)], [["win", "white"], "level-4"]);
  await new Promise((resolve) => setTimeout(resolve, 3));
  assert.deepEqual(newStars(save("alone", { result: "white", help: [] })), ["alone"]);
  assert.deepEqual([rung().win, rung().stars.size], [2, 3]);
});

test("a rated game asks before help unrates it, and leaves engine help as it was", async () => {
  await start({ rated: true }, "h8");
  assert.equal(helps.value, false);
  await answering(false, undo);
  await answering(false, hint);
  assert.deepEqual([game.value.rated, game.value.actions.length], [true, 2]);
  await answering(true, resign);
  const change = await ratingChange(game.value.id);
  assert.ok(change && change.after < change.before);
  assert.equal(helps.value, true);

  await start({ rated: true }, "h8");
  await answering(true, undo);
  assert.deepEqual([game.value.rated, game.value.actions], [false, []]);
});

test("a finished game keeps its opponent when the searcher is switched", async () => {
  await start({}, "h8");
  await answering(true, resign);
  chooseSearcher("alphabeta");
  assert.deepEqual(games.get(game.value.id)?.players, [null, { algorithm: "level-5" }]);
});

test("a shared game has the player's seat, so that a win opens as a win", async () => {
  arrive({
    link: new URLSearchParams("moves=h8a1i8a3j8a5k8a7l8&seat=0"),
    position: linkPosition(new URLSearchParams("moves=h8a1i8a3j8a5k8a7l8")) ?? undefined,
  });
  await until(() => settled.value && over.value);
  assert.equal(outcomeOf({ ...readAgain(gameParams(game.value, true)), result: "black" }), "win");
});

test("undo and redo give no time back", async () => {
  await start({ players: "humans", clock: { base: 600, increment: 0 } }, "h8", "i9");
  const now = Date.now();
  const clock = mock.method(Date, "now", () => now + 100_000);
  for (const step of [-1, 1] as const) {
    travel(step);
    await ours();
  }
  assert.equal(game.value.actions.length, 2);
  assert.ok(Number(timeLeft(0)) <= 500);
  clock.mock.restore();
  await start({ players: "humans" });
});

test("a friend's link seats its reader alike in any browser, and a sent move is not undone unasked", async () => {
  await start({ players: "friend" }, "h8");
  setOwnName("Ann");
  const theirs = readAgain(gameParams(game.value, true));
  assert.deepEqual([theirs.friend?.seat, theirs.names?.[0]], [1, "Ann"]);
  assert.equal(readAgain(gameParams(theirs)).friend?.seat, 1);
  noteSent();
  await answering(false, undo);
  assert.deepEqual(game.value.actions, ["h8"]);
});
