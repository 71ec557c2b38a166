"""Measurements of the page as a visitor uses it: a long list of games, self-play and a review."""

import json
import random
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from time import perf_counter

from playwright.sync_api import Browser, FilePayload, Page, sync_playwright

from devtools.chromium import launch
from devtools.visitor import ONE_CORE, wait_for
from gomoku.game.points import point_name
from gomoku.site.programs import say
from gomoku.site.serve import SiteServer

MOST_LIST_MS = 300
LEAST_SCORE, MOST_TRAINING_SECONDS = 0.75, 180

_TIME_THE_LIST = """async () => {
  const started = performance.now();
  document.getElementById("games").click();
  while (!document.querySelector(".saved-game")) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - started;
}"""
# From self-play. The first is lost early, which leaves a second worker the least to do.
_REVIEWED = (
    "h7g7f9g6d2f7e9g8g9h9e6f6e5e8d9c9f8i10j11i9h10i11e7d6"
    "i8j10h8k9l8j6e3e4g5h5i4j9l9f4i6l7i5i7h11j8j7l10m11h6",
    "b1a3a2b4a4b5e7e6f5f7d5g5d6d4e4d3f3c6b6c3c7e3b3f2e2h6f4e5f6h5h7"
    "i5d8e9f8g9g8e8d9d7f9i6i4j4g2h1k3j6h4g4e10d11c9b10g6i8j5i7i9h8f10k5",
)


@contextmanager
def visiting(site: Path) -> Iterator[tuple[Browser, str]]:
    with (
        SiteServer(site).running() as url,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        say(f"Chromium {browser.version}")
        yield browser, url


def _new_page(browser: Browser) -> Page:
    page = browser.new_page(locale="en-GB", service_workers="block")
    page.set_default_timeout(600_000)
    return page


def measure_game_list(site: Path, count: int) -> int:
    file = json.dumps({"format": "gomoku-backup", "version": 1, "entries": dict(_games(count))})
    with visiting(site) as (browser, url):
        page = _new_page(browser)
        page.goto(url)
        page.click("#settings")
        chosen = FilePayload(name="games.json", mimeType="application/json", buffer=file.encode())
        page.set_input_files("#backup-file", chosen)
        page.wait_for_selector("#restored p")
        times, starts = [], []
        for _ in range(5):
            page.reload()
            starts.append(wait_for(page, "document.getElementById('board') && performance.now()"))
            page.wait_for_selector("body[data-engine=ready]")
            times.append(page.evaluate(_TIME_THE_LIST))
        say(f"{page.inner_text('#games-count')}: the list shows in {median(times):.0f} ms,")
        say(f"and the board {median(starts):.0f} ms after a reload (medians of 5)")
    return int(median(times) > MOST_LIST_MS)


def _games(count: int) -> Iterator[tuple[str, str]]:
    """As the first release stored them. The list does not judge their moves."""
    dice = random.Random(1)
    points = [point_name((x, y), 15) for x in range(15) for y in range(15)]
    for number in range(count):
        game = {
            "id": f"g{number}",
            "start": {"size": 15, "rule": "freestyle", "black": "", "white": "", "first": "black"},
            "players": [None, {"algorithm": f"level-{dice.randint(1, 12)}"}],
            "actions": dice.sample(points, dice.randint(20, 60)),
            "saved": 1_700_000_000_000 + number * 3_600_000,
        }
        rest = {"swap2": False, "undone": [], "seed": 1, "result": None, "seat": 0}
        yield f"game:g{number}", json.dumps({"version": 1, "data": game | rest})


def measure_self_play(site: Path) -> int:
    """The lesson's own test: its last rounds' games against the untrained network."""
    failed = 0
    with visiting(site) as (browser, url):
        for seed in range(1, 6):
            with _new_page(browser) as page:
                page.goto(f"{url}#view=learn&lesson=zero&seed={seed}")
                page.wait_for_selector("body[data-engine=ready]")
                page.click("#learn-zero .primary")
                started = perf_counter()
                page.wait_for_selector("#learn-zero[data-done=true]")
                seconds = perf_counter() - started
                points, games = map(float, page.inner_text(".readout >> dd >> nth=1").split("/"))
            say(f"Seed {seed}: {points:g} of {games:g} ({points / games:.0%}) in {seconds:.0f} s")
            failed += points / games < LEAST_SCORE or seconds > MOST_TRAINING_SECONDS
    return int(failed > 0)


def measure_review(site: Path, runs: int) -> int:
    with visiting(site) as (browser, url):
        for moves in _REVIEWED:
            alone, helped = (
                median(_review(browser, url, moves, alone=alone) for _ in range(max(runs, 1)))
                for alone in (True, False)
            )
            say(f"Alone {alone:.1f} s, with spares {helped:.1f} s: {alone / helped:.2f} times")
    return 0


def _review(browser: Browser, url: str, moves: str, *, alone: bool) -> float:
    with _new_page(browser) as page:
        if alone:
            page.add_init_script(ONE_CORE)
        page.goto(f"{url}#view=analyse&mode=review&moves={moves}")
        page.wait_for_selector("#review-cancel")
        started = perf_counter()
        page.wait_for_selector("#review-summary")
        return perf_counter() - started
