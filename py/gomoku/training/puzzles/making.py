"""Tops a set of puzzles up, in one file or in a folder of parts."""

import sys
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from gomoku.game.game import Game
from gomoku.game.rules import Rule
from gomoku.system.saving import save_file
from gomoku.teaching.collection import to_files
from gomoku.teaching.puzzles import Puzzle, Theme, read_puzzles, theme_of_win, write_puzzles
from gomoku.training.puzzles.choosing import Quota
from gomoku.training.puzzles.difficulty import failing_levels
from gomoku.training.puzzles.mining import wins_anyhow


def top_up(
    output: Path, games: Mapping[Rule, Iterator[Game]], each: int, defences: int, *, estimate: bool
) -> int:
    """Mine the games until `output` holds so many puzzles of each kind. Returns their number."""
    puzzles = _read(output)
    for place, puzzle in enumerate(tqdm(puzzles, "read", disable=None)):
        if estimate or not puzzle.theme:
            puzzles[place] = _checked(_rated(puzzle))
    try:
        for rule in games:
            quota = Quota(each, defences, (p for p in puzzles if p.rule == rule))
            total = (+quota.missing).total()
            for puzzle in tqdm(quota.fill(games[rule]), rule, total, disable=None):
                puzzles.append(_rated(puzzle))
            for group, count in (+quota.missing).items():
                print(f"note: the {rule} games ran out {count} short of {group}", file=sys.stderr)
    finally:  # An interrupted run keeps what it found.
        _write(output, puzzles)
    return len(puzzles)


def _rated(puzzle: Puzzle) -> Puzzle:
    puzzle = replace(puzzle, theme=puzzle.theme or theme_of_win(puzzle.game, puzzle.line).value)
    return replace(puzzle, level=failing_levels(puzzle))


def _checked(puzzle: Puzzle) -> Puzzle:
    """A puzzle is never removed, since players' ratings and links depend on it."""
    needless = puzzle.theme != Theme.DEFENCE and wins_anyhow(puzzle.game)
    return replace(puzzle, withdrawn=True) if needless else puzzle


def _read(output: Path) -> list[Puzzle]:
    paths = [output] if output.is_file() else sorted(output.glob("part-*.json"))
    return [puzzle for path in paths for puzzle in read_puzzles(path.read_bytes())]


def _write(output: Path, puzzles: list[Puzzle]) -> None:
    if output.is_dir():
        for name, text in to_files(puzzles).items():
            save_file(output / name, text, force=True)
    else:
        ordered = sorted(puzzles, key=lambda p: (p.rule, p.length, len(p.moves)))
        save_file(output, write_puzzles(ordered), force=True)
