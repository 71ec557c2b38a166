"""Protocol 1, which other pages may rely on: check a position, and search it."""

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import partial
from typing import NotRequired, TypedDict, cast

from gomoku.engine.search import Searcher
from gomoku.engine.search.pacing import FrameClock, paced
from gomoku.game.describe import Position, describe_match
from gomoku.game.match import Match
from gomoku.game.rules import Colour, Foul
from gomoku.interfaces.worker.handlers import Job, Reporting, request
from gomoku.interfaces.worker.params import Json
from gomoku.interfaces.worker.positions import UNLIMITED, GameIn, LimitsIn, names
from gomoku.interfaces.worker.searchers import borrow
from gomoku.interfaces.worker.teams import leading

_MOST_CANDIDATES = 40


class Candidate(TypedDict):
    """`proven` is N when the side to move wins with its Nth stone, -N when the opponent does."""

    move: str
    win_rate: float | None
    visits: int
    proven: NotRequired[int | None]
    at_most: NotRequired[bool]
    uncertain: NotRequired[bool]
    twins: NotRequired[list[str]]
    line: NotRequired[list[str]]
    stored: NotRequired[bool]  # its numbers come from the book


class MoveReason(TypedDict):
    code: str
    proved: bool
    details: dict[str, str | int]


class Explanation(TypedDict):
    colour: Colour
    move: str
    reasons: list[MoveReason]
    win_rate: float | None
    line: list[str]


class Report(TypedDict):
    """The state of a search, as `side` sees it. The best candidate comes first."""

    side: Colour
    move: str
    win_rate: float | None
    draw_rate: NotRequired[float | None]
    proven: int | None
    line: list[str]
    depth: int
    nodes: int
    visits: int
    seconds: float
    candidates: list[Candidate]
    explanation: NotRequired[Explanation]  # of an inquiry's focus, from these same numbers
    kept: NotRequired[str]  # the worst of the moves to offer: the value is then that one's


class Inquiry(TypedDict, total=False):
    only: str
    exclude: str
    focus: str  # a move to explain
    proofs: list[list[str]]  # lines from this position that are proved to its end
    book: bool  # whether to read and write the page's book
    opening: str  # an opening rule to respect
    offers: int  # the number of fifth moves, where that rule leaves a choice


class Ruling(TypedDict):
    """What the rules make of a position. `overline` is a run of six or more that did not win."""

    position: Position
    moves: list[str]
    to_move: Colour
    over: bool
    winner: Colour | None
    winning_line: list[str]
    forbidden: dict[str, Foul]
    overline: list[str]


@request
def position(position: GameIn) -> Ruling:
    view = describe_match(Match(position))
    return {
        "position": view["position"],
        "moves": names(position, position.moves),
        "to_move": position.to_move,
        "over": position.is_over,
        "winner": position.winner,
        "winning_line": view["winning_line"],
        "forbidden": {} if position.is_over else view["forbidden"],
        "overline": view["overline"],
    }


@request
def search(
    job: Job,
    position: GameIn,
    algorithm: str = "alphabeta",
    limits: LimitsIn = UNLIMITED,
    seed: int | None = None,
    lines: int = 1,
    inquiry: Inquiry | None = None,
    team: str | None = None,
) -> Reporting[Report, Report]:
    """An `inquiry` goes on with the last one's search if it can, and the solver checks it."""
    steps: Iterable[object]
    frame: Callable[[], Report]
    with borrow(algorithm, "" if inquiry is None else "inquiry") as searcher, ExitStack() as stack:
        if inquiry is None:
            searcher.start(position, limits, seed=seed, lines=lines)
            steps, frame = paced(searcher, 0), partial(report_of, searcher)
        else:
            # Imported here, to keep the analysis and the book out of the first move of a game.
            from gomoku.interfaces.worker.inquiring import Inquiring

            work = Inquiring(searcher, position, limits, seed, lines, cast(Json, inquiry))
            stack.callback(work.inquiry.store)
            steps, frame = work.inquiry.steps(), lambda: cast(Report, work.frame())
            yield frame() if work.inquiry.known and work.inquiry.known.rows() else None
        stack.enter_context(leading(searcher, algorithm, team))
        clock = FrameClock()
        for _ in steps:
            yield frame() if clock.is_due() else None
            if job.stopped:
                break
        return frame()


def report_of(searcher: Searcher) -> Report:
    report = searcher.report().to_json(searcher.task.game.size)
    del report["candidates"][_MOST_CANDIDATES:]
    return cast(Report, report)
