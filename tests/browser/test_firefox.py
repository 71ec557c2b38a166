"""One whole game in a stock Firefox. Playwright cannot drive that, so this speaks Marionette."""

import json
import os
import shutil
import socket
import subprocess
import time
from urllib.parse import parse_qs

import pytest

from gomoku.game.game import Game
from gomoku.tools.site.chromium import install_from_debian

PATIENCE = 180  # seconds
PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "intl.accept_languages": "en"}


class Marionette:
    """Firefox's own remote control: JSON messages, each after its length and a colon."""

    def __init__(self, stream):
        self._stream = stream
        self._receive()
        self.call("NewSession")

    def call(self, command, **params):
        body = json.dumps([0, 1, f"WebDriver:{command}", params]).encode()
        self._stream.write(b"%d:%s" % (len(body), body))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert error is None
        return result

    def evaluate(self, expression):
        return self.call("ExecuteScript", script=f"return {expression}", args=[])["value"]

    def click(self, x, y):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.call("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def _receive(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))


def eventually(find):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


@pytest.fixture
def firefox(tmp_path):
    names = [os.environ.get("GOMOKU_FIREFOX", "firefox-esr"), "firefox"]
    path = next(filter(None, map(shutil.which, names)), None) or install_from_debian("firefox-esr")
    if not path:
        pytest.skip("FIREFOX WAS NOT TESTED: put it on PATH or set GOMOKU_FIREFOX")
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in PREFERENCES.items()]
    (tmp_path / "user.js").write_text("\n".join(lines))
    command = [path, "--headless", "--marionette", "--no-remote", "--profile", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port_file = tmp_path / "MarionetteActivePort"
            port = int(eventually(lambda: port_file.exists() and port_file.read_text()))
            with socket.create_connection(("127.0.0.1", port), PATIENCE) as connection:
                yield Marionette(connection.makefile("rwb"))
        finally:
            process.terminate()


def test_the_compiled_engine_wins_a_game(firefox, site):
    def game_after(moves):
        link = parse_qs(firefox.evaluate("location.hash.slice(1)"))
        game = Game(link.get("moves", [""])[0])
        idle = firefox.evaluate("document.body.dataset.engine") == "ready"
        return idle and len(game.moves) == moves and game

    firefox.call("Navigate", url=f"{site}#level=4&seed=1")
    game = eventually(lambda: game_after(0))
    while not game.is_over:
        # Black dots the top edge, and never threatens anything.
        x, y = game.legal_moves()[len(game.moves)]
        box = firefox.evaluate("document.getElementById('board').getBoundingClientRect().toJSON()")
        cell = box["width"] / (game.size + 1)
        firefox.click(box["x"] + (x + 1) * cell, box["y"] + (y + 1) * cell)
        wanted = len(game.moves) + 2
        game = eventually(lambda: game_after(wanted))  # noqa: B023
    assert game.winner == "white"
    assert firefox.evaluate("document.getElementById('result').hidden") is False
    # The page would have a notice up, had it fallen back on the interpreted engine.
    assert firefox.evaluate("document.getElementById('notices').textContent") == ""
