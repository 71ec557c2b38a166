"""The searches in this worker that others help with, or that help another's."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, cast

from gomoku.engine.search import Searcher
from gomoku.engine.search.engine_searcher import EngineSearcher
from gomoku.players.algorithms import THREADED

if TYPE_CHECKING:
    from gomoku.players.team import Helper, Team

# By the names that the page gives them.
teams: dict[str, "Team"] = {}
helpers: dict[str, "Helper"] = {}


@contextmanager
def leading(searcher: Searcher, algorithm: str, name: str | None) -> Iterator[None]:
    """Within the block, `team.lead` writes letters about this searcher's searches."""
    if name is None or algorithm not in THREADED:
        yield
        return
    from gomoku.players.team import Team

    team = teams[name] = Team(cast(EngineSearcher, searcher))
    try:
        yield
    finally:
        team.disband()
        teams.pop(name, None)
