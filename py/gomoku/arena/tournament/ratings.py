"""Elo ratings that fit all the games at once: the Bradley-Terry model."""

import math

import numpy as np
from numpy.typing import ArrayLike

from gomoku.arena.match.statistics import Z_95

_ELO = 400 / math.log(10)
_PRIOR_GAMES = 1.0  # each player is also given a draw with one rated 0, so no rating is infinite
_LONGEST_STEP = 1.0


def fit_ratings(points: ArrayLike) -> list[tuple[float, float]]:
    """Each player's rating, with a mean of 0, and how far its 95% interval reaches each way.

    `points[i][j]` is what i scored against j.
    """
    won = np.asarray(points, float)
    games, strength = won + won.T, np.zeros(len(won))
    for _ in range(200):  # Newton's method
        expected = 1 / (1 + np.exp(strength - strength[:, None]))
        alone = 1 / (1 + np.exp(-strength))
        slope = (won - games * expected).sum(1) + _PRIOR_GAMES * (0.5 - alone)
        spread = games * expected * (1 - expected)
        information = np.diag(spread.sum(1) + _PRIOR_GAMES * alone * (1 - alone)) - spread
        step = np.linalg.solve(information, slope)
        if (longest := np.abs(step).max()) < 1e-9:
            break
        strength += step * min(1, _LONGEST_STEP / longest)
    centring = np.eye(len(won)) - 1 / len(won)
    reach = Z_95 * np.sqrt(np.diag(centring @ np.linalg.inv(information) @ centring))
    return list(zip((_ELO * centring @ strength).tolist(), (_ELO * reach).tolist(), strict=True))
