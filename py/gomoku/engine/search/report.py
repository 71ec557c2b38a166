"""What a search knows so far. Every number that a user sees comes from one of these."""

from dataclasses import dataclass
from typing import Any

from gomoku.engine.search.win_rates import draw_rate
from gomoku.game.points import Point, point_name
from gomoku.game.rules import Colour


@dataclass(frozen=True)
class Candidate:
    """One move at the root, seen by the side that plays it.

    `proven` is N when that side wins with its Nth stone from here at the latest, -N when the
    opponent does, and None without a proof. Only a proof has a `win_rate` that rounds to
    100% or 0%.
    """

    move: Point
    win_rate: float | None  # a draw counts a half; None from a searcher that estimates none
    visits: int  # playouts through this move, or nodes under it
    line: tuple[Point, ...]  # the expected play, starting with `move`
    proven: int | None = None
    at_most: bool = False  # alpha-beta only showed that the move is no better than `win_rate`
    uncertain: bool = False  # looked at too little for `win_rate` to be trusted
    twins: tuple[
        Point, ...
    ] = ()  # moves that are the same by symmetry, and have no row of their own

    def to_json(self, size: int) -> dict[str, Any]:
        return {
            "move": point_name(self.move, size),
            "win_rate": self.win_rate,
            "proven": self.proven,
            "at_most": self.at_most,
            "uncertain": self.uncertain,
            "visits": self.visits,
            "twins": [point_name(point, size) for point in self.twins],
            "line": [point_name(point, size) for point in self.line],
        }


@dataclass(frozen=True)
class Report:
    """The state of a search. The first candidate is the move to play; there is always one."""

    side: Colour
    candidates: tuple[Candidate, ...]
    depth: int
    nodes: int
    seconds: float
    visits: int  # of all moves, listed or not; more than `nodes` where a tree was reused
    drawishness: float | None = None  # of the position; None from a searcher with no such model

    @property
    def move(self) -> Point:
        return self.candidates[0].move

    @property
    def win_rate(self) -> float | None:
        return self.candidates[0].win_rate

    @property
    def draw_rate(self) -> float | None:
        """The chance of a draw between strong players."""
        if self.win_rate is None or self.drawishness is None:
            return None
        return draw_rate(self.win_rate, self.drawishness)

    @property
    def proven(self) -> int | None:
        return self.candidates[0].proven

    @property
    def line(self) -> tuple[Point, ...]:
        return self.candidates[0].line

    def find(self, move: Point) -> Candidate | None:
        """The candidate that stands for this move, which may be its twin."""
        return next((c for c in self.candidates if move == c.move or move in c.twins), None)

    def to_json(self, size: int) -> dict[str, Any]:
        candidates = [candidate.to_json(size) for candidate in self.candidates]
        return {
            "side": self.side.value,
            **{key: candidates[0][key] for key in ("move", "win_rate", "proven", "line")},
            "draw_rate": self.draw_rate,
            "depth": self.depth,
            "nodes": self.nodes,
            "visits": self.visits,
            "seconds": self.seconds,
            "candidates": candidates,
        }
