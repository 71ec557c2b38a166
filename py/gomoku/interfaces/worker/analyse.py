"""The Analyse tab's requests. Those that search are here; records are in `analyse_records`."""

from collections.abc import Generator
from time import perf_counter
from typing import TypeVar

from gomoku.analysis import explain, review
from gomoku.analysis.forcing import find_win, stones_to_win
from gomoku.analysis.puzzles import answer_steps, load_puzzles
from gomoku.analysis.steps import SLICE
from gomoku.engine.search import Limits
from gomoku.engine.solver import defence_steps
from gomoku.game.errors import GomokuError
from gomoku.game.points import point_name, to_point
from gomoku.interfaces.worker import analyse_records
from gomoku.interfaces.worker.dispatch import Handler, Job, Json, Steps
from gomoku.interfaces.worker.params import read, read_game, read_limits
from gomoku.interfaces.worker.searchers import borrow
from gomoku.records import tree_from_json

T = TypeVar("T")

_REPORT_EVERY = 0.15  # seconds
_SOLVE_LIMITS = Limits(time=5)

_unfinished: dict[str, review.Review] = {}  # at most one, so that a cancelled review can go on


def _drive(steps: Generator[object, None, T], job: Job) -> Generator[None, None, T]:
    """Run work that has no half-way answer to give when it is stopped."""
    while not job.stopped:
        try:
            next(steps)
        except StopIteration as end:
            result: T = end.value
            return result
        yield None
    raise GomokuError("stopped", "stopped before there was an answer")


def _limits(params: Json, default: Limits) -> Limits:
    return default if params.get("limits") is None else read_limits(params["limits"])


def _search(params: Json, job: Job) -> Steps:
    game = read_game(params.get("position"))
    with borrow(read(params, "algorithm", str, "alphabeta")) as searcher:
        searcher.start(game, _limits(params, Limits()), lines=read(params, "lines", int, 1))
        reported = perf_counter()
        while searcher.advance(SLICE) and not job.stopped:
            if perf_counter() - reported < _REPORT_EVERY:
                yield None
            else:
                reported = perf_counter()
                yield searcher.report().to_json(game.size)
        return searcher.report().to_json(game.size)


def _solve(params: Json, job: Job) -> Steps:
    game = read_game(params.get("position"))
    win = yield from _drive(find_win(game, _limits(params, _SOLVE_LIMITS)), job)
    return {**win.to_json(game.size), "count": stones_to_win(win.line)}


def _defend(params: Json, job: Job) -> Steps:
    game = read_game(params.get("position"))
    defences = yield from _drive(defence_steps(game, "vct", _limits(params, _SOLVE_LIMITS)), job)
    return {**defences.to_json(game.size), "count": stones_to_win(defences.threat.line)}


def _explain(params: Json, job: Job) -> Steps:
    game = read_game(params.get("position"))
    move = to_point(read(params, "move", str), game.size)
    with borrow() as searcher:
        steps = explain.explain_steps(searcher, game, move, _limits(params, explain.DEFAULT_LIMITS))
        return (yield from _drive(steps, job)).to_json(game.size)


def _review(params: Json, job: Job) -> Steps:
    game = tree_from_json(read(params, "record", dict)).game_at()
    limits = _limits(params, review.DEFAULT_LIMITS)
    key = repr((game.size, game.rule, game.first, game.setup, game.moves, limits))
    work = _unfinished.pop(key, None) or review.Review(game)
    sent = -1
    with borrow() as searcher:
        try:
            for _ in work.steps(searcher, limits):
                if job.stopped:
                    break
                fresh, sent = sent != len(work.moves), len(work.moves)
                yield work.to_json() if fresh else None
        except GeneratorExit:
            _unfinished.clear()
            _unfinished[key] = work
            raise
    return work.to_json()


def _puzzles(_params: Json, _job: Job) -> Json:
    return {"puzzles": [puzzle.to_json() for puzzle in load_puzzles()]}


def _answer(params: Json, job: Job) -> Steps:
    game = read_game(params.get("position"))
    move = to_point(read(params, "move", str), game.size)
    with borrow() as searcher:
        answer = yield from _drive(answer_steps(searcher, game, move), job)
    line = [point_name(point, game.size) for point in answer.line]
    return {"outcome": answer.outcome.value, "line": line}


HANDLERS: dict[str, Handler] = {
    "node": analyse_records.describe_node,
    "read": analyse_records.read_file,
    "write": analyse_records.write_file,
    "search": _search,
    "solve": _solve,
    "defend": _defend,
    "explain": _explain,
    "review": _review,
    "puzzles": _puzzles,
    "answer": _answer,
}
