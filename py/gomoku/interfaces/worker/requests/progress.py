"""Ratings and advice, from the results that the page has kept."""

from typing import Annotated, Literal, TypedDict

from gomoku.interfaces.worker.handlers import request
from gomoku.players.algorithms import LEVELS
from gomoku.teaching import progress as method
from gomoku.teaching.glicko import Rating
from gomoku.teaching.progress import Attempt
from gomoku.teaching.puzzles import Theme


class Tried(TypedDict):
    time: float
    puzzle: str
    result: Literal["solved", "failed", "helped"]


class Played(TypedDict):
    time: float
    level: str
    score: float


def _attempts(tried: list[Tried]) -> list[Attempt]:
    return sorted(Attempt(**each) for each in tried)


AttemptsIn = Annotated[list[Attempt], _attempts]


class Standing(TypedDict):
    """`history` holds the rating at the start and after each result."""

    history: list[int]
    margin: int  # the true rating is this close, 19 times in 20
    provisional: bool


def _standing(ratings: list[Rating]) -> Standing:
    deviation = ratings[-1].deviation
    return {
        "history": [round(rating.value) for rating in ratings],
        "margin": round(2 * deviation),
        "provisional": deviation > method.PROVISIONAL,
    }


class ThemeRecord(TypedDict):
    theme: Theme
    tried: int
    solved: int


class Player(Standing):
    level: str  # the most even opponent


class Summary(TypedDict):
    puzzles: Standing
    games: Player
    themes: list[ThemeRecord]
    weakest: Theme | None


@request
def solver(attempts: AttemptsIn) -> Standing:
    return _standing(method.history(method.NEW_SOLVER, method.puzzle_results(attempts)))


@request
def player(games: list[Played]) -> Player:
    results = [
        method.game_result(**game)
        for game in sorted(games, key=lambda game: game["time"])
        if game["level"] in LEVELS
    ]
    ratings = method.history(method.NEW_PLAYER, results)
    return {**_standing(ratings), "level": method.suggested_level(ratings[-1])}


@request
def summary(attempts: AttemptsIn, games: list[Played]) -> Summary:
    solving = method.history(method.NEW_SOLVER, method.puzzle_results(attempts))
    by_theme = {theme.value: method.puzzle_results(attempts, theme) for theme in Theme}
    weakest = method.weakest_theme(by_theme, solving[-1])
    return {
        "puzzles": _standing(solving),
        "games": player(games),
        "themes": [
            {"theme": Theme(theme), "tried": len(own), "solved": sum(r.score > 0 for r in own)}
            for theme, own in by_theme.items()
        ],
        "weakest": Theme(weakest) if weakest else None,
    }
