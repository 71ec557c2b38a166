"""Questions for the solver: a forced win, and the defences against one."""

from typing import Literal, TypedDict, cast

from gomoku.analysis.forcing import stones_to_win
from gomoku.analysis.solving import defences_steps, win_steps
from gomoku.book import Book
from gomoku.engine.search import Limits
from gomoku.interfaces.worker.handlers import Job, Steps, request
from gomoku.interfaces.worker.page_book import page_book
from gomoku.interfaces.worker.positions import GameIn, LimitsIn

_SOLVE_LIMITS = Limits(time=5)


class Solution(TypedDict):
    status: Literal["win", "none", "budget"]
    kind: str
    line: list[str]
    nodes: int


class Win(Solution):
    count: int


@request
def solve(
    job: Job, position: GameIn, limits: LimitsIn = _SOLVE_LIMITS, book: bool = False
) -> Steps[Win]:
    """With the `book`, a win's kind may be "stored"."""
    win, count = yield from job.finish(win_steps(_book(book), position, limits))
    return cast(Win, {**win.to_json(position.size), "count": count})


class Defences(TypedDict):
    status: Literal["threat", "none", "budget"]
    threat: Solution
    count: int
    moves: list[str]
    undecided: list[str]


@request
def defend(
    job: Job, position: GameIn, limits: LimitsIn = _SOLVE_LIMITS, book: bool = False
) -> Steps[Defences]:
    defences = yield from job.finish(defences_steps(_book(book), position, limits))
    count = stones_to_win(defences.threat.line)
    return cast(Defences, {**defences.to_json(position.size), "count": count})


def _book(shared: bool) -> Book | None:
    return page_book() if shared else None
