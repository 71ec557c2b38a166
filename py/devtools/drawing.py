"""`python build.py drawing`: how much showing a search slows it.

A level searches the same tree for the same seed, so its time is compared with engine help on
(reports made, sent and drawn) and off (none of that).
"""

from math import sqrt
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from devtools.chromium import launch
from devtools.visitor import play_and_await_reply, wait_for
from gomoku.players.levels import LEVELS
from gomoku.site.programs import say
from gomoku.site.serve import SiteServer

MOST_SLOWDOWN = 0.05

_LEVEL = len(LEVELS)  # a shorter search has a frame or two, and its time is mostly noise
_POSITIONS = (("h8i9", "j10"), ("h8h9", "j10"), ("h8i9j6h9", "g9"))
_WATCH = """
window.searched = { frames: 0 };
window.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    this.addEventListener("message", ({ data: { type, data } }) => {
      if (type === "progress") searched.frames++;
      if (type === "result" && data.report) searched.report = data.report;
    });
  }
};
"""


def measure_drawing(site: Path, pairs: int) -> int:
    ratios = []
    with (
        SiteServer(site).running() as url,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        page = browser.new_page(locale="en-GB", viewport={"width": 1440, "height": 900})
        page.set_default_timeout(300_000)
        page.add_init_script(_WATCH)
        page.goto(url)
        page.click("#settings")
        page.check("dialog input[value=instant]")
        page.keyboard.press("Escape")
        _search(page, 0, shown=True)  # builds the tables, and warms the browser's compiler
        for pair in range(pairs):
            # Either goes first in turn, so that a drift in speed favours neither.
            order = (True, False) if pair % 2 else (False, True)
            runs = {shown: _search(page, pair, shown=shown) for shown in order}
            (drawn, nodes, frames), (bare, bare_nodes, _) = runs[True], runs[False]
            if nodes != bare_nodes:
                say(f"error: {nodes} visits when shown, and {bare_nodes} when not")
                return 1
            ratios.append(drawn / bare)
            say(f"{nodes} visits: {drawn:.3f} s with {frames} frames, {bare:.3f} s with none")
    slowdown = median(ratios) - 1
    # The median's 95% interval, by ranks: the noise of a shared machine has long tails.
    ratios.sort()
    rank = max(0, int(pairs / 2 - sqrt(pairs)))
    interval = f"{ratios[rank] - 1:.1%} to {ratios[-1 - rank] - 1:.1%}"
    say(f"Drawing slows the search by {slowdown:.1%} (median; 95% interval {interval})")
    say(f"The limit is {MOST_SLOWDOWN:.0%}")
    return int(slowdown > MOST_SLOWDOWN)


def _search(page: Page, seed: int, *, shown: bool) -> tuple[float, int, int]:
    """The seconds, nodes and frames of one reply."""
    moves, point = _POSITIONS[seed % len(_POSITIONS)]
    page.set_checked("#help", shown)
    link = f"moves={moves}&level={_LEVEL}&seed={seed}"
    page.evaluate("link => { location.hash = link; searched.frames = 0; }", link)
    wait_for(page, "!location.hash.includes('seed') && document.body.dataset.engine === 'ready'")
    play_and_await_reply(page, point)
    searched = page.evaluate("searched")
    return searched["report"]["seconds"], searched["report"]["nodes"], searched["frames"]
