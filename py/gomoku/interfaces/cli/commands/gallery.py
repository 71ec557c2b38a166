"""`gomoku gallery`: the engine's verdict and best fourth moves for the 26 named openings."""

import argparse
import json
from pathlib import Path

from gomoku.game.named_openings import NAMED_OPENINGS
from gomoku.interfaces.cli.options import add_force_argument
from gomoku.system.saving import check_destination, save_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, nargs="?", help="also write them here, as JSON for the page")
    add("--nodes", type=int, default=3_000_000, help="for each opening (default: 3 million)")
    add_force_argument(parser)


def run(args: argparse.Namespace) -> int:
    from gomoku.analysis.gallery import judge_opening
    from gomoku.engine.limits import check_count
    from gomoku.players.algorithms import create_searcher

    check_count("nodes", args.nodes)
    if args.file:
        check_destination(args.file)
    searcher, rows = create_searcher(), []
    for opening in NAMED_OPENINGS:
        entry = judge_opening(searcher, opening, args.nodes)
        fourths = ", ".join(f"{f['move']} {f['black_win_rate']:.0%}" for f in entry["fourths"])
        verdict = entry["verdict"].replace("_", " ").capitalize()
        print(f"{opening.code:4}{opening.name:10} {verdict:15} Black after {fourths}", flush=True)
        rows.append(json.dumps(entry))
    if args.file:
        text = f'{{"nodes": {args.nodes}, "openings": [\n' + ",\n".join(rows) + "\n]}\n"
        save_file(args.file, text, force=args.force)
    return 0
