"""The board as the protocol sees it: our stones and theirs, with no colours."""

import re

from gomoku.game.errors import GomokuError, IllegalMoveError, MalformedError
from gomoku.game.game import Game
from gomoku.game.points import Point
from gomoku.game.rules import Colour, Rule

Stones = dict[Point, bool]  # in the order placed; True for ours


def read_numbers(text: str, shape: str) -> list[int]:
    parts = [part.strip() for part in text.split(",")]
    numeric = all(re.fullmatch("-?[0-9]{1,9}", part) for part in parts)
    if not numeric or len(parts) != len(shape.split(",")):
        raise MalformedError("bad_point", f"expected {shape}, not {text[:20]!r}")
    return [int(part) for part in parts]


def place(stones: Stones, point: Point, size: int, *, ours: bool) -> None:
    if not all(0 <= part < size for part in point):
        raise IllegalMoveError("off_board", f"{point_text(point)} is off the {size}x{size} board")
    if point in stones:
        raise IllegalMoveError("occupied", f"{point_text(point)} is already occupied")
    stones[point] = ours


def point_text(point: Point) -> str:
    return f"{point[0]},{point[1]}"


def to_game(stones: Stones, size: int, rule: Rule) -> Game:
    """The position with us to move: as a game where the stones came in turn, else as a set-up."""
    ours = [point for point, own in stones.items() if own]
    theirs = [point for point, own in stones.items() if not own]
    if len(ours) != len(theirs):
        black = len(ours) > len(theirs)
    else:
        # Only under Renju are stones sure to be listed in the order played.
        black = rule is not Rule.RENJU or next(iter(stones.values()), True)
    if all(own == (black == (index % 2 == 0)) for index, own in enumerate(stones.values())):
        try:
            game = Game(list(stones), size=size, rule=rule)
        except GomokuError:
            pass  # an order that the rules would not have allowed
        else:
            if (game.to_move is Colour.BLACK) == black:
                return game
    if black:
        return Game(size=size, rule=rule, black=ours, white=theirs, first=Colour.BLACK)
    return Game(size=size, rule=rule, black=theirs, white=ours, first=Colour.WHITE)
