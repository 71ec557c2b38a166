"""`gomoku train`: improve the network by rounds of self-play, learning and a gate."""

import argparse
from dataclasses import fields
from pathlib import Path

from gomoku.interfaces.cli.options import add_spread_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, help="holds all the work; run again to resume")
    parser.add_argument("--rounds", type=int, default=1, help="how many the folder should hold")
    parser.add_argument("--games", type=int, default=20_000, help="of self-play, in each round")
    parser.add_argument("--nodes", type=int, default=600, help="playouts for each move")
    parser.add_argument("--samples", type=int, default=4_000_000, help="learned in each round")
    parser.add_argument("--gate", type=int, default=400, help="games, for each rule")
    parser.add_argument("--afresh", action="store_true", help="learn round 1 from random weights")
    add_spread_arguments(parser)


def run(args: argparse.Namespace) -> int:
    from gomoku.training.spread import Spread
    from gomoku.training.train import Plan, train

    plan = Plan(**{field.name: getattr(args, field.name) for field in fields(Plan)})
    train(plan, Spread(args.jobs, args.cluster))
    print(f"The best weights are {args.folder / 'RULE.weights'}")
    return 0
