"""What can be said of a position without a search."""

from typing import TypedDict

from gomoku.engine.board.threats import immediate_threats
from gomoku.interfaces.worker.handlers import request
from gomoku.interfaces.worker.positions import GameIn, names

# What must be answered now, most urgent first.
_URGENT = ("five", "open_four", "double_four", "four_three", "double_three")


class Threat(TypedDict):
    kind: str | None
    points: list[str]


@request
def threats(position: GameIn) -> Threat:
    """The most urgent thing that the opponent could make next, and where."""
    found = {} if position.is_over else immediate_threats(position, position.to_move.other)
    kind = next((kind for kind in _URGENT if kind in found.values()), None)
    return {"kind": kind, "points": names(position, [p for p in found if found[p] == kind])}


class Heat(TypedDict):
    weights: list[list[float]]


@request
def heat(position: GameIn) -> Heat:
    """The line heuristic's weight of each point, for the side to move."""
    from gomoku.classic.heuristic import weight_map  # needs numpy, which arrives late

    return {"weights": weight_map(position, position.to_move).tolist()}
