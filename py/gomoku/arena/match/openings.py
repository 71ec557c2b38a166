"""The openings of a match, and the list of games made from them."""

import itertools
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from gomoku.arena.match.games import Fixture
from gomoku.arena.match.settings import bad_match
from gomoku.engine.build import is_compiled
from gomoku.engine.search.alphabeta_searcher import AlphaBeta
from gomoku.game.errors import GomokuError
from gomoku.game.game import Game
from gomoku.game.points import Point
from gomoku.game.rules import Rule
from gomoku.players.balance import fair_opening

Opening = tuple[Point, ...]

# For all the trials of one opening: about 0.2 s when compiled, and some seconds when not.
FAIR_NODES, FAIR_NODES_INTERPRETED = 60_000, 8_000
WIDE_NODES = 150_000  # beyond 15x15, where draws are rare and so fewer positions are even


def read_openings(path: Path, size: int, rule: Rule) -> list[Opening]:
    """One move string a line; `#` starts a comment."""
    openings = []
    for number, line in enumerate(path.read_text("utf-8-sig", "replace").splitlines(), 1):
        try:
            game = Game(line.partition("#")[0], size=size, rule=rule)
        except GomokuError as error:
            raise bad_match(f"{path}, line {number}: {error}") from None
        if game.is_over:
            raise bad_match(f"{path}, line {number}: the game is already over")
        if game.moves:
            openings.append(game.moves)
    if not openings:
        raise bad_match(f"{path} holds no openings")
    return openings


def fixtures(openings: Sequence[Opening], size: int, rule: Rule, seed: int) -> Iterator[Fixture]:
    """Endless pairs of games. No opening returns before all were used; with none, fair ones."""
    generator = random.Random(seed)
    numbers = itertools.count()
    while True:
        batch = generator.sample(openings, len(openings)) or [_fair(size, rule, generator)]
        for opening in batch:
            for _ in range(2):
                yield Fixture(next(numbers), size, rule, opening, generator.getrandbits(32))


def _fair(size: int, rule: Rule, generator: random.Random) -> Opening:
    # Stored tournaments know their games by the seeds that follow exactly these draws.
    window = min(size, 7)
    draws = [generator.randint(0, size - window) for _ in range(2)]
    draws += generator.sample(range(window**2), 3)
    compiled_nodes = WIDE_NODES if size > 15 else FAIR_NODES
    nodes = compiled_nodes if is_compiled() else FAIR_NODES_INTERPRETED
    return fair_opening(random.Random(str(draws)), size, rule, AlphaBeta(1), nodes).moves
