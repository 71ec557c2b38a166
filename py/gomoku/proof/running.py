"""A whole run of the prover: within a budget, saved as it goes, and checked if wanted."""

import math
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass, replace
from time import perf_counter

from gomoku.book import Book, Place
from gomoku.engine.limits import Limits, check_count
from gomoku.game.errors import IllegalMoveError
from gomoku.game.game import Game
from gomoku.proof.checker import check_steps
from gomoku.proof.crew import Crew, hired, work
from gomoku.proof.outline import shipped_outline
from gomoku.proof.prover import Prover
from gomoku.proof.results import Result, shipped_result, stored_result

USUAL = Limits(time=60)
SAVE_SECONDS = 5


@dataclass(frozen=True)
class Progress:
    positions: int
    of: int | None = None  # while a proof is checked


def check_open(game: Game) -> None:
    if game.is_over:
        raise IllegalMoveError("game_over", "the game is already over")


def prove_steps(
    game: Game,
    book: Book,
    limits: Limits,
    *,
    jobs: int = 1,
    cluster: str | None = None,
    check: bool = False,
    use_shipped: bool = True,
) -> Generator[Progress, None, Result]:
    """The limits are for the search alone. A shipped proof is written out in full to be checked."""
    check_open(game)
    check_count("jobs", jobs)
    outline = shipped_outline(game) if use_shipped else None
    is_shipped = outline and outline.find(Place.of(game))
    result = stored_result(game, book)
    if is_shipped and not (result or check):
        result = shipped_result(game, book)
    if result and not check:
        return result
    with hired(jobs, cluster) as crew:
        if result is None:
            prover = Prover(game, book, outline)
            yield from _search(prover, limits if is_shipped else limits.otherwise(USUAL), crew)
            result = stored_result(game, book)
            if result is None:
                return Result("budget", prover.searched, exhausted=prover.is_finished)
        if check:
            for count in check_steps(game, book, crew.executor.map if crew else map):
                yield Progress(count, result.positions)
    return replace(result, checked=check)


def _search(prover: Prover, limits: Limits, crew: Crew | None) -> Generator[Progress, None, None]:
    saved = perf_counter()
    deadline = math.inf if limits.time is None else saved + limits.time
    try:
        with closing(work(prover, crew)) as steps:
            for _ in steps:
                now = perf_counter()
                if now >= deadline or prover.work >= (limits.nodes or math.inf):
                    return
                if now >= saved + SAVE_SECONDS:
                    prover.memory.save()
                    saved = now
                yield Progress(prover.searched)
    finally:
        prover.memory.save()
