"""A match in Chromium between two workers, as the page joins them, and one."""

from itertools import chain
from pathlib import Path
from statistics import fmean

from playwright.sync_api import Page

from devtools.page_speeds import visiting
from gomoku.arena.match.statistics import score_interval
from gomoku.game.game import Game
from gomoku.game.points import join_names
from gomoku.game.rules import Colour
from gomoku.site.programs import node_program, run, say

SECONDS, DRAW_AFTER = 0.2, 150

_START = """async (algorithm) => {
  const { EngineClient } = await import("./engine.js");
  const [alone, leader, spare] = [0, 1, 2].map(() => new EngineClient());
  const params = { position: { moves: "h8" }, algorithm, limits: { time: 1 } };
  for (const worker of [alone, leader, spare]) await worker.request("play.search", params);
  window.think = ([moves, time, isHelped]) => {
    const params = { position: { moves }, algorithm, limits: { time } };
    if (!isHelped) return alone.request("play.search", params);
    const search = (team) => leader.request("play.search", { ...params, team });
    return Team.searchWith(leader, () => [spare], algorithm, search);
  };
}"""


def play_workers(root: Path, site: Path, algorithm: str, pairs: int) -> int:
    openings = (root / "tests/data/match_openings.txt").read_text(encoding="utf-8").split()
    bundle = ["exec", "--", "esbuild", "static/engine/team.ts", "--bundle", "--global-name=Team"]
    script = run("bundle the team", node_program("npm"), *bundle, cwd=root)
    scores = []
    with visiting(site) as (browser, url):
        page = browser.new_page()
        page.route(url, lambda route: route.fulfill(body="", content_type="text/html"))
        page.goto(url)
        page.add_script_tag(content=script)
        page.evaluate(_START, algorithm)
        for opening in openings[:pairs]:
            scores.append([_play(page, Game(opening), colour) for colour in Colour])
            games, (low, high) = list(chain(*scores)), score_interval(scores)
            tally = ", ".join(str(games.count(points)) for points in (1, 0.5, 0))
            say(f"Won, drawn, lost: {tally}. {fmean(games):.1%} ({low:.0%} to {high:.0%})")
    return 0


def _play(page: Page, game: Game, helped: Colour) -> float:
    """The two workers' score. A proof ends the game."""
    while not game.is_over and len(game.moves) < DRAW_AFTER:
        is_helped = game.to_move is helped
        task = [join_names(game.moves, game.size), SECONDS, is_helped]
        report = page.evaluate("(task) => think(task)", task)
        if report["proven"]:
            return float((report["proven"] > 0) is is_helped)
        game.play(report["move"])
    return 0.5 if game.winner is None else float(game.winner is helped)
