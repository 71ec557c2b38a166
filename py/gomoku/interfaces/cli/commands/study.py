"""`gomoku study`: turn or shift a position, find the moves that make it even, look up its notes."""

from __future__ import annotations

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING

from gomoku.game.describe import position_json
from gomoku.game.game import Game
from gomoku.game.points import join_names
from gomoku.game.steps import finish
from gomoku.interfaces.cli.options import add_force_argument
from gomoku.interfaces.cli.position import add_position_arguments, board_text, load_tree
from gomoku.system.saving import check_destination, save_file
from gomoku.system.terminal import printable

if TYPE_CHECKING:
    from gomoku.analysis.notes import Note
    from gomoku.analysis.study import EvenMoves


def add_arguments(parser: argparse.ArgumentParser) -> None:
    from gomoku.analysis.study import EVEN_LIMITS

    add_position_arguments(parser)
    add = parser.add_argument
    add("--mirror", action="store_true", help="mirror left and right")
    add("--rotate", type=int, default=0, metavar="N", help="then make N quarter turns clockwise")
    add("--shift", type=int, nargs=2, default=(0, 0), metavar=("RIGHT", "UP"), help="then shift")
    add("--sgf", type=Path, metavar="FILE", help="write the record as it then lies")
    add_force_argument(parser)
    add("--even", type=int, choices=(1, 2), help="find the move, or two, that make it most even")
    add("--only", default="", metavar="POINTS", help="with --even: use these points and no others")
    add("--exclude", default="", metavar="POINTS", help="with --even: leave these points out")
    add("--time", type=float, help=f"seconds for --even (default: {EVEN_LIMITS.time})")
    add("--nodes", type=int, help="nodes for --even, for a result that repeats exactly")
    add("--notes", type=Path, action="append", default=[], metavar="FILE", help="look here too")
    add("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    from gomoku.analysis.notes import find_notes, position_key
    from gomoku.analysis.transforms import Transform
    from gomoku.records import read_records, write_sgf

    if args.sgf:
        check_destination(args.sgf)
    tree = load_tree(args)
    others = [other for path in args.notes for other in read_records(path).trees]
    change = Transform(args.rotate, args.mirror, *args.shift)
    game = change.game(tree.game_at())
    notes, even = find_notes([tree, *others], game), _even(game, args)
    if args.json:
        found = {
            "position": position_json(game),
            "key": position_key(game),
            "notes": [{**vars(note), "game": position_json(note.game)} for note in notes],
            "even": [each.to_json(game.size) for each in even],
        }
        print(json.dumps(found))
    else:
        lines = [*(_note_text(note) for note in notes), *(_even_text(e, game) for e in even)]
        print("\n".join([board_text(game), "", _position_text(game), *lines]))
    if args.sgf:
        change.change_tree(tree)
        save_file(args.sgf, write_sgf(tree), force=args.force)
    return 0


def _even(game: Game, args: argparse.Namespace) -> list[EvenMoves]:
    from gomoku.analysis.study import EVEN_LIMITS, even_steps, moves_to_weigh
    from gomoku.engine.search import Limits

    if not args.even:
        return []
    limits = Limits(args.time, args.nodes).otherwise(EVEN_LIMITS)
    among = moves_to_weigh(game, args.only, args.exclude)
    return finish(even_steps(game, args.even, limits, among, seed=0))


def _position_text(game: Game) -> str:
    position = position_json(game)
    parts = {"black": position["black"], "white": position["white"], "moves": position["moves"]}
    return ", ".join(f"{name} {points}" for name, points in parts.items() if points) or "no stones"


def _note_text(note: Note) -> str:
    verdict = note.verdict and f"{note.verdict.replace('_', ' ').capitalize()}."
    words = " ".join(filter(None, [verdict, printable(note.comment)]))
    return f"Note at {_position_text(note.game)}: {words}"


def _even_text(even: EvenMoves, game: Game) -> str:
    return f"After {join_names(even.moves, game.size, ' ')}: Black {even.black_win_rate:.0%}"
