"""A player made from a student's scoring function."""

from math import isnan
from numbers import Real
from random import Random
from typing import Any, NamedTuple

from gomoku.classic.blame import blaming
from gomoku.classic.lines import PLAYERS, LineWeights
from gomoku.engine.search import Candidate, Searcher
from gomoku.game.errors import MalformedError
from gomoku.game.game import Game
from gomoku.game.points import DIRECTIONS, Point

_FILE = "<score>"


class Run(NamedTuple):
    length: int
    open_ends: int


class Spot:
    """What `score(point)` is told about an empty point, seen by the side to move."""

    def __init__(self, game: Game, lines: LineWeights, point: Point) -> None:
        self._game = game
        self.x, self.y = point
        self.size = game.size
        index, me = self.y * self.size + self.x, PLAYERS.index(game.to_move)
        self.mine, self.theirs = (
            [Run(*lines.run(index, player, direction)) for direction in range(len(DIRECTIONS))]
            for player in (me, 1 - me)
        )

    @property
    def lines(self) -> list[str]:
        """Nine cells each way: `*` this point, `X` mine, `O` theirs, `.` empty, `#` the edge."""
        marks = {None: ".", self._game.to_move: "X", self._game.to_move.other: "O"}
        stones, span = self._game.stones, range(self.size)

        def mark(x: int, y: int) -> str:
            return marks[stones.get((x, y))] if x in span and y in span else "#"

        return [
            "".join(mark(self.x + i * dx, self.y + i * dy) if i else "*" for i in range(-4, 5))
            for dx, dy in DIRECTIONS
        ]


class ScoringPlayer(Searcher):
    """Plays the point that `score` in `source` rates highest.

    The source is run as it is, with no sandbox: give it a process or worker of its own.
    """

    def __init__(self, source: str) -> None:
        names: dict[str, Any] = {"__name__": "score"}
        with blaming(_FILE, "score_failed"):
            exec(compile(source, _FILE, "exec"), names)
        if not callable(names.get("score")):
            raise MalformedError("no_score_function", "the code must define score(point)")
        self._score = names["score"]

    def _begin(self) -> None:
        game = self.task.game
        self._moves = list(self.task.only) or game.legal_moves() or game.empty_points()
        Random(self.task.seed).shuffle(self._moves)

    def _work(self) -> bool:
        lines = LineWeights(self.task.game)
        self._moves.sort(key=lambda move: -self._rate(Spot(self.task.game, lines, move)))
        self.nodes, self.depth = len(self._moves), 1
        return False

    def _candidates(self) -> list[Candidate]:
        return [Candidate(self._moves[0], None, 1, (self._moves[0],))]

    def _rate(self, spot: Spot) -> float:
        with blaming(_FILE, "score_failed"):
            value = self._score(spot)
            if isinstance(value, Real) and not isnan(value):
                return float(value)
        shown = repr(value)[:40]
        raise MalformedError("bad_score", f"score returned {shown}, not a number", value=shown)
