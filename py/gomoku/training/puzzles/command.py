"""The command line of `gomoku puzzles`."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from gomoku.engine.search import Limits
from gomoku.game.rules import Rule
from gomoku.interfaces.cli.saving import check_destination, save_file
from gomoku.teaching.collection import INDEX, to_files
from gomoku.teaching.puzzles import Puzzle, read_puzzles, theme_of_win, write_puzzles
from gomoku.training.puzzles.choosing import Quota
from gomoku.training.puzzles.difficulty import failing_levels
from gomoku.training.puzzles.games import play_games, read_games

PLAYED_RULES = (Rule.FREESTYLE, Rule.RENJU)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("output", type=Path, help="a JSON file, or an existing folder for parts; it is topped up")
    add("--games", type=Path, nargs="+", metavar="FILE", help="from selfplay (default: play some)")
    add("--each", type=int, default=40, help="wins for each rule and grade (default: 40)")
    add("--defences", type=int, default=0, help="only defences for each rule (default: 0)")
    add("--estimate", action="store_true", help="rate the puzzles that are there again")
    add("--nodes", type=int, default=3000, help="nodes for each move of a game (default: 3000)")
    add("--seed", type=int, default=1)


def run(args: argparse.Namespace) -> int:
    output, limits = args.output, Limits(nodes=args.nodes)
    check_destination(output / INDEX if output.is_dir() else output)
    puzzles = _read(output)
    if args.games:
        games = read_games(args.games, args.seed)
    else:
        games = {rule: play_games(rule, limits, args.seed) for rule in PLAYED_RULES}
    for place, puzzle in enumerate(tqdm(puzzles, "read", disable=None)):
        if args.estimate or not puzzle.theme:
            puzzles[place] = _rated(puzzle)
    try:
        for rule in games:
            quota = Quota(args.each, args.defences, (p for p in puzzles if p.rule == rule))
            total = (+quota.missing).total()
            for puzzle in tqdm(quota.fill(games[rule]), rule, total, disable=None):
                puzzles.append(_rated(puzzle))
            for group, count in (+quota.missing).items():
                print(f"note: the {rule} games ran out {count} short of {group}", file=sys.stderr)
    finally:  # An interrupted run keeps what it found.
        _write(output, puzzles)
    print(f"Wrote {len(puzzles)} puzzles to {output}")
    return 0


def _rated(puzzle: Puzzle) -> Puzzle:
    puzzle = replace(puzzle, theme=puzzle.theme or theme_of_win(puzzle.game, puzzle.line).value)
    return replace(puzzle, level=failing_levels(puzzle))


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
