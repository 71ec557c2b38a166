"""Judge one stone: does it win, and is it forbidden? Plain and unhurried."""

from collections.abc import Mapping

from gomoku.game.points import DIRECTIONS, Point
from gomoku.game.rules import Colour, Foul, Rule


def run_through(
    stones: Mapping[Point, Colour], point: Point, colour: Colour, direction: Point
) -> list[Point]:
    """The unbroken run, end to end, that a stone of this colour on `point` belongs to."""
    (x, y), (dx, dy) = point, direction
    while stones.get((x - dx, y - dy)) is colour:
        x, y = x - dx, y - dy
    run = []
    while (x, y) == point or stones.get((x, y)) is colour:
        run.append((x, y))
        x, y = x + dx, y + dy
    return run


def winning_run(
    stones: Mapping[Point, Colour], point: Point, colour: Colour, rule: Rule
) -> list[Point]:
    """The run that a stone on `point` wins with, or an empty list."""
    for direction in DIRECTIONS:
        run = run_through(stones, point, colour, direction)
        if rule.run_wins(colour, len(run)):
            return run
    return []


def foul_at(stones: dict[Point, Colour], point: Point, size: int) -> Foul | None:
    """Why Renju forbids Black this empty point, if it does. `stones` is left as it came."""
    lengths = _run_lengths(stones, point)
    if 5 in lengths:
        return None
    if max(lengths) > 5:
        return Foul.OVERLINE
    lines = [d for d in DIRECTIONS if _black_neighbours(stones, point, d) >= 2]
    if not lines:
        return None
    stones[point] = Colour.BLACK
    try:
        if sum(_count_fours(stones, point, d, size) for d in lines) >= 2:
            return Foul.DOUBLE_FOUR
        if len(lines) >= 2 and sum(_has_real_three(stones, point, d, size) for d in lines) >= 2:
            return Foul.DOUBLE_THREE
        return None
    finally:
        del stones[point]


def _run_lengths(stones: Mapping[Point, Colour], point: Point) -> list[int]:
    return [len(run_through(stones, point, Colour.BLACK, d)) for d in DIRECTIONS]


def _black_neighbours(stones: Mapping[Point, Colour], point: Point, direction: Point) -> int:
    (x, y), (dx, dy) = point, direction
    return sum(stones.get((x + i * dx, y + i * dy)) is Colour.BLACK for i in range(-4, 5))


def _open_ends(
    stones: Mapping[Point, Colour], point: Point, direction: Point, size: int
) -> list[Point]:
    """The empty points that touch Black's run through `point`: only they can lengthen it."""
    run = run_through(stones, point, Colour.BLACK, direction)
    dx, dy = direction
    ends = [(run[0][0] - dx, run[0][1] - dy), (run[-1][0] + dx, run[-1][1] + dy)]
    return [(x, y) for x, y in ends if 0 <= x < size and 0 <= y < size and (x, y) not in stones]


def _five_points(stones: Mapping[Point, Colour], point: Point, direction: Point, size: int) -> int:
    ends = _open_ends(stones, point, direction, size)
    return sum(len(run_through(stones, end, Colour.BLACK, direction)) == 5 for end in ends)


def _is_straight_four(
    stones: Mapping[Point, Colour], point: Point, direction: Point, size: int
) -> bool:
    run = run_through(stones, point, Colour.BLACK, direction)
    return len(run) == 4 and _five_points(stones, point, direction, size) == 2


def _count_fours(stones: Mapping[Point, Colour], point: Point, direction: Point, size: int) -> int:
    if _is_straight_four(stones, point, direction, size):
        return 1
    return _five_points(stones, point, direction, size)


def _has_real_three(stones: dict[Point, Colour], point: Point, direction: Point, size: int) -> bool:
    for end in _open_ends(stones, point, direction, size):
        stones[end] = Colour.BLACK
        straight = _is_straight_four(stones, point, direction, size)
        del stones[end]
        if straight and 5 not in _run_lengths(stones, end) and not foul_at(stones, end, size):
            return True
    return False
