"""Offered fifth moves must differ by every symmetry of the stones, not only by the board's."""

from collections.abc import Iterable

from gomoku.engine.search import Candidate
from gomoku.game.game import Game
from gomoku.game.points import Point
from gomoku.game.symmetry import shape_twins, twins


def lines_for(game: Game, offers: int) -> int:
    """A search merges only the board's own twins, so it needs more lines if there are others."""
    if offers == 1:
        return 1
    x, y = min(game.stones)
    near = [(a, b) for a, b in game.empty_points() if max(abs(a - x), abs(b - y)) <= 2]
    return offers * max(len(shape_twins(game, p)) // len(twins(game, p)) for p in near)


def offerable(game: Game, rows: Iterable[Candidate]) -> list[Candidate]:
    """Of rows that are in order, those that may be offered together."""
    best: dict[Point, Candidate] = {}
    for row in rows:
        best.setdefault(min(shape_twins(game, row.move)), row)
    return list(best.values())
