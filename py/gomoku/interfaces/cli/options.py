"""Flags that several commands share."""

import argparse

from gomoku.game.rules import Rule
from gomoku.system.cores import usable_cores


def add_force_argument(parser: argparse.ArgumentParser) -> None:
    help_text = "replace an existing file without keeping it as FILE.bak"
    parser.add_argument("--force", action="store_true", help=help_text)


def add_book_argument(parser: argparse.ArgumentParser, help_text: str) -> None:
    parser.add_argument("--book", metavar="FILE", help=help_text)


def add_spread_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--jobs", type=int, default=usable_cores(), help="processes to use (default: one a core)")
    add("--cluster", metavar="ADDRESS", help="work on this Dask scheduler's workers")


def add_self_play_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--rule", type=Rule, choices=list(Rule), default=Rule.FREESTYLE, help="default: freestyle")
    add("--size", type=int, default=15, help="of the board (default: 15)")
    add("--seed", type=int, default=0, help="for the openings and the searches (default: 0)")
    add_spread_arguments(parser)
