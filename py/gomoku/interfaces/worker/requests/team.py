"""One search on several workers. The page carries the letters of `players/team.py`."""

from typing import TypedDict, cast

from gomoku.engine.limits import bad_setting
from gomoku.engine.search.engine_searcher import EngineSearcher
from gomoku.interfaces.worker.handlers import Job, Steps, request
from gomoku.interfaces.worker.searchers import borrow
from gomoku.interfaces.worker.teams import helpers, teams
from gomoku.players.algorithms import MOST_THREADS
from gomoku.players.team import Helper

_PATIENCE = 0.25  # the page may be busy drawing for so long
_NAP = 0.002


class Post(TypedDict):
    letter: str | None  # null while that worker has no such team


@request
def lead(team: str, seat: int, answer: str | None = None) -> Post:
    """Hand the leader a helper's answer, and get the next letter for that seat."""
    if not 1 <= seat < MOST_THREADS:
        raise bad_setting("seat", seat, f"from 1 to {MOST_THREADS - 1}")
    if team not in teams:
        return {"letter": None}
    if answer:
        teams[team].read(seat, answer)
    return {"letter": teams[team].letter(seat)}


@request
def work(job: Job, team: str, algorithm: str) -> Steps[Post]:
    """Search as the team's letters say, until stopped."""
    with borrow("mcts" if algorithm == "mcts" else "alphabeta", "help") as searcher:
        helper = helpers[team] = Helper(cast(EngineSearcher, searcher), _PATIENCE)
        try:
            while not job.stopped:
                yield None if helper.work() else _NAP
        finally:
            helpers.pop(team, None)
    return {"letter": None}


@request
def answer(team: str, letter: str) -> Post:
    """Hand a helper its letter."""
    return {"letter": helpers[team].answer(letter) if team in helpers else None}
