"""Self-play files: one JSON object a line.

Each has `rule`, `size`, `moves` (as played) and `winner`, and for each move after the opening the
search's `best` move, its `scores` for the side to move, and `visits`: the most visited moves with
their counts. The first three are enough for puzzles, and older files have no `visits`.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict, cast

from gomoku.game.errors import MalformedError
from gomoku.game.rules import check_rule, check_size

MOST_VISITED = 8  # moves whose visits are kept

_START = b'{"rule"'
_UNSEARCHED: dict[str, object] = {"winner": None, "best": "", "scores": [], "visits": []}


class PlayedGame(TypedDict):
    rule: str
    size: int
    moves: str
    winner: str | None
    best: str
    scores: list[int]
    visits: list[tuple[str, list[int]]]


def read_games(path: Path) -> Iterator[PlayedGame]:
    """A last line that was cut short, or is still being written, is left out."""
    lines = path.read_bytes().split(b"\n")
    for number, line in enumerate(lines, 1):
        if game := _game(line):
            yield game
        elif line.strip() and not (number == len(lines) and _START.startswith(line[: len(_START)])):
            message = f"{path} is not a self-play file: line {number} is no game"
            raise MalformedError("bad_games", message)


def _game(line: bytes) -> PlayedGame | None:
    try:
        game = _UNSEARCHED | json.loads(line)
        check_rule(game["rule"])
        check_size(game["size"])
        return cast(PlayedGame, game) if isinstance(game["moves"], str) else None
    except (LookupError, TypeError, ValueError):
        return None
