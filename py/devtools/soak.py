"""`python build.py soak`: many computer games and then a long analysis, all in one page."""

from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from devtools.chromium import launch
from devtools.visitor import ONE_CORE, wait_for, watch_worker, worker_megabytes
from gomoku.site.programs import say
from gomoku.site.serve import SiteServer

MOST_MEGABYTES = 256

_RULES = ("freestyle", "standard", "renju")
_OPPONENTS = ("mcts", "alphabeta", "mcts", "classic-uct")
_SECONDS_A_MOVE = 0.1
_SAMPLES = 10


def soak(site: Path, games: int, minutes: float) -> int:
    problems: list[str] = []
    with (
        SiteServer(site).running() as url,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        page = browser.new_page(locale="en-GB")
        page.set_default_timeout(300_000)
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", lambda m: problems.append(m.text) if m.type == "error" else None)
        watch_worker(page)
        page.add_init_script(ONE_CORE)
        page.goto(url)
        wait_for(page, "watched.at.ready")
        page.click("#settings")
        page.check("dialog input[value=instant]", force=True)
        page.keyboard.press("Escape")
        for number in range(1, games + 1):
            _play(page, number)
            if number % max(games // _SAMPLES, 1) == 0:
                _sample(page, f"game {number}")
        page.evaluate("location.hash = 'view=analyse&moves=h8i9'")
        for step in range(1, _SAMPLES + 1):
            page.wait_for_timeout(minutes * 60_000 / _SAMPLES)
            _sample(page, f"{minutes * step / _SAMPLES:g} min")
        if page.get_attribute("body", "data-engine") != "thinking":
            problems.append("the analysis ended early")
        if page.evaluate("watched.workers") > 1:
            problems.append("the worker was restarted")
        if page.evaluate("'error' in watched.at"):
            problems.append("the engine answered a request with an error")
        if worker_megabytes(page) > MOST_MEGABYTES:
            problems.append(f"the worker grew past {MOST_MEGABYTES} MB")
    say("\n".join(f"error: {problem}" for problem in problems) or "No errors")
    return 1 if problems else 0


def _play(page: Page, number: int) -> None:
    page.click("#new-game")
    page.select_option("#players", "computers")
    algorithms = ("alphabeta", _OPPONENTS[number % len(_OPPONENTS)])
    for fields, algorithm in zip(page.locator(".computer").all(), algorithms, strict=True):
        for place, value in enumerate(("custom", algorithm, str(_SECONDS_A_MOVE))):
            fields.locator("select").nth(place).select_option(value)
    page.evaluate("document.getElementById('new-more').open = true")
    page.check(f"dialog input[value={_RULES[number % len(_RULES)]}]", force=True)
    page.click("#start")
    page.wait_for_selector("#ending")


def _sample(page: Page, when: str) -> None:
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    heap = tools.send("Runtime.getHeapUsage")["usedSize"] / 2**20
    nodes = tools.send("Memory.getDOMCounters")["nodes"]
    tools.detach()
    worker = worker_megabytes(page)
    say(f"{when:>10}: worker {worker:4.0f} MB, page {heap:5.1f} MB, {nodes:5} DOM nodes")
