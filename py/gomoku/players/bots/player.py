"""A bot's file as a player. It gets a process of its own, so its faults end only that."""

import json
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from time import perf_counter
from typing import IO, Any

from gomoku.game.describe import position_json
from gomoku.game.errors import GomokuError
from gomoku.game.game import Game
from gomoku.game.match import Match
from gomoku.game.points import point_name, to_point
from gomoku.players.bots.bot import Code, Rated, Thought
from gomoku.players.bots.confinement import confined_command, trusted_command
from gomoku.players.bots.host import WHERE
from gomoku.players.bots.searcher import BotSearcher
from gomoku.players.child import Child
from gomoku.players.decisions import Budget, Decision, ForfeitError, Steps
from gomoku.players.player import SearchingPlayer

LOAD_SECONDS = 20.0
LONGEST_MOVE = 10.0  # seconds, where no time is set: an endless loop must end
_LOG_BYTES = 4096  # of what is printed during a move, the end is kept
_LAST_WORDS = 0.5  # seconds

# By an error's code. Any other is about the move itself, which is then illegal.
_CAUSES = {
    **dict.fromkeys(("bot_failed", "no_choose", "bad_candidate"), "error"),
    "bot_late": "time",
    "bot_died": "crash",
    "forbidden": "forbidden",
}

_NONSENSE = (GomokuError, ValueError, TypeError, LookupError, OverflowError, RecursionError)

Log = Callable[[list[str]], object]  # is given the lines that were printed


class BotError(GomokuError, ForfeitError):
    """A referee takes it as a forfeit, and a protocol as an error to report."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.cause = _CAUSES.get(code, "illegal")


class BotPlayer(SearchingPlayer):
    """`tolerance` is how late it may be."""

    def __init__(self, code: Code, tolerance: float, log: Log, *, trusted: bool = False) -> None:
        command = trusted_command() if trusted else confined_command(Path(code.filename))
        self._process, self._tolerance = _Process(code, command, log), tolerance
        super().__init__(_RemoteSearcher(self._process))

    def move(self, match: Match, budget: Budget) -> Steps[Decision]:
        time, left = budget.limits.time, match.time_left(match.running_clock)
        time = LONGEST_MOVE if time is None else time
        self.searcher.prepare(match.game)
        # A plain function is not told its share of a clock, so it may use all that is left.
        self._process.allow(time + self._tolerance if left is None else left)
        try:
            limits = replace(budget.limits, time=time)
            return (yield from super().move(match, replace(budget, limits=limits)))
        finally:
            self._process.pass_on_prints()

    def close(self) -> None:
        self._process.close()


class _Process:
    """A `Bot` at arm's length."""

    def __init__(self, code: Code, command: list[str], log: Log) -> None:
        self._code, self._command, self._log = code, command, log
        self._child: Child | None = None
        self._printed: IO[bytes] | None = None
        self._stuck: BotError | None = None
        self.has_moved = False

    @property
    def is_running(self) -> bool:
        return self._child is not None

    def allow(self, seconds: float) -> None:
        self._allowed, self._deadline = seconds, perf_counter() + seconds

    def load(self) -> None:
        if self._stuck:  # waiting for it in every game would hold a tournament up
            raise self._stuck
        if self._child is None:
            self._printed = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115
            self._child = Child(self._command, self._printed)
            self._child.send(json.dumps(self._code))
        self.has_moved = False
        self.allow(LOAD_SECONDS)
        try:
            self._call("load")
        except BotError as error:
            self._stuck = error if error.cause == "time" else None
            self.close()
            raise
        self.pass_on_prints()

    def start(self, game: Game, seed: int) -> None:
        self.has_moved, self._size = True, game.size
        self._call("start", position_json(game), seed)

    def think(self, nodes: int | None) -> Thought:
        answer = self._call("think", nodes)
        with self._distrusting():
            rows, count, done = answer
            size = self._size
            best, *rest = (
                Rated(point_name(to_point(move, size), size), rate and float(rate), int(visits))
                for move, rate, visits in rows
            )
            return Thought([best, *rest], int(count), bool(done))

    def pass_on_prints(self) -> None:
        file = self._printed
        if file and (size := file.seek(0, os.SEEK_END)):
            cut = file.seek(max(0, size - _LOG_BYTES))
            lines = file.read(_LOG_BYTES).decode(errors="replace").splitlines()
            file.truncate(file.seek(0))  # the bot writes at this same position
            self._log([f"[{cut} bytes left out]", *lines] if cut else lines)

    def close(self) -> None:
        if self._child and self._printed:
            self._child.end()
            self.pass_on_prints()
            self._printed.close()
        self._child = self._printed = None

    def _call(self, *call: object) -> Any:
        child = self._child
        assert child
        child.send(json.dumps(call))
        try:
            line = child.read(self._deadline - perf_counter())
        except TimeoutError:
            child.send(json.dumps(WHERE))
            place = ""
            with suppress(TimeoutError, *_NONSENSE):
                place = json.loads(child.read(_LAST_WORDS) or "{}")["place"]
            self.close()
            raise BotError("bot_late", f"no answer in {self._allowed:.3g} s{place}") from None
        if line is None:
            status = child.end(_LAST_WORDS)
            self.close()
            raise BotError("bot_died", f"its process ended with status {status}")
        with self._distrusting():
            reply = json.loads(line)
            if "error" not in reply:
                return reply["result"]
            code, message = map(str, reply["error"])
        raise BotError(code, message)

    @contextmanager
    def _distrusting(self) -> Iterator[None]:
        """The bot shares a process with what answers us, so it can write anything."""
        try:
            yield
        except _NONSENSE:
            self.close()
            raise BotError("bot_died", "its process sent something that is no answer") from None


class _RemoteSearcher(BotSearcher):
    def __init__(self, process: _Process) -> None:
        super().__init__(process)
        self._process = process

    def prepare(self, game: Game) -> None:
        if not self._process.is_running:
            self._process.load()

    def forget(self) -> None:
        if self._process.has_moved:
            self._process.load()
