"""How hard a puzzle is: how many of the playing levels fail at it."""

from functools import cache

from gomoku.analysis.steps import after
from gomoku.engine.search import Limits, Searcher
from gomoku.players.algorithms import LEVELS, create_searcher
from gomoku.teaching.puzzles import Puzzle, Theme

# For each level from the first. The lowest play largely by chance, and cost next to nothing.
TRIES = (3, 3, 2, 1, 1, 1, 1, 1)
ENOUGH = 2  # once so many levels running never fail, the rest are taken to solve it too


def failing_levels(puzzle: Puzzle) -> float:
    """A level that solves it at some tries counts in part."""
    failed, running = 0.0, 0
    for level, tries in zip(LEVELS, TRIES, strict=False):
        misses = sum(not _solves(_searcher(level), puzzle, seed) for seed in range(tries))
        failed += misses / tries
        running = 0 if misses else running + 1
        if running == ENOUGH:
            break
    return round(failed, 1)


@cache
def _searcher(level: str) -> Searcher:
    return create_searcher(level)


def _solves(searcher: Searcher, puzzle: Puzzle, seed: int) -> bool:
    """At each turn of the solution it must find that move, or prove another to win."""
    game, line = puzzle.game, puzzle.line
    turns = 1 if puzzle.theme == Theme.DEFENCE else len(line) - 3  # any level makes the last two
    for ply in range(0, turns, 2):
        report = searcher.search(after(game, *line[:ply]), Limits(), seed=seed)
        if report.move != line[ply] and (report.proven or 0) <= 0:
            return False
    return True
