"""A searcher's threads, outside the browser. Each is a process, as Python runs one at a time."""

import subprocess
import sys
import warnings
from contextlib import ExitStack, suppress
from multiprocessing.connection import Client, Connection, Listener
from pathlib import Path
from secrets import token_hex
from typing import Self, cast

from gomoku.engine.search import Searcher
from gomoku.engine.search.alphabeta_searcher import AlphaBeta
from gomoku.engine.search.engine_searcher import EngineSearcher
from gomoku.engine.search.mcts_searcher import Mcts
from gomoku.game.match import Match
from gomoku.players.child import Child
from gomoku.players.player import SearchingPlayer
from gomoku.players.team import Helper, Team

_PATIENCE = 0.01  # so briefly does a helper think on after the move is made
_START_SECONDS = 30
# Not multiprocessing's own start, which would run the user's script again.
_SERVE = (
    "import sys; sys.path.insert(0, sys.argv[1]);"
    "from gomoku.players.threads import serve; serve(*sys.argv[2:])"
)
_COMMAND = (sys.executable, "-P", "-c", _SERVE, str(Path(__file__).parents[2]))


class Threads:
    """Each helper joins in once it has started. A `with` block waits for them all."""

    def __init__(self, searcher: Searcher, count: int, memory_mb: int | None = None) -> None:
        self._leader = cast(EngineSearcher, searcher)
        self._team, self._held = Team(self._leader), ExitStack()
        self._starting: list[Child] = []
        self._lines: list[Connection] = []  # from seat 1 on
        self._owing: set[int] = set()  # the seats whose answer has yet to be read
        self._leader.before_slice = self._exchange
        try:
            self._start(count - 1, memory_mb)
        except OSError as error:
            self._go_on_alone(error)

    def __enter__(self) -> Self:
        try:
            self._admit(_START_SECONDS)
        except (OSError, EOFError) as error:
            self._go_on_alone(error)
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._leader.before_slice = None
        self._team.disband()
        self._held.close()

    def _start(self, helpers: int, memory_mb: int | None) -> None:
        key, kind = token_hex(), "mcts" if isinstance(self._leader, Mcts) else "alphabeta"
        self._listener = self._held.enter_context(Listener(backlog=helpers, authkey=key.encode()))
        for _ in range(helpers):
            words = [str(self._listener.address), kind, *[str(memory_mb)] * bool(memory_mb)]
            child = Child([*_COMMAND, *words], subprocess.DEVNULL)
            self._held.callback(child.end)
            self._starting.append(child)
            child.send(key)

    def _admit(self, seconds: float) -> None:
        with suppress(TimeoutError):
            while self._starting:
                if self._starting[-1].read(seconds) is None:
                    raise ChildProcessError("it could not start")
                self._starting.pop()
                self._lines.append(self._held.enter_context(self._listener.accept()))

    def _exchange(self) -> None:
        try:
            self._admit(0)
            for seat, line in enumerate(self._lines, 1):
                if seat in self._owing:
                    if not line.poll():
                        continue
                    self._team.read(seat, line.recv_bytes().decode())
                line.send_bytes(self._team.letter(seat).encode())
                self._owing.add(seat)
        except (OSError, EOFError) as error:
            self._go_on_alone(error)

    def _go_on_alone(self, error: Exception) -> None:
        self._starting.clear()
        self.close()
        warnings.warn(f"a thread failed, so the search has one: {error!r}", stacklevel=1)


class ThreadedPlayer(SearchingPlayer):
    """Has its threads from `begin` until `close`."""

    def __init__(self, searcher: Searcher, count: int) -> None:
        super().__init__(searcher)
        self._count, self._held = count, ExitStack()
        self._has_threads = False

    def begin(self, match: Match) -> None:
        super().begin(match)
        if not self._has_threads:
            self._held.enter_context(Threads(self.searcher, self._count))
            self._has_threads = True

    def close(self) -> None:
        self._held.close()
        self._has_threads = False


def serve(address: str, kind: str, memory_mb: str = "") -> None:
    """A helper's process. It ends when the leader's does."""
    create = Mcts if kind == "mcts" else AlphaBeta
    helper = Helper(create(int(memory_mb)) if memory_mb else create(), _PATIENCE)
    key = input().strip().encode()
    print("ready", flush=True)
    with suppress(OSError, EOFError), Client(address, authkey=key) as line:
        while True:
            line.send_bytes(helper.answer(line.recv_bytes().decode()).encode())
            while helper.work() and not line.poll():
                pass
