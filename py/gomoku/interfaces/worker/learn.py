"""The lessons' requests. The page draws what they return and computes nothing itself."""

import inspect
import sys
from collections.abc import Callable, Generator
from time import perf_counter
from types import FrameType
from typing import Any, NamedTuple

from gomoku.classic import bandit, lines, minimax, monte_carlo, uct
from gomoku.game.points import DIRECTIONS, point_name
from gomoku.game.referee import run_through
from gomoku.interfaces.worker import learn_contests, learn_mcts, learn_minimax, learn_sampling
from gomoku.interfaces.worker.dispatch import Handler, Job, Json, Steps
from gomoku.interfaces.worker.learn_lesson import (
    Lesson,
    View,
    bad_setting,
    read_between,
    read_open_game,
)
from gomoku.interfaces.worker.params import read, read_game

PAUSE_SECONDS = 0.01
RUNS_KEPT = 2  # no lesson has more on one page


class _Entry(NamedTuple):
    start: Callable[[Json, int], Lesson]
    listing: tuple[Callable[..., object], ...] = ()  # the functions shown beside it


_LESSONS = {
    "darts": _Entry(learn_sampling.darts, (monte_carlo.throw_darts,)),
    "flat": _Entry(learn_sampling.flat, (monte_carlo.flat_monte_carlo,)),
    "bandit": _Entry(learn_sampling.bandit, (bandit.ucb, bandit.choose_arm)),
    "mcts": _Entry(learn_mcts.mcts, (uct.uct,)),
    "greed": _Entry(learn_minimax.greed, (minimax.minimax,)),
    "pruning": _Entry(learn_minimax.pruning, (minimax.alphabeta,)),
    "counts": _Entry(learn_minimax.counts),
    "guidance": _Entry(learn_mcts.guidance),
    "race": _Entry(learn_contests.race),
    "match": _Entry(learn_contests.match),
    "scoring": _Entry(learn_contests.scoring),
}


class _Run:
    """A lesson, paused after `steps` steps."""

    view: View

    def __init__(self, entry: _Entry, settings: Json, seed: int) -> None:
        self.origin = (settings, seed)
        self.steps = -1  # the first view comes before any step
        self.done = False
        self.ran: list[int] = []  # the listed lines that the last step ran, in order
        self._lesson = entry.start(settings, seed)
        self._codes = {function.__code__ for function in entry.listing}

    def step(self, *, traced: bool = False) -> Generator[None, None, None]:
        self.ran = []
        while not self.done:
            before = sys.gettrace()
            if traced and self._codes:
                sys.settrace(self._trace)
            try:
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


def step(params: Json, job: Job) -> Steps:
    """Go `more` steps on from step `at`, or as many as fit into `seconds`, and describe the state.

    A request names its whole run, so after a restart the lesson is simply replayed from its seed.
    """
    name, entry = _read_lesson(params)
    settings: Json = read(params, "settings", dict, {})
    seed = read_between(params, "seed", 0, 2**32 - 1)
    at, more = read_between(params, "at", 0, 10**7), read_between(params, "more", 0, 10**7)
    run = _runs.pop(name, None)  # taken out while in use, since requests interleave
    if run is None or run.origin != (settings, seed) or run.steps > at:
        run = _Run(entry, settings, seed)
    goal = at + more
    now = paused = perf_counter()
    deadline = now + read(params, "seconds", float, 0.1)
    while run.steps < goal and not run.done:
        if job.stopped or now > deadline:
            goal = min(goal, max(run.steps + 1, at + 1))
        yield from run.step(traced=run.steps + 1 == goal)
        if (now := perf_counter()) > paused + PAUSE_SECONDS:
            yield None
            paused = perf_counter()
    _runs[name] = run
    for oldest in list(_runs)[:-RUNS_KEPT]:
        del _runs[oldest]
    return {**run.view(), "steps": run.steps, "done": run.done, "ran": run.ran}


def source(params: Json, job: Job) -> Json:
    """A lesson's Python as `[line number, text]`, from the module that really runs."""
    is_heuristic = read(params, "lesson", str) == "weights"
    functions = (lines.run_weight,) if is_heuristic else _read_lesson(params)[1].listing
    listing: list[tuple[int, str]] = []
    for function in functions:
        texts, first = inspect.getsourcelines(function)
        if listing:
            listing.append((0, ""))
        listing += enumerate((text.rstrip() for text in texts), first)
    return {"lines": listing}


def check(params: Json, job: Job) -> Json:
    """Refuse a position that is not valid or leaves nothing to search."""
    read_open_game(params)
    return {}


def weights(params: Json, job: Job) -> Json:
    """For each colour and empty point, the four runs that its weight adds up."""
    game = read_game(params.get("position"))
    table = lines.LineWeights(game)
    answer: Json = {"maximum": lines.MAXIMUM}
    for player, colour in enumerate(lines.PLAYERS):
        answer[colour.value] = points = {}
        for x, y in game.empty_points():
            index, parts = y * game.size + x, []
            for number, direction in enumerate(DIRECTIONS):
                run = run_through(game.stones, (x, y), colour, direction)
                parts.append(
                    {
                        "run": [point_name(point, game.size) for point in run],
                        "open_ends": table.run(index, player, number)[1],
                        "weight": table.part(index, player, number),
                    }
                )
            total = table.weights[player][index]
            points[point_name((x, y), game.size)] = {"weight": total, "parts": parts}
    return answer


def _read_lesson(params: Json) -> tuple[str, _Entry]:
    name = read(params, "lesson", str)
    if name not in _LESSONS:
        raise bad_setting("lesson", f"one of {', '.join(_LESSONS)}")
    return name, _LESSONS[name]


HANDLERS: dict[str, Handler] = {
    "step": step,
    "source": source,
    "check": check,
    "weights": weights,
}
