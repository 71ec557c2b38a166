"""`gomoku margins`: print the evidence for a threshold on the win rate."""

import argparse
from functools import partial

from gomoku.interfaces.cli.options import add_spread_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    from gomoku.training.margins import STUDIES

    parser.add_argument("study", choices=list(STUDIES))
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--nodes", type=int, default=20_000, help="for each judgement")
    parser.add_argument("--seed", type=int, default=0)
    add_spread_arguments(parser)


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from gomoku.engine.limits import check_count
    from gomoku.training.margins import STUDIES, rows
    from gomoku.training.spread import Spread

    check_count("games", args.games)
    check_count("nodes", args.nodes)
    study, seeds = STUDIES[args.study], [f"{args.seed}/{number}" for number in range(args.games)]
    played = Spread(args.jobs, args.cluster).map(partial(study.cases, args.nodes), seeds)
    cases = [c for game in tqdm(played, total=args.games, unit="game", disable=None) for c in game]
    print("cases", *study.headings, sep="  ")
    for count, means in rows(cases, study.edges):
        cells = (f"{mean:{len(name)}.1%}" for mean, name in zip(means, study.headings, strict=True))
        print(f"{count:5}", *cells, sep="  ")
    return 0
