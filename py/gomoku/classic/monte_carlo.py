"""Monte Carlo: estimate a true value from random samples."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from gomoku.classic.state import State, share


@dataclass(slots=True)
class Tally:
    """The samples so far. A draw counts as half a win."""

    wins: float = 0
    visits: int = 0

    @property
    def rate(self) -> float:
        return self.wins / self.visits

    def add(self, reward: float) -> None:
        self.wins += reward
        self.visits += 1


def throw_darts(hits: Tally, rng: Random) -> Iterator[tuple[float, float, bool]]:
    """A quarter circle covers pi/4 of its square, so 4 * hits.rate tends to pi."""
    while True:
        x, y = rng.random(), rng.random()
        inside = x * x + y * y <= 1
        hits.add(inside)
        yield x, y, inside


def flat_monte_carlo(state: State, tallies: dict[int, Tally]) -> Iterator[int]:
    """Give each move a random game in turn. The best is the one with the highest rate."""
    player = state.player
    while True:
        for move, tally in tallies.items():
            state.play(move)
            tally.add(share(state.playout(), player))
            state.undo()
            yield move
