"""The position that a command works on: a file, standard input, a move string or a link."""

from __future__ import annotations

import argparse
import errno
import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from gomoku.game.errors import GomokuError, MalformedError
from gomoku.game.game import Game
from gomoku.game.rules import Colour, Rule
from gomoku.game.steps import finish
from gomoku.game.tree import GameTree
from gomoku.system.terminal import printable

if TYPE_CHECKING:
    from gomoku.records.reading import Catalogue

_FILE_NAME = re.compile(r"[^#(]*(\.(?![a-z][0-9])[a-z]\w*|[/\\][^/\\#(]*)", re.IGNORECASE)
_TYPED = re.compile(
    r"://|1/2$|\n|\b[a-v][0-9]{1,2}\b\W+[a-v][0-9]{1,2}\b(?!\.[a-z])", re.IGNORECASE
)
_STONES = {Colour.BLACK: "X", Colour.WHITE: "O", None: "."}


def add_board_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--size", type=int, help="board size (default: the record's, or 15)")
    add("--rule", choices=[r.value for r in Rule], help="default: the record's, or freestyle")
    add(
        "--encoding",
        metavar="NAME",
        help="the file's, such as gbk, big5, euc-kr or windows-1250 (default: detected)",
    )


def add_position_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "position",
        nargs="?",
        default="",
        metavar="FILE_OR_POSITION",
        help="moves such as h8i9, a link, a record file, a picture, or - for standard input",
    )
    add_board_arguments(parser)
    add(
        "--black", default="", metavar="POINTS", help="black set-up stones, placed before the moves"
    )
    add("--white", default="", metavar="POINTS", help="white set-up stones")
    add("--first", choices=[c.value for c in Colour], help="who moves first (default: black)")
    add("--game", type=int, metavar="N", help="which game of a file with several (default: 1)")
    add(
        "--find", default="", metavar="WORDS", help="choose by words instead, as `gomoku list` does"
    )


@dataclass(frozen=True)
class Loaded:
    tree: GameTree  # the game that was chosen, or else the first that was found
    number: int
    trees: list[GameTree]  # with the rest of its file; of a database, only what was asked for
    format: str
    games: int  # in the file
    warnings: list[GomokuError]


def open_file(source: Path | bytes | str, args: argparse.Namespace) -> Catalogue:
    from gomoku.interfaces.cli.picture import open_picture
    from gomoku.pictures.files import is_picture
    from gomoku.records.reading import open_records

    if not isinstance(source, str) and is_picture(source):
        return open_picture(source, args)
    return finish(
        open_records(source, size=args.size, rule=args.rule, force=True, encoding=args.encoding)
    )


def load_records(args: argparse.Namespace, *, all_found: bool = False) -> Loaded:
    """Read the position, and print any warnings. With `all_found`, `trees` are the games found."""
    from gomoku.pictures.files import is_picture
    from gomoku.records.catalogue import entry_of
    from gomoku.records.reading import Catalogue

    source = read_source(args.position)
    pictured = not isinstance(source, str) and is_picture(source)
    if args.black or args.white or (args.first and not pictured) or source == "":
        catalogue = Catalogue(
            "moves", [entry_of(1, GameTree.from_game(_set_up_game(source, args)))]
        )
    else:
        catalogue = open_file(source, args)
    found = finish(catalogue.find(args.find))
    if args.game is not None:
        found = [catalogue.entry(args.game)]
    wanted = found if all_found else found[:1] if catalogue.is_database else catalogue.entries
    records = finish(catalogue.read(wanted))
    print_warnings(records.warnings)
    number = found[0].number
    tree = records.trees[number - 1 if wanted is catalogue.entries else 0]
    return Loaded(
        tree, number, records.trees, records.format, len(catalogue.entries), records.warnings
    )


def print_warnings(warnings: list[GomokuError]) -> None:
    for warning in warnings:
        print(f"warning: {printable(str(warning))}", file=sys.stderr)


def load_tree(args: argparse.Namespace) -> GameTree:
    return load_records(args).tree


def load_game(args: argparse.Namespace) -> Game:
    """The position at the end of the main line."""
    return load_tree(args).game_at()


def board_text(game: Game) -> str:
    """The board, with X for Black, O for White, and the last move in brackets."""
    span = range(game.size)
    letters = "   " + " ".join(chr(ord("a") + x) for x in span)
    rows = []
    for y in span:
        row = " " + "".join(_STONES[game.stones.get((x, y))] + " " for x in span)
        if game.moves and game.moves[-1][1] == y:
            at = 2 * game.moves[-1][0]
            row = f"{row[:at]}({row[at + 1]}){row[at + 3 :]}"
        rows.append(f"{game.size - y:2}{row}{game.size - y}")
    return "\n".join([letters, *rows, letters])


def read_source(position: str) -> Path | bytes | str:
    from gomoku.records.draft import MAX_DATABASE_BYTES

    if position == "-":
        return sys.stdin.buffer.read(MAX_DATABASE_BYTES + 1)
    # Unlike Path.exists, this does not raise when a long game is too long for a file name.
    if os.path.exists(position):  # noqa: PTH110
        return Path(position)
    if _FILE_NAME.fullmatch(position) and not _TYPED.search(position):
        raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), position)
    return position.strip()


def _set_up_game(source: Path | bytes | str, args: argparse.Namespace) -> Game:
    from gomoku.records.move_text import split_moves

    if not isinstance(source, str):
        message = "--black, --white and --first go with a move string, not with a file"
        raise MalformedError("setup_not_supported", message, format="file")
    return Game(
        split_moves(source),
        size=15 if args.size is None else args.size,
        rule=args.rule or Rule.FREESTYLE,
        black=split_moves(args.black),
        white=split_moves(args.white),
        first=args.first or Colour.BLACK,
    )
