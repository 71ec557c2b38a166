"""The course of a match: what its actions amount to, and what the computer does next."""

from time import perf_counter
from typing import Annotated, NotRequired, TypedDict

from gomoku.engine.build import is_compiled
from gomoku.engine.limits import Limits
from gomoku.engine.search.pacing import FrameClock
from gomoku.game.clock import TimeControl
from gomoku.game.describe import MatchView, describe_match
from gomoku.game.errors import GomokuError
from gomoku.game.game import Game
from gomoku.game.match import Match
from gomoku.game.opening_rules import Kind
from gomoku.game.points import is_name, to_point
from gomoku.interfaces.worker.handlers import Job, Reporting, Steps, request
from gomoku.interfaces.worker.positions import UNLIMITED, GivenPosition, LimitsIn
from gomoku.interfaces.worker.requests.play import Report, report_of
from gomoku.interfaces.worker.searchers import borrow
from gomoku.interfaces.worker.teams import leading
from gomoku.players.decisions import Budget
from gomoku.players.judge import DEFAULT_NODES
from gomoku.players.player import SearchingPlayer

# A level's choices count nodes, so that a seed repeats them and a long clock does not draw them
# out. Uncompiled, that would take minutes.
_CHOICE = Limits(nodes=DEFAULT_NODES) if is_compiled() else Limits(time=3)


class Clock(TypedDict):
    base: float
    increment: float


class MatchRecord(TypedDict):
    """`times` are the seconds that the first of `actions` took."""

    start: GivenPosition
    opening: str
    actions: list[str]
    times: list[float]
    clock: NotRequired[Clock]


class Try(TypedDict):
    """What a person did: a point that was clicked, or any other action."""

    action: str
    seconds: float


class Refusal(TypedDict):
    code: str
    details: dict[str, str | int]


class State(TypedDict):
    view: MatchView
    times: list[float]
    refusal: Refusal | None


class Weighed(TypedDict):
    actions: list[str]
    win_rate: float | None


class Answer(TypedDict):
    """A move comes with its `report`, and any other choice with the `options` behind it."""

    actions: list[str]
    seconds: float  # of thinking, without any time spent on loading or on building tables
    report: Report | None
    options: list[Weighed]


class Entry(TypedDict):
    match: MatchRecord
    names: list[str]
    date: str


class Collection(TypedDict):
    sgf: str


def _match(record: MatchRecord) -> Match:
    clock = TimeControl(**record["clock"]) if "clock" in record else None
    start, times = Game(**record["start"]), record["times"]
    return Match(start, record["opening"], record["actions"], clock=clock, times=times)


MatchIn = Annotated[Match, _match]


@request
def state(
    match: MatchIn,
    humans: list[int],
    tries: list[Try] | None = None,
    undone: list[str] | None = None,
) -> State:
    """Take the `tries` for as long as they are those of the seats in `humans`, and lawful."""
    refusal: Refusal | None = None
    before = len(match.history)
    for attempt in tries or ():
        action, seconds = attempt["action"], attempt["seconds"]
        if not _may_try(match, action, seconds, humans):
            break
        try:
            if is_name(action):
                action = match.action_at(to_point(action, match.game.size))
            match.act(action, seconds)
        except GomokuError as error:
            refusal = {"code": error.code, "details": dict(error.details)}
            break
    view = describe_match(match, (undone or ()) if len(match.history) == before else (), humans)
    times = [round(deed.seconds, 3) for deed in match.history] if match.clock else []
    return {"view": view, "times": times, "refusal": refusal}


@request
def act(
    job: Job,
    match: MatchIn,
    algorithm: str,
    limits: LimitsIn = UNLIMITED,
    seed: int | None = None,
    lines: int = 1,
    pace: float = 0,
    watched: bool = True,
    team: str | None = None,
) -> Reporting[Report, Answer]:
    """What the computer does in this turn. A level's search is spread over `pace` seconds."""
    if limits == UNLIMITED and match.turn.kind is not Kind.MOVE:
        limits = _CHOICE
    helped = None if match.in_opening or match.turn.kind is not Kind.MOVE else team
    with borrow(algorithm) as searcher, leading(searcher, algorithm, helped):
        searcher.prepare(match.game)
        started = perf_counter()
        budget = Budget(limits, seed, lines=lines, pace=pace, stopped=lambda: job.stopped)
        steps = SearchingPlayer(searcher).decide(match, budget)
        clock = FrameClock()
        while True:
            try:
                pause = next(steps)
            except StopIteration as end:
                decision = end.value
                break
            if watched and pause.searcher and (clock.is_due() or pause.sleep):
                yield report_of(pause.searcher)
            yield pause.sleep or None
        return {
            "actions": list(decision.actions),
            "seconds": perf_counter() - started,
            "report": report_of(searcher) if decision.report else None,
            "options": [
                {"actions": list(option.actions), "win_rate": option.win_rate}
                for option in decision.options
            ],
        }


@request
def export(games: list[Entry]) -> Steps[Collection]:
    """One SGF text. A game that runs past what the rules allow ends where they stop."""
    # Imported here to keep the readers and writers out of the page's start-up.
    from gomoku.game.match_tree import tree_of
    from gomoku.records import write_sgf

    texts = []
    for entry in games:
        record = entry["match"]
        try:
            match = _match(record)
        except GomokuError as error:
            if "index" not in error.details:
                continue  # not even its start is a position
            match = _match({**record, "actions": record["actions"][: int(error.details["index"])]})
        tree = tree_of(match, entry["names"])
        tree.root.properties["DT"] = [entry["date"]]
        texts.append(write_sgf(tree))
        yield None
    return {"sgf": "".join(texts)}


def _may_try(match: Match, action: str, seconds: float, humans: list[int]) -> bool:
    if match.outcome():
        return False
    if action == "time-out":
        left = match.time_left(match.running_clock)
        return left is not None and seconds >= left
    speaker = action.partition("-")[0]
    seats = {match.colour_of(seat).value: seat for seat in (0, 1)}
    return seats.get(speaker, match.turn.seat) in humans
