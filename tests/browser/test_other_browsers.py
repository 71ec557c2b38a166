"""A game, a reload and a review in a stock Firefox and in WebKit, the engine of every iPhone."""

import os
import subprocess
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from urllib.parse import parse_qs

import pytest
from selenium import webdriver

from devtools.other_browsers import firefox_programs, webkit_programs
from gomoku.game.game import Game
from gomoku.site.programs import BuildError

ROOT = Path(__file__).parents[2]
PATIENCE = 180  # seconds


@contextmanager
def firefox():
    browser, driver = firefox_programs(ROOT / "build")
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as started:
        yield started


@contextmanager
def webkit():
    browser, driver, xvfb = webkit_programs()
    options = webdriver.WebKitGTKOptions()
    options.binary_location = browser
    options.add_argument("--automation")
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1000x700x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = f":{screen.stdout.readline().strip()}"
            # A virtual screen has no graphics card to composite with.
            settings = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
            service = webdriver.WebKitGTKService(driver, env=os.environ | settings)
            with webdriver.WebKitGTK(options=options, service=service) as started:
                yield started
        finally:
            screen.terminate()


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    try:
        with request.param() as started:
            started.set_window_size(1000, 700)
            yield started
    except BuildError as error:
        pytest.skip(f"{request.param.__name__} was not tested: {error}")


def eventually(find):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def test_a_game_a_reload_and_a_review(driver, site):
    def evaluate(expression):
        return driver.execute_script(f"return {expression}")

    def shown(name):
        return eventually(
            lambda: [e for e in driver.find_elements("id", name) if e.is_displayed()]
        )[0]

    def game_after(moves):
        game = Game(parse_qs(evaluate("location.hash.slice(1)")).get("moves", [""])[0])
        idle = evaluate("document.body.dataset.engine") == "ready"
        return idle and len(game.moves) == moves and game

    driver.get(f"{site}#level=4&seed=1")
    game = eventually(lambda: game_after(0))
    while not game.is_over:
        # Black dots the top edge, and never threatens anything.
        point, board = game.legal_moves()[len(game.moves)], shown("board")
        offset = (round((each - 7) * board.size["width"] / 16) for each in point)
        actions = webdriver.ActionChains(driver, duration=0)
        actions.move_to_element_with_offset(board, *offset).click().perform()
        game = eventually(partial(game_after, len(game.moves) + 2))
        if len(game.moves) == 4:
            driver.refresh()
            assert eventually(partial(game_after, 4)).moves == game.moves
    assert game.winner == "white"
    # The page would have a notice up, had it fallen back on the interpreted engine.
    assert evaluate("document.getElementById('notices').textContent") == ""
    assert any(name.startswith("gomoku-snapshot") for name in evaluate("caches.keys()"))
    shown("review").click()
    assert eventually(lambda: "Black lost" in evaluate("document.body.innerText"))

    # A bot's sandbox rests on each browser's own rules for frames and workers.
    driver.execute_script("location.hash = 'view=learn&lesson=bot&time=0.2'")
    eventually(lambda: shown("bot-play").click() or True)
    assert eventually(lambda: "Newcomer (White)" in evaluate("document.body.innerText"))
