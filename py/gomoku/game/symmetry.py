"""The eight symmetries of the board: four turns, each with or without a mirror."""

from gomoku.game.game import Game
from gomoku.game.points import Point, join_names
from gomoku.game.rules import Colour

SYMMETRIES = range(8)  # 0 changes nothing


def transform(point: Point, symmetry: int, size: int) -> Point:
    """Mirror left and right if `symmetry` is 4 or more, then turn clockwise that many times."""
    x, y = point
    if symmetry >= 4:
        x = size - 1 - x
    for _ in range(symmetry % 4):
        x, y = size - 1 - y, x
    return x, y


def inverse(symmetry: int) -> int:
    return symmetry if symmetry >= 4 else -symmetry % 4


def symmetries_of(game: Game) -> list[int]:
    """Those that leave the stones as they are."""
    stones = game.stones
    return [
        symmetry
        for symmetry in SYMMETRIES
        if all(stones.get(transform(p, symmetry, game.size)) is stones[p] for p in stones)
    ]


def twins(game: Game, point: Point) -> set[Point]:
    """`point`, and the moves that equal it by symmetry."""
    return {transform(point, symmetry, game.size) for symmetry in symmetries_of(game)}


def shape_twins(game: Game, point: Point) -> set[Point]:
    """Like `twins`, under every symmetry of the stones, wherever its axis or centre lies.

    After h8 h9 i8 i9, the mirror between the columns h and i takes g8 to j8.
    """
    stones, size, found = game.stones, game.size, {point}
    for symmetry in SYMMETRIES if stones else ():
        turned = {transform(p, symmetry, size): colour for p, colour in stones.items()}
        dx, dy = (a - b for a, b in zip(min(stones), min(turned), strict=True))
        if {(x + dx, y + dy): colour for (x, y), colour in turned.items()} == stones:
            x, y = transform(point, symmetry, size)
            found.add((x + dx, y + dy))
    return {twin for twin in found if min(twin) >= 0 and max(twin) < size}


def canonical(game: Game) -> tuple[str, int]:
    """A key for the position, and a symmetry that takes it to the orientation in that key.

    The key is the same for any order of moves, and in any orientation.
    """

    def key(symmetry: int) -> str:
        turned = sorted((transform(p, symmetry, game.size), c) for p, c in game.stones.items())
        sides = [join_names((p for p, c in turned if c is colour), game.size) for colour in Colour]
        return "/".join([game.rule, str(game.size), game.to_move, *sides])

    return min((key(symmetry), symmetry) for symmetry in SYMMETRIES)
