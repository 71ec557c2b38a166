"""What the book holds on a position, and what that says of a move."""

from dataclasses import dataclass
from typing import Any

from gomoku.game.points import Point, point_name
from gomoku.game.rules import Colour

Line = tuple[Point, ...]


@dataclass(frozen=True)
class Estimate:
    """A search's win rate for the side to move, and the work behind it."""

    win_rate: float
    nodes: int
    line: Line = ()  # the expected play
    depth: int = 0
    network: str = ""  # what made it
    at_least: bool = False  # a bound: the search only showed that the move leading here is no good
    lines: int = 0  # the moves from here that it valued exactly; 0 if it began at an earlier one


@dataclass(frozen=True)
class Proof:
    """Made by this program's own solver, search or prover. Never another library's claim."""

    winner: Colour
    plies: int | None = None  # to the end of the game, at the most
    line: Line = ()  # best play as far as it is known; on the winner's turn, at least one move

    def replaces(self, other: "Proof | None") -> bool:
        """A quicker win does, or else one whose line is known further."""
        return other is None or self._rank() < other._rank()

    def _rank(self) -> tuple[bool, int, int]:
        return self.plies is None, self.plies or 0, -len(self.line)


@dataclass(frozen=True)
class Entry:
    estimate: Estimate | None = None
    proof: Proof | None = None
    defences: Line | None = None  # if known: every move but these is proved to lose


@dataclass(frozen=True)
class BookMove:
    """A move, seen by the side that plays it. `proven` is as in a search's `Candidate`."""

    move: Point
    win_rate: float | None = None
    proven: int | None = None
    nodes: int = 0
    line: Line = ()  # starting with `move`
    depth: int = 0
    network: str = ""
    at_most: bool = False
    uncertain: bool = False  # it looks better than the best move, on far less work
    label: str = ""
    comment: str = ""

    def to_json(self, size: int) -> dict[str, Any]:
        line = [point_name(point, size) for point in self.line]
        return {**vars(self), "move": point_name(self.move, size), "line": line}
