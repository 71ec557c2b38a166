"""`gomoku calibrate`: check a searcher's win rates against the results of its own games."""

import argparse
from pathlib import Path

from gomoku.game.errors import MalformedError
from gomoku.game.game import Game
from gomoku.interfaces.cli.options import add_force_argument, add_self_play_arguments
from gomoku.system.saving import check_destination, save_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    from gomoku.players.algorithms import LEVELS

    add = parser.add_argument
    add("algorithm", choices=["alphabeta", "mcts", *LEVELS])
    add("--games", type=int, default=600, help="half of them are held out (default: 600)")
    add("--nodes", type=int, default=10_000, help="for each move (default: 10000)")
    add("--plot", type=Path, help="an SVG file to write")
    add_force_argument(parser)
    add_self_play_arguments(parser)


def run(args: argparse.Namespace) -> int:
    from gomoku.engine.search import Limits
    from gomoku.training.calibrate import confidence_factor, play_games, tenths
    from gomoku.training.calibration_plot import plot
    from gomoku.training.spread import Spread

    if args.games < 2:
        raise MalformedError("bad_setting", "calibration needs two games or more")
    if args.plot:
        check_destination(args.plot)
    start, limits = Game(size=args.size, rule=args.rule), Limits(nodes=args.nodes)
    seeds = [f"{args.seed}/{number}" for number in range(args.games)]
    games = play_games(args.algorithm, start, limits, seeds, Spread(args.jobs, args.cluster))
    print(f"Best factor for CONFIDENCE: {confidence_factor(games[::2]):.2f}")
    print("shown  observed  positions  standard error (held out)")
    rows = tenths(games[1::2])
    for row in rows:
        print(f"{row.shown:5.1%}  {row.observed:8.1%}  {row.positions:9}  {row.error:14.1%}")
    if args.plot:
        save_file(args.plot, plot(args.algorithm, rows), force=args.force)
    return 0
