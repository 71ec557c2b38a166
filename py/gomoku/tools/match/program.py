"""A player that is another program, spoken to in the Gomocup protocol."""

import contextlib
import os
import queue
import re
import signal
import subprocess
import sys
import threading
from time import perf_counter, sleep
from typing import IO

from gomoku.game.game import Game
from gomoku.game.rules import Rule
from gomoku.tools.match.players import ForfeitError, Reply
from gomoku.tools.match.settings import Engine

START_SECONDS = 60.0
_EXIT_SECONDS = 0.5
_UNLIMITED = 2147483647
_RULE_CODES = {Rule.FREESTYLE: 0, Rule.STANDARD: 1, Rule.RENJU: 4}

_OK = re.compile("OK", re.IGNORECASE)
_MOVE = re.compile(r"(-?[0-9]{1,9}) *, *(-?[0-9]{1,9})")
_NODES = re.compile(r"^MESSAGE.*\b(?:nodes?|nd)[ =:]+([0-9]{1,18})([KMG]?)\b", re.IGNORECASE)
_SCALES = {"": 1, "K": 10**3, "M": 10**6, "G": 10**9}

_Lines = queue.SimpleQueue[str | None]  # None once the program has closed its output


class ProgramPlayer:
    def __init__(self, engine: Engine, tolerance: float) -> None:
        self._engine = engine
        self._patience = None if engine.limits.time is None else engine.limits.time + tolerance
        self._process: subprocess.Popen[bytes] | None = None
        self._lines = _Lines()
        self._knows_game = False
        self._nodes: int | None = None

    def begin(self, game: Game) -> None:
        if self._process is None:
            self._launch()
        sleep(self._engine.pause)
        self._send(f"START {game.size}")
        self._expect(_OK, START_SECONDS)
        self._send(*(f"INFO {key} {value}" for key, value in self._settings(game).items()))
        self._knows_game = False

    def move(self, game: Game, seed: int) -> Reply:
        if self._engine.send == "start" and self._knows_game:
            self.begin(game)
        sleep(self._engine.pause)
        request = self._request(game)
        self._nodes = None
        started = perf_counter()
        self._send(f"INFO time_left {_UNLIMITED}", *request)
        x, y = self._expect(_MOVE, self._patience).groups()
        self._knows_game = True
        return Reply((int(x), int(y)), perf_counter() - started, self._nodes)

    def close(self) -> None:
        process = self._process
        if process is None:
            return
        with contextlib.suppress(ForfeitError, subprocess.TimeoutExpired):
            self._send("END")
            process.wait(_EXIT_SECONDS)
        if process.poll() is None:
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)  # with whatever a wrapper script started
        process.wait()
        if process.stdin:
            with contextlib.suppress(OSError):
                process.stdin.close()
        self._process = None

    def _launch(self) -> None:
        # Its own session keeps Ctrl-C from the program, which would look like a crash.
        self._process = subprocess.Popen(
            self._engine.command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        self._lines = _Lines()
        arguments = (self._process.stdout, self._lines)
        threading.Thread(target=_read_lines, args=arguments, daemon=True).start()

    def _settings(self, game: Game) -> dict[str, object]:
        limits = self._engine.limits
        settings = {
            "rule": _RULE_CODES[game.rule],
            "timeout_match": 0,
            # Programs with node and depth limits read 0 as "no clock".
            "timeout_turn": round(1000 * (limits.time or 0)),
            "max_node": limits.nodes,
            "max_depth": limits.depth,
            **dict(self._engine.info),
        }
        return {key: value for key, value in settings.items() if value is not None}

    def _request(self, game: Game) -> list[str]:
        if not game.stones:
            return ["BEGIN"]
        if self._knows_game and self._engine.send == "turn":
            x, y = game.moves[-1]
            return [f"TURN {x},{y}"]
        owners = {game.to_move: 1, game.to_move.other: 2}
        return ["BOARD", *(f"{x},{y},{owners[c]}" for (x, y), c in game.stones.items()), "DONE"]

    def _send(self, *lines: str) -> None:
        assert self._process and self._process.stdin
        try:
            self._process.stdin.write("".join(f"{line}\r\n" for line in lines).encode())
            self._process.stdin.flush()
        except OSError:
            raise ForfeitError("crash", "the program exited") from None

    def _expect(self, reply: re.Pattern[str], seconds: float | None) -> re.Match[str]:
        """Wait for this reply, passing over banners and messages."""
        deadline = perf_counter() + (seconds or 0)
        last = ""
        while seconds is None or perf_counter() <= deadline:
            try:
                wait = None if seconds is None else max(0, deadline - perf_counter())
                line = self._lines.get(timeout=wait)
            except queue.Empty:
                break
            if line is None:
                raise ForfeitError("crash", "the program exited" + (last and f" after {last!r}"))
            if match := reply.fullmatch(line):
                return match
            if line.upper().startswith(("ERROR", "UNKNOWN")):
                raise ForfeitError("error", line[:200])
            if count := _NODES.search(line):
                self._nodes = int(count[1]) * _SCALES[count[2].upper()]
            last = line[:200] or last
        raise ForfeitError("time", f"no reply in {seconds:g} s")


def _read_lines(stream: IO[bytes], lines: _Lines) -> None:
    with open(stream.fileno(), encoding="utf-8", errors="replace", closefd=False) as text, stream:
        for line in text:
            lines.put(line.strip())
    lines.put(None)
