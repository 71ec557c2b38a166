"""The shipped puzzles: a small index of them all, and parts that are read when one is needed."""

import json
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from gomoku.game.errors import MalformedError
from gomoku.teaching.puzzles import FORMAT, Puzzle, read_puzzles, write_puzzles

INDEX = "index.json"


class Entry(NamedTuple):
    """What choosing a puzzle needs to know of it."""

    id: str
    rule: str
    theme: str
    length: int
    stones: int
    level: float
    withdrawn: bool = False


@cache
def load_index() -> dict[str, Entry]:
    return {row[0]: Entry(*row) for row in json.loads(_read(INDEX))["index"]}


def offered() -> list[Entry]:
    return [entry for entry in load_index().values() if not entry.withdrawn]


def load_puzzle(puzzle_id: str) -> Puzzle:
    if puzzle_id not in load_index():
        raise MalformedError("no_such_puzzle", f"there is no puzzle {puzzle_id[:20]!r}")
    # Working out every id of a part would take a phone a second.
    place = [each for each in load_index() if _part(each) == _part(puzzle_id)].index(puzzle_id)
    return read_puzzles(_read(_part(puzzle_id)))[place]


def to_files(puzzles: Iterable[Puzzle]) -> dict[str, str]:
    """The name and text of each file. The index and the parts list puzzles in one order."""
    ordered = sorted(puzzles, key=lambda puzzle: puzzle.id)
    rows = ",\n".join(json.dumps(_row(puzzle), separators=(",", ":")) for puzzle in ordered)
    parts = {_part(puzzle.id) for puzzle in ordered}
    texts = {part: write_puzzles(p for p in ordered if _part(p.id) == part) for part in parts}
    return texts | {INDEX: f'{{"format": {FORMAT}, "index": [\n{rows}\n]}}\n'}


def _row(puzzle: Puzzle) -> tuple[object, ...]:
    row = puzzle.id, puzzle.rule, puzzle.theme, puzzle.length, len(puzzle.game.moves), puzzle.level
    return (*row, True) if puzzle.withdrawn else row


def _part(puzzle_id: str) -> str:
    return f"part-{puzzle_id[0]}.json"


def _read(name: str) -> str:
    return files(__package__).joinpath("data", name).read_text(encoding="utf-8")
