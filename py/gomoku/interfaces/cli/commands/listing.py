"""`gomoku list`: the games of a file or a database, or those that match some words."""

from __future__ import annotations

import argparse
import json
from typing import TYPE_CHECKING
from unicodedata import east_asian_width

from gomoku.game.errors import MalformedError
from gomoku.game.steps import finish
from gomoku.interfaces.cli.position import (
    add_board_arguments,
    open_file,
    print_warnings,
    read_source,
)
from gomoku.system.terminal import printable

if TYPE_CHECKING:
    from gomoku.records.catalogue import Entry

_COLUMNS = ("number", "black", "white", "result", "moves", "opening", "rule", "date", "event")
_LONGEST_CELL = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    from gomoku.records.catalogue import FIELDS

    add = parser.add_argument
    add("file", metavar="FILE", help="a record file, or - for standard input")
    fields = ", ".join(FIELDS)
    add(
        "words", nargs="*", metavar="WORD", help=f"to look for; FIELD:WORD looks in one of {fields}"
    )
    add("--find", default="", metavar="WORDS", help="the same, as an option")
    add("--limit", type=int, default=50, metavar="N", help="most rows (default: 50; 0 for all)")
    add_board_arguments(parser)
    add("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    from gomoku.records.catalogue import find_entries

    if args.limit < 0:
        raise MalformedError("bad_setting", "--limit must be 0 or more")
    catalogue = open_file(read_source(args.file), args)
    print_warnings(catalogue.warnings)
    found = finish(find_entries(catalogue.entries, " ".join([*args.words, args.find])))
    shown, total = found[: args.limit or None], len(catalogue.entries)
    if args.json:
        games = [entry.to_json() for entry in shown]
        print(json.dumps({"total": total, "found": len(found), "games": games}))
        return 0
    more = f", of which {len(shown):,} are shown: raise --limit" if len(shown) < len(found) else ""
    print(f"{_table(shown)}{len(found):,} of {total:,} games{more}.")
    return 0


def _table(entries: list[Entry]) -> str:
    columns = []
    for name in _COLUMNS:
        cells = [printable(str(getattr(entry, name)))[:_LONGEST_CELL] for entry in entries]
        if any(cells):
            cells.insert(0, "game" if name == "number" else name)
            width = max(map(_width, cells))
            columns.append([cell + " " * (width - _width(cell)) for cell in cells])
    return "".join("  ".join(row).rstrip() + "\n" for row in zip(*columns, strict=True))


def _width(text: str) -> int:
    return sum(1 + (east_asian_width(char) in "WF") for char in text)
