"""Do a searcher's win rates come true in its own games?

Half of the games fit a factor for the searcher's confidence. The other half are held out, and
check the rates as they are shown today. A proof ends a game: proofs need no calibration.
"""

import random
from collections.abc import Sequence
from functools import partial
from math import hypot
from statistics import fmean

import numpy as np
from tqdm import tqdm

from gomoku.engine.search import Limits
from gomoku.engine.search.alphabeta_searcher import AlphaBeta
from gomoku.game.game import Game
from gomoku.game.rules import Colour, Rule
from gomoku.players.algorithms import create_searcher
from gomoku.players.balance import fair_opening
from gomoku.training.calibration_plot import Tenth
from gomoku.training.positions import best_factor
from gomoku.training.spread import Spread

OPENING_NODES = 1000  # few, so that the ends of the scale get positions too

Forecast = tuple[float, float]  # the win rate shown, and the result: both for the side to move


def play_games(
    algorithm: str, start: Game, limits: Limits, seeds: Sequence[str], spread: Spread
) -> list[list[Forecast]]:
    played = spread.map(partial(play_game, algorithm, start.rule, start.size, limits), seeds)
    return list(tqdm(played, total=len(seeds), unit="game", disable=None))


def confidence_factor(games: list[list[Forecast]]) -> float:
    rates, results = np.array([f for game in games for f in game]).reshape(-1, 2).T
    return best_factor(np.log(rates / (1 - rates)), results)


def play_game(algorithm: str, rule: Rule, size: int, limits: Limits, seed: str) -> list[Forecast]:
    rng = random.Random(seed)
    game = fair_opening(rng, size, rule, AlphaBeta(1), OPENING_NODES)
    searcher = create_searcher(algorithm)
    shown: list[tuple[Colour, float]] = []
    winner = None
    while not game.is_over and winner is None:
        report = searcher.search(game, limits, seed=rng.getrandbits(32))
        if report.proven:
            winner = report.side if report.proven > 0 else report.side.other
        elif report.win_rate is not None:
            shown.append((report.side, report.win_rate))
            game.play(report.move)
    winner = winner or game.winner
    return [(rate, 0.5 if winner is None else float(side is winner)) for side, rate in shown]


def tenths(games: list[list[Forecast]]) -> list[Tenth]:
    rows = []
    for tenth in range(10):
        groups = [[f for f in game if min(int(f[0] * 10), 9) == tenth] for game in games]
        if forecasts := [f for group in groups for f in group]:
            shown, observed = map(fmean, zip(*forecasts, strict=True))
            # A game's positions share its result, so only whole games are independent.
            misses = (sum(result - observed for _, result in group) for group in groups)
            rows.append(Tenth(shown, observed, len(forecasts), hypot(*misses) / len(forecasts)))
    return rows
