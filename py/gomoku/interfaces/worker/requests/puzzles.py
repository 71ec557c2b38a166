"""The shipped puzzles, and which of them comes next."""

from typing import TypedDict

from gomoku.game.rules import Rule
from gomoku.interfaces.worker.handlers import request
from gomoku.interfaces.worker.params import bad_request
from gomoku.interfaces.worker.requests.exercises import Exercise, exercise_of
from gomoku.interfaces.worker.requests.progress import AttemptsIn
from gomoku.teaching.attempts import Goal
from gomoku.teaching.collection import load_index, load_puzzle, offered
from gomoku.teaching.progress import NEW_SOLVER, history, puzzle_rating, puzzle_results
from gomoku.teaching.puzzles import Theme
from gomoku.teaching.schedule import daily_puzzle, next_puzzle


class Puzzle(TypedDict):
    exercise: Exercise
    theme: Theme
    length: int
    rating: int  # an estimate
    withdrawn: bool


@request
def load(puzzle: str) -> Puzzle:
    found = load_puzzle(puzzle)
    theme = Theme(found.theme)
    goal = Goal.DEFEND if theme is Theme.DEFENCE else Goal.WIN
    return {
        "exercise": exercise_of(puzzle, found.game, goal, found.line),
        "theme": theme,
        "length": found.length,
        "rating": puzzle_rating(load_index()[puzzle]),
        "withdrawn": found.withdrawn,
    }


@request
def daily(date: str, rule: Rule, attempts: AttemptsIn, seen: list[str]) -> Puzzle:
    """It follows the solver's rating, so the page keeps the day's first answer."""
    rating = history(NEW_SOLVER, puzzle_results(attempts))[-1]
    known = {*seen, *(attempt.puzzle for attempt in attempts)}
    return load(daily_puzzle(date, rule, rating.value, known))


@request
def choose(
    attempts: AttemptsIn,
    seen: list[str],
    now: float,
    rule: Rule,
    theme: Theme | None = None,
    offset: int = 0,
) -> Puzzle:
    """`offset` is added to the solver's rating. `seen` are left out while there are others."""
    among = [e for e in offered() if e.rule == rule and theme in (None, e.theme)]
    if not among:
        raise bad_request("theme", f"{rule} has no puzzles of the theme {theme}")
    rating = history(NEW_SOLVER, puzzle_results(attempts))[-1]
    return load(next_puzzle(among, rating.value + offset, attempts, set(seen), now))
