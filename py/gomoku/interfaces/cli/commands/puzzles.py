"""`gomoku puzzles`: mine games for puzzles."""

import argparse
from pathlib import Path

from gomoku.game.rules import Rule
from gomoku.system.saving import check_destination

_PLAYED_RULES = (Rule.FREESTYLE, Rule.RENJU)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("output", type=Path, help="a JSON file, or an existing folder for parts; it is topped up")
    add("--games", type=Path, nargs="+", metavar="FILE", help="from selfplay (default: play some)")
    add("--each", type=int, default=40, help="wins for each rule and grade (default: 40)")
    add("--defences", type=int, default=0, help="only defences for each rule (default: 0)")
    add("--estimate", action="store_true", help="rate and check the old puzzles again")
    add("--nodes", type=int, default=3000, help="nodes for each move of a game (default: 3000)")
    add("--seed", type=int, default=1)


def run(args: argparse.Namespace) -> int:
    from gomoku.engine.search import Limits
    from gomoku.teaching.collection import INDEX
    from gomoku.training.puzzles.games import games_to_mine, play_games
    from gomoku.training.puzzles.making import top_up

    output, limits = args.output, Limits(nodes=args.nodes)
    check_destination(output / INDEX if output.is_dir() else output)
    if args.games:
        games = games_to_mine(args.games, args.seed)
    else:
        games = {rule: play_games(rule, limits, args.seed) for rule in _PLAYED_RULES}
    count = top_up(output, games, args.each, args.defences, estimate=args.estimate)
    print(f"Wrote {count} puzzles to {output}")
    return 0
