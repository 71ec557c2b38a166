"""The lessons in which two players meet: a race, a match, and the student's own function."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from random import Random
from time import perf_counter

from gomoku.classic.contest import Score, play_game, random_opening
from gomoku.classic.scoring import ScoringPlayer
from gomoku.classic.searchers import heuristic_score
from gomoku.engine.search import Limits, Searcher
from gomoku.engine.search.alphabeta_searcher import AlphaBeta
from gomoku.engine.search.mcts_searcher import Mcts
from gomoku.game.game import Game
from gomoku.game.rules import Colour
from gomoku.interfaces.worker.params import Json, read
from gomoku.interfaces.worker.positions import GameIn
from gomoku.interfaces.worker.requests.lessons.lesson import (
    Lesson,
    describe_board,
    read_between,
    read_open_game,
)
from gomoku.interfaces.worker.requests.play import report_of
from gomoku.players.algorithms import create_searcher

RACE_STEP_SECONDS = 0.1
RACE_STEPS = 50
SCORING_SIZE = 11

# The game on the play page keeps its own searcher in the same worker, so these stay small.
_ENGINES: dict[str, Callable[[], Searcher]] = {
    "alphabeta": lambda: AlphaBeta(memory_mb=8),
    "mcts": lambda: Mcts(memory_mb=16),
}


def _read_players(settings: Json) -> list[Searcher]:
    names = [read(settings, key, str) for key in ("first", "second")]
    return [_ENGINES[name]() if name in _ENGINES else create_searcher(name) for name in names]


def race(settings: Json, seed: int) -> Lesson:
    """Both think about one position, in turns. Each has its own clock, which stops in between."""
    game = read_open_game(settings)
    players = _read_players(settings)
    for player in players:
        player.start(game, Limits(), seed=seed)
    spent, thinking = [0.0, 0.0], [True, True]

    def view() -> Json:
        return {
            "reports": [
                report_of(player) | {"seconds": seconds}
                for player, seconds in zip(players, spent, strict=True)
            ],
            "finished": [not busy for busy in thinking],
            "scores": [heuristic_score(player) for player in players],
        }

    yield view
    for step in range(1, RACE_STEPS + 1):
        for index, player in enumerate(players):
            while thinking[index] and spent[index] < step * RACE_STEP_SECONDS:
                started = perf_counter()
                thinking[index] = player.advance(0.005)
                spent[index] += perf_counter() - started
                yield None
        yield view
        if not any(thinking):
            return


def match(settings: Json, seed: int) -> Lesson:
    empty = read(settings, "position", GameIn)
    limits = Limits(time=read_between(settings, "time", 0.01, 5.0))
    games = read_between(settings, "games", 2, 1000)
    return _match(_read_players(settings), empty, limits, games, Random(seed))


def scoring(settings: Json, seed: int) -> Lesson:
    """The student's function against the line heuristic. Only ever sent to a separate worker."""
    student = ScoringPlayer(read(settings, "code", str))
    players = [student, create_searcher("classic-greedy")]
    games = read_between(settings, "games", 2, 1000)
    return _match(players, Game(size=SCORING_SIZE), Limits(), games, Random(seed))


def _match(
    players: Sequence[Searcher], like: Game, limits: Limits, games: int, rng: Random
) -> Lesson:
    """A step is a move. Each opening is played twice, with the colours changed."""
    score = Score()
    game, colour, number = Game(size=like.size), Colour.WHITE, 0
    openings = [random_opening(like.size, rng) for _ in range(0, games, 2)]

    def view() -> Json:
        return {
            "board": describe_board(game),
            "game": number + 1,
            "colour": colour.value,
            "score": asdict(score) | {"points": score.points, "interval": score.interval()},
        }

    yield view
    for number in range(games):
        game = Game(openings[number // 2], size=like.size, rule=like.rule)
        # White moves first after an opening, so the very first step is the first player's.
        colour = Colour.BLACK if number % 2 else Colour.WHITE
        for moved in play_game(game, players if number % 2 else players[::-1], limits, rng):
            if game.is_over:
                score.add(game, colour)
            yield view if moved else None
