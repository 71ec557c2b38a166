"""`gomoku convert`: write a record in another format."""

import argparse
import sys
from pathlib import Path

from gomoku.game.errors import MalformedError
from gomoku.game.tree import GameTree
from gomoku.interfaces.cli.position import add_position_arguments, load_records
from gomoku.system.saving import check_destination, save_file

_SUFFIXES = {".sgf": "sgf", ".psq": "psq", ".svg": "svg", ".txt": "moves"}
_ONE_GAME_FORMATS = ("psq", "svg", "link")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    from gomoku.records import WRITE_FORMATS

    add_position_arguments(parser)
    add = parser.add_argument
    add("target", nargs="?", metavar="OUTPUT", help="the file to write (default: standard output)")
    add("-o", "--output", metavar="OUTPUT", help="the same, as an option")
    add("--to", choices=WRITE_FORMATS, help="default: from the output's suffix, or else sgf")
    add("--force", action="store_true", help="replace the output file if it exists")


def run(args: argparse.Namespace) -> int:
    from gomoku.records import write_record

    output = args.output or args.target
    path = None if output in (None, "-") else Path(output)
    format_name = args.to or (_format_of(path) if path else "sgf")
    if path:
        _check_output(path, args.force)
    holds_one = format_name in _ONE_GAME_FORMATS
    records = load_records(args, all_found=not holds_one)
    trees = [records.tree] if holds_one else records.trees
    if holds_one and args.game is None and records.games > 1:
        _note(f"game {records.number} of {records.games} was written: choose another with --game")
    if format_name != "sgf" and any(map(_has_annotations, trees)):
        _note("variations and comments are kept only by SGF")
    if format_name not in ("sgf", "link") and any(map(_has_choices, trees)):
        _note("choices in the opening are kept only by SGF and links")
    texts = [write_record(tree, format_name) for tree in trees]
    # Bytes, so that neither the locale nor Windows' line ends change the file.
    data = "".join(text if text.endswith("\n") else text + "\n" for text in texts).encode()
    if path is None:
        sys.stdout.buffer.write(data)
    else:
        save_file(path, data, force=True)
    return 0


def _check_output(path: Path, force: bool) -> None:
    if path.is_file() and path.stat().st_size and not force:
        message = f"{path} already exists: add --force to replace it"
        raise MalformedError("file_exists", message, file=str(path))
    check_destination(path)


def _format_of(path: Path) -> str:
    suffix = path.suffix.lower()
    if suffix not in _SUFFIXES:
        message = f"cannot write {path.name}: use {', '.join(_SUFFIXES)}, or choose with --to"
        raise MalformedError("bad_format", message, format=suffix)
    return _SUFFIXES[suffix]


def _has_annotations(tree: GameTree) -> bool:
    return any(len(node.children) > 1 or node.comment for node in tree.main_line())


def _has_choices(tree: GameTree) -> bool:
    return any("OA" in node.properties for node in tree.main_line())


def _note(message: str) -> None:
    print(f"note: {message}", file=sys.stderr)
