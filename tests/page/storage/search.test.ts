import assert from "node:assert/strict";
import { test } from "node:test";
import { type Query, searchGames } from "../../../static/storage/search.ts";
import { game } from "./browser.ts";

const renju = { size: 15, rule: "renju", black: "", white: "", first: "black" } as const;
const GAMES = [
  game("won", "h8 i8 i9", { result: "black", saved: 10 }),
  game("swapped", "h8 h9", { result: "black", colours: ["white", "black"], opening: "swap2" }),
  game("second", "g7", { result: "white", players: [{ algorithm: "mcts" }, null], saved: 20 }),
  game("pair", "a1", { result: "black", players: [null, null], start: renju, saved: 30 }),
  game("friend", "b2", {
    players: [null, null],
    friend: { key: "k", seat: 1, received: 0 },
    names: ["Ann", "小林"],
  }),
  game("blank", ""),
];

const CASES: [Query, string][] = [
  [{}, "won swapped second pair friend"],
  [{ opponent: "level-5" }, "won swapped"],
  [{ opponent: "humans" }, "pair"],
  [{ opponent: "friend", outcome: "unfinished" }, "friend"],
  [{ outcome: "win" }, "won second"],
  [{ outcome: "loss" }, "swapped"],
  [{ outcome: "black" }, "pair"],
  [{ rule: "renju" }, "pair"],
  [{ opening: "swap2" }, "swapped"],
  [{ opening: "D4" }, "won"],
  [{ from: 10, to: 20 }, "won second"],
  [{ text: " ＡＮＮ 林" }, "friend"],
  [{ text: "H8I8" }, "won"],
  [{ text: "shown-pair" }, "pair"],
];

for (const [query, ids] of CASES)
  test(`search for ${JSON.stringify(query)}`, () => {
    const found = searchGames(GAMES, query, ({ id }) => `shown-${id}`);
    assert.equal(found.map(({ id }) => id).join(" "), ids);
  });
