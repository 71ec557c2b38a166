"""Self-play files: one JSON object a line.

Each has `rule`, `size`, `moves` (as played) and `winner`, and for each move after the opening the
search's `best` move and its `scores` for the side to move.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict, cast

from gomoku.game.errors import MalformedError


class PlayedGame(TypedDict):
    rule: str
    size: int
    moves: str
    winner: str | None
    best: str
    scores: list[int]


def read_games(path: Path) -> Iterator[PlayedGame]:
    # The text after the last newline is empty, or a game still being written.
    for number, line in enumerate(path.read_bytes().split(b"\n")[:-1], 1):
        try:
            game = json.loads(line)
        except ValueError:
            game = None
        if not isinstance(game, dict) or game.keys() != PlayedGame.__required_keys__:
            raise MalformedError("bad_games", f"{path}, line {number}: not a self-play game")
        yield cast(PlayedGame, game)
