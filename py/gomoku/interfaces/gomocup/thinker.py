"""The player behind the protocol, kept ready so that no move pays for setting it up."""

import gc
import random
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from pathlib import Path

from gomoku.engine.search import Limits, Searcher
from gomoku.engine.search.alphabeta_searcher import AlphaBeta
from gomoku.engine.search.mcts_searcher import Mcts
from gomoku.game.game import Game
from gomoku.game.points import DIRECTIONS
from gomoku.game.referee import winning_run
from gomoku.game.rules import Rule
from gomoku.interfaces.gomocup.settings import Settings
from gomoku.players.algorithms import LEVELS, check_threads, create_searcher
from gomoku.players.bots.confinement import check_confinement
from gomoku.players.bots.files import names_a_bot, read_bot
from gomoku.players.bots.player import BotPlayer
from gomoku.players.perfect import Perfect
from gomoku.players.player import SearchingPlayer

# The searchers whose memory can be set, with their usual megabytes.
_SIZED: dict[str, tuple[Callable[[int], Searcher], int]] = {
    "alphabeta": (AlphaBeta, 32),
    "mcts": (Mcts, 64),
    "perfect": (Perfect, 32),
}
_FIRST_MB = 4  # fits under any limit that the manager may yet set, and is enough for quick moves
_BOT_TOLERANCE = 1.0  # seconds past its time, after which a bot is given up


class Thinker:
    def __init__(
        self, algorithm: str, seed: int | None, *, trusted: bool = False, threads: int = 1
    ) -> None:
        check_threads(algorithm, threads)
        self.algorithm, self._trusted = algorithm, trusted
        self._seeds = random.Random(seed)
        self._memory_mb, self._usual_threads = _FIRST_MB, threads
        self._threads, self._helpers = 1, ExitStack()
        self.player = self._create()
        _load_every_rule()

    def next_seed(self) -> int:
        return self._seeds.getrandbits(32)

    @property
    def table_mb(self) -> int:
        return self._memory_mb * self._threads if self.algorithm in _SIZED else 0

    def fit_memory(self, settings: Settings, *, may_grow: bool) -> None:
        if self.algorithm not in _SIZED:
            return
        threads = settings.threads(self._usual_threads)
        wanted = settings.memory_mb(_SIZED[self.algorithm][1], threads)
        if wanted < self._memory_mb or (may_grow and wanted > self._memory_mb):
            self._memory_mb = wanted
            self.close()
            del self.player
            gc.collect()  # never hold two tables at once
            self.player = self._create()
        if threads != self._threads:
            self.close()
        if threads > self._threads:
            from gomoku.players.threads import Threads  # WebAssembly lacks what it imports

            # No move waits for them to start.
            self._helpers.callback(Threads(self.player.searcher, threads, self._memory_mb).close)
            self._threads = threads

    def close(self) -> None:
        """End all threads but this one."""
        self._helpers.close()
        self._threads = 1

    def needs_no_thought(self, game: Game) -> bool:
        """Whether the board is empty, or the last move made a four."""
        if self.algorithm not in _SIZED:  # only these block a four at any budget
            return False
        if not game.moves:
            return not game.stones
        (x, y), stones = game.moves[-1], game.stones
        near = ((x + step * dx, y + step * dy) for dx, dy in DIRECTIONS for step in range(-4, 5))
        empty = (p for p in near if min(p) >= 0 and max(p) < game.size and p not in stones)
        return any(winning_run(stones, point, game.to_move.other, game.rule) for point in empty)

    def _create(self) -> SearchingPlayer:
        if self.algorithm in _SIZED:
            return SearchingPlayer(_SIZED[self.algorithm][0](self._memory_mb))
        if names_a_bot(self.algorithm):
            code = read_bot(Path(self.algorithm))
            if not self._trusted:
                check_confinement()
            bot = BotPlayer(code, _BOT_TOLERANCE, _log, trusted=self._trusted)
            bot.searcher.prepare(Game())  # one that cannot load is a mistake in the command
            return bot
        return SearchingPlayer(create_searcher(self.algorithm))


def _log(lines: list[str]) -> None:
    """Some managers read standard error as replies, and pass over a line that starts so."""
    for line in lines:
        print("DEBUG", line, file=sys.stderr)


@cache
def _load_every_rule() -> None:
    """A rule's first search builds its tables, and the rule may be told just before a move."""
    for rule in Rule:
        create_searcher(LEVELS[0]).search(Game(rule=rule), Limits(nodes=1))
    gc.freeze()  # keeps later collections short
