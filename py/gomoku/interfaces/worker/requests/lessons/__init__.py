"""The lessons' requests. The page draws what they return and computes nothing itself."""

import inspect
import sys
from collections.abc import Callable, Generator
from contextlib import AbstractContextManager, nullcontext
from textwrap import dedent
from time import perf_counter
from types import FrameType
from typing import Any, NamedTuple, TypedDict, cast

from gomoku.classic import bandit, lines, minimax, monte_carlo, uct
from gomoku.classic.puct import PriorNode, puct
from gomoku.game.points import DIRECTIONS, Point, point_name
from gomoku.game.referee import run_through
from gomoku.game.rules import Colour
from gomoku.interfaces.worker.handlers import Job, Reporting, request
from gomoku.interfaces.worker.own_code import Printer
from gomoku.interfaces.worker.params import Json
from gomoku.interfaces.worker.positions import GameIn
from gomoku.interfaces.worker.requests.lessons import contests, mcts, priors, sampling, trees
from gomoku.interfaces.worker.requests.lessons.lesson import (
    Lesson,
    View,
    bad_setting,
    between,
    open_game,
)
from gomoku.interfaces.worker.requests.lessons.shapes import State, Views

PAUSE_SECONDS = 0.01
RUNS_KEPT = 2  # no lesson has more on one page


_Around = Callable[[], AbstractContextManager[None]]


class _Entry(NamedTuple):
    start: Callable[[Json, int], Lesson]
    listing: tuple[Callable[..., object], ...] = ()  # the functions shown beside it
    runs_own_code: bool = False


_LESSONS = {
    "darts": _Entry(sampling.darts, (monte_carlo.throw_darts,)),
    "flat": _Entry(sampling.flat, (monte_carlo.flat_monte_carlo,)),
    "bandit": _Entry(sampling.bandit, (bandit.ucb, bandit.choose_arm)),
    "mcts": _Entry(mcts.mcts, (uct.uct,)),
    "greed": _Entry(trees.greed, (minimax.minimax,)),
    "pruning": _Entry(trees.pruning, (minimax.alphabeta,)),
    "counts": _Entry(trees.counts),
    "guidance": _Entry(mcts.guidance),
    "puct": _Entry(priors.puct, (PriorNode.bonus, puct)),
    "race": _Entry(contests.race),
    "match": _Entry(contests.match),
    "scoring": _Entry(contests.scoring, runs_own_code=True),
}


class _Run:
    """A lesson, paused after `steps` steps."""

    view: View

    def __init__(self, entry: _Entry, settings: Json, seed: int) -> None:
        self.origin = (settings, seed)
        self.steps = -1  # the first view comes before any step
        self.done = False
        self.ran: list[int] = []
        self._lesson = entry.start(settings, seed)
        self._codes = {function.__code__ for function in entry.listing}

    def step(self, around: _Around, *, traced: bool) -> Generator[None, None, None]:
        self.ran = []
        while not self.done:
            before = sys.gettrace()
            if traced and self._codes:
                sys.settrace(self._trace)
            try:
                with around():
                    view = next(self._lesson)
            except StopIteration:
                self.done = True
                return
            finally:
                sys.settrace(before)
            if view:
                self.view = view
                self.steps += 1
                return
            yield

    def _trace(self, frame: FrameType, event: str, _: object) -> Any:
        if frame.f_code not in self._codes:
            return None
        if event == "line":
            self.ran.append(frame.f_lineno)
        return self._trace


_runs: dict[str, _Run] = {}


class Printed(TypedDict):
    printed: str


@request
def step(
    job: Job, lesson: str, seed: int, at: int, more: int, settings: Json, seconds: float = 0.1
) -> Reporting[Printed, State]:
    """Go `more` steps on from step `at`, or as many as fit into `seconds`, and describe the state.

    A request names its whole run, so after a restart the lesson is simply replayed from its seed.
    """
    entry = _entry(lesson)
    seed = between("seed", seed, 0, 2**32 - 1)
    at, more = between("at", at, 0, 10**7), between("more", more, 0, 10**7)
    printer = Printer(lambda text: job.tell({"printed": text}))
    around: _Around = printer.running if entry.runs_own_code else nullcontext
    run = _runs.pop(lesson, None)  # taken out while in use, since requests interleave
    if run is None or run.origin != (settings, seed) or run.steps > at:
        with around():
            run = _Run(entry, settings, seed)
    goal = at + more
    now = paused = perf_counter()
    deadline = now + seconds
    while run.steps < goal and not run.done:
        if job.stopped or now > deadline:
            goal = min(goal, max(run.steps + 1, at + 1))
        yield from run.step(around, traced=run.steps + 1 == goal)
        if (now := perf_counter()) > paused + PAUSE_SECONDS:
            yield None
            paused = perf_counter()
    _runs[lesson] = run
    for oldest in list(_runs)[:-RUNS_KEPT]:
        del _runs[oldest]
    view = cast(Views, {lesson: run.view()})
    return {"view": view, "steps": run.steps, "done": run.done, "ran": run.ran}


class Line(TypedDict):
    number: int
    text: str


class Source(TypedDict):
    lines: list[Line]


@request
def source(lesson: str) -> Source:
    """A lesson's Python, from the module that really runs."""
    listing: list[Line] = []
    for function in _listed(lesson):
        texts, first = inspect.getsourcelines(function)
        if listing:
            listing.append({"number": 0, "text": ""})
        for number, text in enumerate(dedent("".join(texts)).splitlines(), first):
            listing.append({"number": number, "text": text})
    return {"lines": listing}


def _listed(lesson: str) -> tuple[Callable[..., object], ...]:
    if lesson == "zero":
        from gomoku.classic.zero import network, training  # they need numpy, which arrives late

        rounds = training.train_round, training.self_play, training.learn
        return *rounds, network.forward, network.gradient
    return (lines.run_weight,) if lesson == "weights" else _entry(lesson).listing


class Checked(TypedDict):
    to_move: Colour


@request
def check(position: GameIn) -> Checked:
    """Refuse a position that is not valid or leaves nothing to search."""
    return {"to_move": open_game(position).to_move}


class Part(TypedDict):
    run: list[str]
    open_ends: int
    weight: float


class Weight(TypedDict):
    weight: float
    parts: list[Part]


class Weights(TypedDict):
    maximum: float
    black: dict[str, Weight]
    white: dict[str, Weight]


@request
def weights(position: GameIn) -> Weights:
    """For each colour and empty point, the four runs that its weight adds up."""
    game, table = position, lines.LineWeights(position)

    def weigh(point: Point, player: int) -> Weight:
        index, colour = point[1] * game.size + point[0], lines.PLAYERS[player]
        runs = (run_through(game.stones, point, colour, direction) for direction in DIRECTIONS)
        parts: list[Part] = [
            {
                "run": [point_name(each, game.size) for each in run],
                "open_ends": table.run(index, player, number)[1],
                "weight": table.part(index, player, number),
            }
            for number, run in enumerate(runs)
        ]
        return {"weight": table.weights[player][index], "parts": parts}

    black, white = (
        {point_name(point, game.size): weigh(point, player) for point in game.empty_points()}
        for player in (0, 1)
    )
    return {"maximum": lines.MAXIMUM, "black": black, "white": white}


def _entry(name: str) -> _Entry:
    if name not in _LESSONS:
        raise bad_setting("lesson", f"one of {', '.join(_LESSONS)}")
    return _LESSONS[name]
