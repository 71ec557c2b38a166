"""`gomoku book`: look into a book, add a library to it, or write it for another program."""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from gomoku.game.errors import MalformedError
from gomoku.game.game import Game
from gomoku.game.points import point_name
from gomoku.game.rules import Rule, check_size
from gomoku.interfaces.cli.options import add_force_argument
from gomoku.interfaces.cli.position import (
    add_board_arguments,
    add_position_arguments,
    board_text,
    load_records,
    print_warnings,
    read_source,
)
from gomoku.interfaces.cli.progress import with_bar
from gomoku.system.saving import check_destination, save_file
from gomoku.system.terminal import printable

if TYPE_CHECKING:
    from gomoku.book import Book, BookMove


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)

    def action(name: str, summary: str) -> argparse.ArgumentParser:
        flags = actions.add_parser(name, help=summary, description=summary)
        flags.add_argument("file", type=Path, metavar="FILE", help="the book")
        return flags

    show = action("show", "print what is known of a position's moves")
    add_position_arguments(show)
    show.add_argument("--json", action="store_true", help="print JSON")

    take = action("import", "add a library, games, a .db of Rapfi or Yixin, or another book")
    take.add_argument("record", metavar="RECORD", help="the file to add")
    add_board_arguments(take)

    export = action("export", "write the positions of one rule and size as SGF or .lib")
    add = export.add_argument
    add("target", nargs="?", metavar="OUTPUT", help="a .sgf or .lib (default: standard output)")
    add("-o", "--output", metavar="OUTPUT", help="the same, as an option")
    add("--to", choices=("sgf", "lib"), help="default: from the output's suffix, or else sgf")
    add("--rule", type=Rule, choices=list(Rule), help="default: the book's, if it has only one")
    add("--size", type=int, default=15, help="board size (default: 15)")
    add_force_argument(export)


def run(args: argparse.Namespace) -> int:
    from gomoku.book import Book

    if args.action == "import":
        _import(args)
    else:
        with Book(args.file, create=False) as book:
            (_show if args.action == "show" else _export)(book, args)
    return 0


def _import(args: argparse.Namespace) -> None:
    from gomoku.book import Book
    from gomoku.book.files import import_file
    from gomoku.records.draft import MAX_DATABASE_BYTES

    source = read_source(args.record)
    if isinstance(source, Path):
        with source.open("rb") as file:
            source = file.read(MAX_DATABASE_BYTES + 1)
    rule = args.rule and Rule(args.rule)
    with Book(args.file) as book, book.transaction():  # a file that fails half way adds nothing
        before = book.count()
        steps = import_file(book, source, rule=rule, size=args.size, encoding=args.encoding)
        imported = with_bar("importing", steps)
        new = book.count() - before
    print_warnings(imported.warnings)
    read = ", ".join(f"{count:,} of {rule}" for rule, count in imported.positions.items())
    print(f"Positions read: {read or 0}. New to the book: {new:,}.")


def _show(book: Book, args: argparse.Namespace) -> None:
    records = load_records(args)
    if records.format == "moves" and not args.rule:  # which name no rule
        held = book.counts(records.tree.size)
        args.rule = next(iter(held)) if len(held) == 1 else None
    game = (load_records(args) if args.rule else records).tree.game_at()
    moves, comment = book.moves(game), book.comment(game)
    if args.json:
        rows = [move.to_json(game.size) for move in moves]
        print(
            json.dumps({"rule": game.rule, "side": game.to_move, "comment": comment, "moves": rows})
        )
        return
    title = f"{game.to_move.title()} to move, {game.rule}. {printable(comment)}".rstrip()
    lines = [_row(move, game) for move in moves] or ["The book has no moves here."]
    print("\n".join([board_text(game), "", title, *lines]))


def _row(move: BookMove, game: Game) -> str:
    from gomoku.analysis.wording import describe_rate

    value = describe_rate(move, game.to_move)
    nodes = f"{move.nodes:,} nodes" if move.nodes else ""
    words = printable(" ".join(filter(None, [move.label and f"[{move.label}]", move.comment])))
    return f"{point_name(move.move, game.size):4}  {value:>16}  {nodes:>17}  {words}".rstrip()


def _export(book: Book, args: argparse.Namespace) -> None:
    from gomoku.book.files import EXPORT_FORMATS, export_file

    output = args.output or args.target
    path = None if output in (None, "-") else Path(output)
    format_name = args.to or (path.suffix.lower()[1:] if path else "sgf")
    if format_name not in EXPORT_FORMATS:
        message = f"cannot write {output}: use .sgf or .lib, or choose with --to"
        raise MalformedError("bad_format", message, format=format_name)
    if path:
        check_destination(path)
    held = book.counts(check_size(args.size))
    if len(held) > 1 and not args.rule:
        raise MalformedError("bad_rule", f"the book holds {' and '.join(held)}: choose with --rule")
    rule = args.rule or next(iter(held), Rule.FREESTYLE)
    data, left_out = with_bar("exporting", export_file(book, format_name, rule, args.size))
    if path:
        save_file(path, data, force=args.force)
    else:
        sys.stdout.buffer.write(data)
    if left_out:
        note = f"note: {left_out:,} positions need set-up stones, which only SGF holds"
        print(note, file=sys.stderr)
