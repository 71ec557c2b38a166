"""`gomoku selfplay`: games of the engine against itself, for training and for puzzles."""

import argparse
from pathlib import Path

from gomoku.interfaces.cli.options import add_self_play_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    from gomoku.training.playing import SEARCHERS

    add = parser.add_argument
    add("file", type=Path, help="games are added here; run again to resume")
    add("--games", type=int, default=1000, help="how many the file should hold (default: 1000)")
    add("--algorithm", choices=list(SEARCHERS), default="alphabeta", help="default: alphabeta")
    add("--nodes", type=int, default=5000, help="for each move (default: 5000)")
    add("--weights", type=Path, help="play with these, not the shipped ones")
    add_self_play_arguments(parser)


def run(args: argparse.Namespace) -> int:
    from gomoku.engine.limits import check_count
    from gomoku.engine.network.weights import Weights
    from gomoku.training.playing import Engine
    from gomoku.training.selfplay import fill
    from gomoku.training.spread import Spread

    check_count("nodes", args.nodes)
    weights = args.weights.read_bytes() if args.weights else None
    if weights is not None:
        Weights.from_bytes(weights)  # a bad file fails here, once
    engine, spread = Engine(args.algorithm, args.nodes, weights), Spread(args.jobs, args.cluster)
    held = fill(args.file, args.games, engine, args.rule, args.size, str(args.seed), spread)
    print(f"{args.file} holds {held} games")
    return 0
