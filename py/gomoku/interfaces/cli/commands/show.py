"""`gomoku show`: print a position or a record's main line."""

import argparse
import json
from typing import Any

from gomoku.game.diagram import status_text
from gomoku.game.match_tree import opening_of
from gomoku.game.named_openings import named_opening
from gomoku.game.points import join_names
from gomoku.game.rules import Colour
from gomoku.interfaces.cli.position import (
    Loaded,
    add_position_arguments,
    board_text,
    load_records,
)
from gomoku.system.terminal import printable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_position_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print JSON instead of the board")


def run(args: argparse.Namespace) -> int:
    from gomoku.records.writing import game_info

    records = load_records(args)
    tree = records.tree
    if args.json:
        print(json.dumps(_summary(records)))
        return 0
    game = tree.game_at()
    print(board_text(game))
    print(f"{game.size}x{game.size}, {game.rule}. {status_text(game)}")
    if opening := named_opening(game):
        print(f"Opening: {opening.code} {opening.name}")
    if match := opening_of(tree):
        print(f"{match.opening_rule.title}: {' '.join(match.actions)}")
    for label, name in (("Title", "GN"), ("Black", "PB"), ("White", "PW"), ("Result", "RE")):
        if text := game_info(tree, name):
            print(f"{label}: {printable(text)}")
    if moves := [node.move for node in tree.main_line() if node.move]:
        print(f"Moves ({len(moves)}): {join_names(moves, game.size, ' ')}")
    if records.games > 1:
        print(
            f"Game {records.number} of {records.games}: see `gomoku list`, and choose with --game."
        )
    return 0


def _summary(records: Loaded) -> dict[str, Any]:
    tree = records.tree
    game = tree.game_at()
    moves = [node.move for node in tree.main_line() if node.move]
    stones = {c: sorted(p for p, stone in game.stones.items() if stone is c) for c in Colour}
    opening = named_opening(game)
    return {
        "size": game.size,
        "rule": game.rule,
        "winner": game.winner,
        "moves": moves,
        "to_move": None if game.is_over else game.to_move,
        "stones": stones,
        "opening": opening and opening.to_json(),
        "format": records.format,
        "games": records.games,
        "warnings": [{"code": w.code, "message": str(w)} for w in records.warnings],
    }
