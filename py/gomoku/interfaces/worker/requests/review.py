"""A review. The page keeps its readings, and may hand the questions to several workers."""

from typing import NotRequired, TypedDict, cast

from gomoku.analysis import readings as reading
from gomoku.analysis import review as reviewing
from gomoku.analysis.annotate import Remark, add_remarks
from gomoku.analysis.review_memory import looks_steps, remember_steps
from gomoku.analysis.steps import to_line
from gomoku.analysis.verdicts import Verdict
from gomoku.game.describe import OutcomeView
from gomoku.game.opening_rules import Kind
from gomoku.game.rules import Colour
from gomoku.game.tree import GameTree
from gomoku.interfaces.worker.handlers import Job, Steps, request
from gomoku.interfaces.worker.page_book import page_book
from gomoku.interfaces.worker.params import bad_request
from gomoku.interfaces.worker.positions import LimitsIn
from gomoku.interfaces.worker.requests.tree import GameRecord, TreeIn, record_of
from gomoku.interfaces.worker.searchers import borrow


class Reading(TypedDict):
    win_rate: float
    proved: bool
    line: str
    nodes: NotRequired[int]


class Value(TypedDict):
    black_win_rate: float
    proved: bool


class MoveReview(TypedDict):
    number: int
    colour: Colour
    move: str
    before: Value
    after: Value
    verdict: Verdict | None
    better: list[str]
    hopeless: bool
    refuted: list[list[str]]


class Loss(TypedDict):
    colour: Colour
    number: int
    line: list[str]
    best_play: bool
    earlier: int | None


class Decision(TypedDict):
    number: int
    colour: Colour
    kind: Kind
    action: str
    cost: float
    verdict: Verdict | None
    better: str


class Summary(TypedDict):
    colour: Colour
    moves: int
    mistakes: int
    missed_wins: int
    losing_moves: int
    average_cost: float


class Review(TypedDict):
    moves: list[MoveReview]
    loss: Loss | None
    outcome: OutcomeView | None
    opening: dict[str, str] | None
    decisions: list[Decision]
    players: list[Summary]


class Judged(TypedDict):
    review: Review
    wanted: list[str]  # questions for `read`, most urgent first; none once the review is complete


@request
def judge(
    record: TreeIn,
    readings: dict[str, Reading],
    looks: dict[str, list[Reading]] | None = None,
) -> Judged:
    """`readings` by question. `looks` by move number: a longer search's rows, the best first."""
    review, size = _review(record, readings, looks or {}), record.size
    wanted = [question.to_text(size) for question in review.update()]
    return {"review": cast(Review, review.to_json()), "wanted": wanted}


class Recalled(TypedDict):
    looks: dict[str, list[Reading]]


@request
def recall(job: Job, record: TreeIn) -> Steps[Recalled]:
    """What the page's book knows of the game's positions, for `judge`."""
    looks = yield from job.finish(looks_steps(page_book(), reviewing.reviewed_game(record)))
    rows = {str(n): [cast(Reading, r.to_json(record.size)) for r in looks[n]] for n in looks}
    return {"looks": rows}


@request
def remember(
    job: Job, record: TreeIn, readings: dict[str, Reading], looks: dict[str, list[Reading]]
) -> Steps[Judged]:
    """Put what the review found into the page's book."""
    review = _review(record, readings, looks)
    wanted = [question.to_text(record.size) for question in review.update()]
    yield from job.finish(remember_steps(page_book(), review))
    return {"review": cast(Review, review.to_json()), "wanted": wanted}


@request
def read(
    job: Job, record: TreeIn, question: str, limits: LimitsIn = reviewing.DEFAULT_LIMITS
) -> Steps[Reading]:
    asked, game = _question(question, record.size), reviewing.reviewed_game(record)
    with borrow() as searcher:
        found = yield from job.finish(reading.read_steps(searcher, game, asked, limits))
    return cast(Reading, found.to_json(record.size))


class GivenRemark(TypedDict):
    text: str
    verdict: Verdict | None
    better: list[str]
    sequel: list[str]


@request
def annotate(record: TreeIn, summary: list[str], remarks: list[GivenRemark]) -> GameRecord:
    """The record with a review in it, in the page's words: a remark for each reviewed move."""
    size = record.size
    given = [
        Remark(r["text"], r["verdict"], to_line(r["better"], size), to_line(r["sequel"], size))
        for r in remarks
    ]
    add_remarks(record, summary, given)
    return record_of(record)


def _review(
    record: GameTree, readings: dict[str, Reading], looks: dict[str, list[Reading]]
) -> reviewing.Review:
    review, size = reviewing.Review.of(record), record.size
    for question, answer in readings.items():
        review.readings[_question(question, size)] = _reading(answer, size)
    review.looks = {
        int(number): [_reading(row, size) for row in rows]
        for number, rows in looks.items()
        if number.isdecimal() and rows
    }
    return review


def _question(text: str, size: int) -> reading.Question:
    try:
        return reading.Question.from_text(text, size)
    except ValueError:
        raise bad_request("question", f"{text!r:.40} is not a question") from None


def _reading(given: Reading, size: int) -> reading.Reading:
    value = reading.Value(given["win_rate"], given["proved"])
    return reading.Reading(value, to_line(given["line"], size), given.get("nodes", 0))
