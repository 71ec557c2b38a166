"""What a review says of a move."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from gomoku.analysis.forcing import Line
from gomoku.analysis.readings import Value
from gomoku.game.points import Point, point_name
from gomoku.game.rules import Colour

MISTAKE = 0.2  # the fall in win rate that makes a move a mistake; half of it, if to HOPELESS
HOPELESS = 0.05  # a move that leaves less than this probably loses too


class Verdict(StrEnum):
    MISTAKE = "mistake"  # estimated
    MISSED_WIN = "missed_win"  # a proved win was there, and none was found after the move
    LOSING = "losing"  # proved to lose, when another move stood up to a check


@dataclass(frozen=True)
class MoveReview:
    """`before` and `after` are seen by the side that moved.

    A verdict comes with a better line, and so does the move at which a lost game turned.
    """

    number: int
    colour: Colour
    move: Point
    before: Value
    after: Value
    verdict: Verdict | None = None
    better: Line = ()
    refuted: tuple[Line, ...] = ()  # moves here that are proved to lose, played out to the end

    @property
    def cost(self) -> float:
        """The win rate given up."""
        return max(0, self.before.win_rate - self.after.win_rate)

    @property
    def hopeless(self) -> bool:
        """Whether the better move, too, probably loses."""
        return self.verdict is not None and self.before.win_rate < HOPELESS

    def to_json(self, size: int) -> dict[str, Any]:
        def for_black(value: Value) -> dict[str, Any]:
            seen = value if self.colour is Colour.BLACK else value.flipped
            return {"black_win_rate": round(seen.win_rate, 4), "proved": seen.proved}

        return {
            "number": self.number,
            "colour": self.colour.value,
            "move": point_name(self.move, size),
            "before": for_black(self.before),
            "after": for_black(self.after),
            "verdict": self.verdict and self.verdict.value,
            "better": [point_name(point, size) for point in self.better],
            "hopeless": self.hopeless,
            "refuted": [[point_name(point, size) for point in line] for line in self.refuted],
        }


def verdict_on(before: Value, played: Value) -> Verdict | None:
    """On a move that took its player's prospects from `before` to `played`."""
    if played.lost and not before.lost:
        return Verdict.LOSING
    if before.won and not played.won:
        return Verdict.MISSED_WIN
    mark = MISTAKE / 2 if played.win_rate < HOPELESS else MISTAKE
    return Verdict.MISTAKE if before.win_rate - played.win_rate >= mark else None
