"""`gomoku classics`: measure the classic algorithms, and print the manual's tables."""

import argparse
from random import Random

from gomoku.game.errors import MalformedError
from gomoku.game.game import Game
from gomoku.game.rules import check_size


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--time", type=float, default=0.05, help="seconds a move (default %(default)s)")
    add("--openings", type=int, default=2, help="two games each, a pairing (default %(default)s)")
    add("--samples", type=int, default=10, help="trees and positions (default %(default)s)")
    add("--size", type=int, default=15, help="board size (default %(default)s)")
    add("--seed", type=int, default=1, help="for openings and trees (default %(default)s)")


def run(args: argparse.Namespace) -> int:
    from gomoku.arena.classics import (
        PLAYERS,
        pruning_table,
        round_robin,
        round_robin_table,
        speed_table,
    )
    from gomoku.classic.contest import random_opening
    from gomoku.engine.build import is_compiled
    from gomoku.engine.search import Limits

    limits, size, rng = Limits(time=args.time), check_size(args.size), Random(args.seed)
    for name in ("openings", "samples"):
        if (value := getattr(args, name)) < 1:
            message = f"--{name} must be 1 or more, not {value}"
            raise MalformedError("bad_setting", message, name=name, value=value)
    print(f"The engine is {'compiled' if is_compiled() else 'interpreted'}.\n")
    positions = [Game(random_opening(size, rng), size=size) for _ in range(args.samples)]
    print(pruning_table(positions, rng), end="\n\n")
    print(speed_table(positions), end="\n\n")
    print(round_robin_table(round_robin(PLAYERS, size, limits, args.openings, rng)))
    return 0
