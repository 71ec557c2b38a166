"""The openings of a match, and the list of games made from them."""

import itertools
import random
from collections.abc import Iterator, Sequence
from pathlib import Path

from gomoku.arena.match.games import Fixture
from gomoku.arena.match.settings import bad_match
from gomoku.game.errors import GomokuError
from gomoku.game.game import Game
from gomoku.game.points import Point
from gomoku.game.rules import Rule

Opening = tuple[Point, ...]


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
    """Endless pairs of games. No opening returns before all were used; with none, random ones."""
    generator = random.Random(seed)
    numbers = itertools.count()
    while True:
        batch = generator.sample(openings, len(openings)) or [_random_opening(size, generator)]
        for opening in batch:
            for _ in range(2):
                yield Fixture(next(numbers), size, rule, opening, generator.getrandbits(32))


def _random_opening(size: int, generator: random.Random) -> Opening:
    """Three stones in a window anywhere on the board: an edge tempers Black's first-move lead."""
    window = min(size, 7)
    left, top = (generator.randint(0, size - window) for _ in range(2))
    points = [(left + x, top + y) for x in range(window) for y in range(window)]
    return tuple(generator.sample(points, 3))
