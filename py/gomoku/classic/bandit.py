"""The many-armed bandit, and UCB: a rule for when to explore and when to cash in."""

from collections.abc import Sequence
from math import inf, log, sqrt
from random import Random

from gomoku.classic.monte_carlo import Tally

DEFAULT_C = sqrt(2)


def ucb(arm: Tally, total: int, c: float = DEFAULT_C) -> float:
    """The win rate, plus a bonus that is large while little is known about the arm."""
    if arm.visits == 0:
        return inf
    return arm.wins / arm.visits + c * sqrt(log(total) / arm.visits)


def choose_arm(arms: Sequence[Tally], c: float = DEFAULT_C) -> int:
    """Try each arm once, then always pull the one with the highest UCB."""
    total = sum(arm.visits for arm in arms)
    return max(range(len(arms)), key=lambda i: ucb(arms[i], total, c))


class Bandit:
    """Arms that pay 1 or 0. With equal seeds, an arm's nth pull pays every gambler the same."""

    def __init__(self, chances: Sequence[float], seed: int) -> None:
        self.chances = chances
        self.arms = [Tally() for _ in chances]
        self.regret = 0.0  # the payout to be expected from the best arm, less that of the pulls
        self._luck = [Random(f"{seed}/{arm}") for arm in range(len(chances))]

    def pull(self, arm: int) -> bool:
        paid = self._luck[arm].random() < self.chances[arm]
        self.arms[arm].add(paid)
        self.regret += max(self.chances) - self.chances[arm]
        return paid
