"""Elo, its interval and the sequential test.

Two games from one opening are not independent: a lopsided opening gives each engine one win.
So the unit here is the pair, given as the first engine's score in each of its finished games.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from gomoku.arena.match.settings import bad_match

Pairs = Sequence[Sequence[float]]

Z_95 = 1.959964
# One pair's greatest possible squared deviation. Added to each sum of them, it keeps a short run
# of equal results from looking certain.
_DOUBT = 0.25


def elo(score: float) -> float | None:
    """The rating gap that expects this score. None at 0 and 1, where it is infinite."""
    return 400 * math.log10(score / (1 - score)) if 0 < score < 1 else None


def expected_score(gap: float) -> float:
    return 1 / (1 + math.pow(10, -gap / 400))


def score_interval(pairs: Pairs) -> tuple[float, float]:
    """Wilson's 95% interval, for the number of coin flips that would vary as these pairs do."""
    count = sum(map(len, pairs)) / 2
    if not count:
        return 0.0, 1.0
    mean = sum(map(sum, pairs)) / (2 * count)
    spread = sum(((sum(pair) - mean * len(pair)) / 2) ** 2 for pair in pairs)
    flips = count * (count * mean * (1 - mean) + _DOUBT) / (spread + _DOUBT)
    pull = Z_95**2 / flips
    centre = (mean + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    return (centre - reach if mean > 0 else 0.0), (centre + reach if mean < 1 else 1.0)


@dataclass(frozen=True)
class Sprt:
    """Is the first engine `elo0` (H0) or `elo1` (H1) stronger? Each error has a 5% chance."""

    elo0: float
    elo1: float

    BOUND = math.log(0.95 / 0.05)

    def __post_init__(self) -> None:
        if not -2000 <= self.elo0 < self.elo1 <= 2000:
            raise bad_match("--sprt needs ELO0 below ELO1, both within 2000 of 0")

    def log_likelihood_ratio(self, pairs: Pairs) -> float:
        """By the normal approximation, over finished pairs."""
        low, high = expected_score(self.elo0), expected_score(self.elo1)
        gaps = [sum(pair) / 2 - (low + high) / 2 for pair in pairs if len(pair) == 2]
        return len(gaps) * (high - low) * sum(gaps) / (sum(gap**2 for gap in gaps) + _DOUBT)

    def verdict(self, pairs: Pairs) -> str | None:
        ratio = self.log_likelihood_ratio(pairs)
        return "H1" if ratio >= self.BOUND else "H0" if ratio <= -self.BOUND else None
