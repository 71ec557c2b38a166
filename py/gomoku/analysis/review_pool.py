"""A review on several processes. Its verdicts are those of one process at equal nodes."""

from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import cache

from gomoku.analysis.readings import Question, Reading, read_steps
from gomoku.analysis.review import Review
from gomoku.engine.limits import check_count
from gomoku.engine.search import Limits, Searcher
from gomoku.game.game import Game
from gomoku.game.steps import finish
from gomoku.players.algorithms import create_searcher
from gomoku.system.cores import usable_cores
from gomoku.system.processes import process_pool

MOST_JOBS = 8  # more would wait for the checks, which follow one another


def usable_jobs() -> int:
    return min(usable_cores(), MOST_JOBS)


def review_in_parallel(review: Review, limits: Limits, jobs: int) -> Iterator[object]:
    """Do the review, and yield whenever it may have got further."""
    check_count("jobs", jobs)
    if jobs == 1:
        yield from review.steps(create_searcher(), limits)
        return
    jobs = min(jobs, MOST_JOBS)
    running: dict[Future[Reading], Question] = {}
    with process_pool(jobs) as pool:
        while wanted := review.update():
            yield None
            free = [question for question in wanted if question not in running.values()]
            for question in free[: jobs - len(running)]:
                running[pool.submit(_read, review.game, question, limits)] = question
            for done in wait(running, return_when=FIRST_COMPLETED).done:
                review.readings[running.pop(done)] = done.result()


@cache
def _searcher() -> Searcher:
    return create_searcher()


def _read(game: Game, question: Question, limits: Limits) -> Reading:
    return finish(read_steps(_searcher(), game, question, limits))
