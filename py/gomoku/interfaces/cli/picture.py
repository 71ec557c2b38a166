"""A picture of a board, wherever a command takes a record."""

import argparse
from pathlib import Path

from gomoku.game.errors import GomokuError, MalformedError
from gomoku.game.game import Game
from gomoku.game.points import join_names
from gomoku.game.rules import Rule
from gomoku.game.tree import GameTree
from gomoku.pictures.files import read_picture_file
from gomoku.records.catalogue import entry_of
from gomoku.records.reading import Catalogue


def open_picture(source: Path | bytes, args: argparse.Namespace) -> Catalogue:
    reading = read_picture_file(source)
    size = reading.size
    if args.size not in (None, size):
        message = f"the board in the picture is {size}x{size}, not {args.size}x{args.size}"
        raise MalformedError("picture_size", message, size=size)
    game = Game(
        size=size,
        rule=args.rule or Rule.FREESTYLE,
        black=reading.black,
        white=reading.white,
        first=getattr(args, "first", None) or reading.to_move,
    )
    warnings = []
    if points := join_names(reading.doubtful, size, " "):
        message = f"compare these doubtful points with the picture: {points}"
        warnings.append(GomokuError("doubtful_points", message, points=points))
    black, white = len(reading.black), len(reading.white)
    if black - white not in (0, 1):
        message = f"Black has {black} stones and White {white}: check them, and who is to move"
        warnings.append(GomokuError("uneven_stones", message, black=black, white=white))
    return Catalogue("picture", [entry_of(1, GameTree.from_game(game))], warnings)
