"""Games between two searchers, and what their score does and does not show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random

from gomoku.engine.search import Limits, Searcher
from gomoku.game.game import Game
from gomoku.game.points import Point
from gomoku.game.rules import Colour

_Z = 1.96  # 95% of a normal distribution lies within this many standard deviations


@dataclass
class Score:
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    @property
    def points(self) -> float:
        return self.wins + self.draws / 2

    def add(self, game: Game, colour: Colour) -> None:
        """Count a finished game for whoever had this colour."""
        self.wins += game.winner is colour
        self.draws += game.winner is None
        self.losses += game.winner is colour.other

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the share of points. It stays honest at 0 and 100%."""
        total = self.games + _Z**2
        middle = (self.points + _Z**2 / 2) / total
        variance = self.points * (1 - self.points / self.games) if self.games else 0
        reach = _Z * sqrt(variance + _Z**2 / 4) / total
        return max(middle - reach, 0), min(middle + reach, 1)


def random_opening(size: int, rng: Random) -> list[Point]:
    """Three stones around the centre, so that no two games need be the same."""
    span = range(size // 2 - 2, size // 2 + 3)
    return rng.sample([(x, y) for x in span for y in span], 3)


def play_game(
    game: Game, players: Sequence[Searcher], limits: Limits, rng: Random
) -> Iterator[bool]:
    """Finish a game between Black and White. Yields True after a move, False while thinking."""
    while not game.is_over:
        player = players[game.to_move is Colour.WHITE]
        player.start(game, limits, seed=rng.getrandbits(32))
        while player.advance(0.01):
            yield False
        game.play(player.report().move, allow_foul=True)
        yield True
