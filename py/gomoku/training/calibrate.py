"""`gomoku calibrate`: do a searcher's win rates come true in its own games?

Half of the games fit a factor for the searcher's confidence. The other half are held out, and
check the rates as they are shown today. A proof ends a game: proofs need no calibration.
"""

import argparse
import random
from functools import partial
from math import hypot
from pathlib import Path
from statistics import fmean

import numpy as np
from tqdm import tqdm

from gomoku.engine.search import Limits
from gomoku.engine.search.alphabeta_searcher import AlphaBeta
from gomoku.game.errors import MalformedError
from gomoku.game.game import Game
from gomoku.game.rules import Colour, Rule
from gomoku.interfaces.cli.saving import add_force_argument, check_destination, save_file
from gomoku.players.algorithms import LEVELS, create_searcher
from gomoku.players.balance import fair_opening
from gomoku.training.calibration_plot import Tenth, plot
from gomoku.training.positions import best_factor
from gomoku.training.spread import Spread, add_spread_arguments

OPENING_NODES = 1000  # few, so that the ends of the scale get positions too

Forecast = tuple[float, float]  # the win rate shown, and the result: both for the side to move


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("algorithm", choices=["alphabeta", "mcts", *LEVELS])
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--nodes", type=int, default=10_000, help="for each move")
    parser.add_argument("--rule", type=Rule, choices=list(Rule), default=Rule.FREESTYLE)
    parser.add_argument("--size", type=int, default=15)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--plot", type=Path, help="an SVG file to write")
    add_force_argument(parser)
    add_spread_arguments(parser)


def run(args: argparse.Namespace) -> int:
    if args.games < 2:
        raise MalformedError("bad_setting", "calibration needs two games or more")
    if args.plot:
        check_destination(args.plot)
    start = Game(size=args.size, rule=args.rule)
    play = partial(play_game, args.algorithm, start.rule, start.size, Limits(nodes=args.nodes))
    seeds = [f"{args.seed}/{number}" for number in range(args.games)]
    played = Spread(args.jobs, args.cluster).map(play, seeds)
    games = list(tqdm(played, total=args.games, unit="game", disable=None))
    rates, results = np.array([f for game in games[::2] for f in game]).reshape(-1, 2).T
    print(f"Best factor for CONFIDENCE: {best_factor(np.log(rates / (1 - rates)), results):.2f}")
    print("shown  observed  positions  standard error (held out)")
    rows = tenths(games[1::2])
    for row in rows:
        print(f"{row.shown:5.1%}  {row.observed:8.1%}  {row.positions:9}  {row.error:14.1%}")
    if args.plot:
        save_file(args.plot, plot(args.algorithm, rows), force=args.force)
    return 0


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
