"""`gomoku tune`: tune a searcher's constants by self-play."""

import argparse
from pathlib import Path

from gomoku.interfaces.cli.options import add_self_play_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("algorithm", choices=["alphabeta", "mcts"])
    add("file", type=Path, help="keeps the progress; run again to resume")
    add("--games", type=int, default=20_000, help="in all (default: 20000)")
    add("--nodes", type=int, default=3000, help="for each move (default: 3000)")
    add("--gate", type=int, default=400, help="games against the shipped values (default: 400)")
    add_self_play_arguments(parser)


def run(args: argparse.Namespace) -> int:
    from gomoku.engine.limits import check_count
    from gomoku.training.spread import Spread
    from gomoku.training.tune import Terms, score_against_shipped, tune

    check_count("gate", args.gate)
    terms = Terms(args.algorithm, args.nodes, args.rule, args.size, args.seed)
    spread = Spread(args.jobs, args.cluster)
    dials = tune(args.file, terms, args.games, spread)
    print(f"{'dial':20} {'shipped':>8} {'tuned':>8}")
    for name, shipped in terms.shipped.items():
        print(f"{name:20} {shipped:8g} {dials[name]:8g}", flush=True)
    score = score_against_shipped(terms, dials, args.gate, spread)
    print(f"The tuned values score {score:.1%} in {args.gate + args.gate % 2} games.")
    return 0
