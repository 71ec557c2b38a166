"""`gomoku starters`: write the starter bots to a folder."""

import argparse
from pathlib import Path

from gomoku.interfaces.cli.options import add_force_argument
from gomoku.system.saving import save_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="made if it is missing")
    add_force_argument(parser)


def run(args: argparse.Namespace) -> int:
    from gomoku.players.bots.files import STARTERS, starter

    args.folder.mkdir(parents=True, exist_ok=True)
    for name in STARTERS:
        path = args.folder / f"{name}.py"
        save_file(path, starter(name), force=args.force)
        print(path)
    return 0
