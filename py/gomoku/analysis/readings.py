"""The searches that a review is made of.

A reading depends on the game, the question and the limits, and on nothing searched before it. So
questions can be answered in any order and by any number of workers, with the same result.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from gomoku.analysis.forcing import Line, is_lost, play_out
from gomoku.analysis.steps import Steps, after, rewound, search_steps, to_line
from gomoku.engine.search import Candidate, Limits, Searcher
from gomoku.engine.search.searcher import SUREST
from gomoku.engine.solver import defence_steps, solve_steps
from gomoku.game.game import Game
from gomoku.game.points import join_names
from gomoku.game.symmetry import twins
from gomoku.players.decisions import scaled

SOLVER_SHARE = 0.25  # of a question's budget
SECOND_LOOK = 2  # the effort before a move is blamed, or another is recommended


@dataclass(frozen=True)
class Value:
    """A win rate for one side. A proved value is exactly 0, 1, or 0.5 for a drawn game."""

    win_rate: float
    proved: bool = False

    @property
    def flipped(self) -> "Value":
        return Value(1 - self.win_rate, self.proved)

    @property
    def won(self) -> bool:
        return self.proved and self.win_rate == 1

    @property
    def lost(self) -> bool:
        return self.proved and self.win_rate == 0


WON = Value(1, proved=True)
LOST = Value(0, proved=True)
UNKNOWN = Value(0.5)
NO_HOPE = Value(1 - SUREST)  # nothing was found, and nothing proved


@dataclass(frozen=True)
class Reading:
    """A value for the side to move, and the play that it rests on."""

    value: Value
    line: Line = ()
    nodes: int = 0  # behind an estimate

    @classmethod
    def of(cls, candidate: Candidate) -> "Reading":
        value = Value(candidate.win_rate or 0, candidate.proven is not None)
        return cls(value, candidate.line, candidate.visits)

    def to_json(self, size: int) -> dict[str, Any]:
        return {**vars(self.value), "line": join_names(self.line, size), "nodes": self.nodes}


class Want(StrEnum):
    BEST = "best"  # the best move
    DEFENCE = "defence"  # the same, among the moves that the solver cannot refute
    LOST = "lost"  # whether the solver refutes every move
    FINISH = "finish"  # how the game ends, given that the first move of `then` loses it


@dataclass(frozen=True)
class Question:
    """About the position after the game's first `number` moves, and `then` these."""

    want: Want
    number: int
    then: Line = ()
    without: Line = ()  # moves that count only if they are proved to win
    only: Line = ()  # the moves that an opening rule allows; empty for all
    rank: int = 1  # 2 asks for the second best
    effort: int = 1  # times the review's limits

    def to_text(self, size: int) -> str:
        lines = (join_names(line, size) for line in (self.then, self.without, self.only))
        return "/".join(map(str, (self.want, self.number, *lines, self.rank, self.effort)))

    @classmethod
    def from_text(cls, text: str, size: int) -> "Question":
        want, number, *lines, rank, effort = text.split("/")
        then, without, only = (to_line(names, size) for names in lines)
        return cls(Want(want), int(number), then, without, only, int(rank), int(effort))


def read_steps(
    searcher: Searcher, game: Game, question: Question, limits: Limits
) -> Steps[Reading]:
    limits = scaled(limits, question.effort)
    start = rewound(game, question.number)
    position = after(start, *question.then)
    if position.is_over:
        return Reading(final_value(position))
    if question.want is Want.LOST:
        lost = is_lost((yield from defence_steps(position, "vct", limits)))
        return Reading(LOST if lost else UNKNOWN)
    searcher.forget()
    if question.want is Want.FINISH:
        count = len(position.moves)
        hint = game.moves[count:] if game.moves[:count] == position.moves else ()
        line = yield from play_out(searcher, position, start.to_move.other, limits, hint)
        return Reading(UNKNOWN, line or ())
    only = question.only
    if question.rank == 1 and not only:
        win = yield from solve_steps(position, "vct", scaled(limits, SOLVER_SHARE))
        if win.status == "win":
            return Reading(WON, win.line)
        if question.want is Want.DEFENCE:
            defences = yield from defence_steps(position, "vct", limits)
            only = (*defences.moves, *defences.undecided)
            if defences.status == "threat" and set(only) <= set(question.without):
                return Reading(LOST)
    return (yield from _best(searcher, position, question, only, scaled(limits, 1 - SOLVER_SHARE)))


def final_value(game: Game) -> Value:
    """Of a game that is over, for the side that would move next."""
    return Value(0.5 if game.winner is None else float(game.winner is game.to_move), proved=True)


def _best(
    searcher: Searcher, game: Game, question: Question, only: Line, limits: Limits
) -> Steps[Reading]:
    without = {twin for move in question.without for twin in twins(game, move)}
    if only and not (only := tuple(move for move in only if move not in without)):
        return Reading(NO_HOPE)
    lines = question.rank + (0 if only else len(question.without))
    report = yield from search_steps(searcher, game, limits, lines=lines, only=only)
    others = [c for c in report.candidates if c.move not in without or (c.proven or 0) > 0]
    # A search leaves out only moves that lose.
    return Reading.of(others[question.rank - 1]) if question.rank <= len(others) else Reading(LOST)
