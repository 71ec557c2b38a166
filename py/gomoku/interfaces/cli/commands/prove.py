"""`gomoku prove`: who wins, quiet moves included."""

from __future__ import annotations

import argparse
import json
from collections.abc import Generator
from contextlib import closing
from typing import TYPE_CHECKING

from gomoku.game.game import Game
from gomoku.game.points import join_names
from gomoku.interfaces.cli.options import add_book_argument, add_spread_arguments
from gomoku.interfaces.cli.position import add_position_arguments, board_text, load_game

if TYPE_CHECKING:
    from gomoku.proof.results import Result
    from gomoku.proof.running import Progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_position_arguments(parser)
    add = parser.add_argument
    add("--time", type=float, metavar="SECONDS", help="search for this long at most (default: 60)")
    add("--nodes", type=int, help="or until this many stones have been tried")
    add_book_argument(parser, "keep the proof in this file, and go on from what is there")
    add("--check", action="store_true", help="verify the proof with the independent referee")
    add_spread_arguments(parser)
    add("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    from gomoku.book import Book
    from gomoku.engine.limits import Limits
    from gomoku.proof.running import prove_steps
    from gomoku.system.processes import signals_as_interrupts

    game = load_game(args)
    limits = Limits(args.time, args.nodes)
    with Book(args.book) as book, signals_as_interrupts():
        spread = {"jobs": args.jobs, "cluster": args.cluster}
        result = _with_progress(prove_steps(game, book, limits, check=args.check, **spread))
    if args.json:
        print(json.dumps(result.to_json(game.size)))
    else:
        print(f"{board_text(game)}\n\n{_result_text(result, game, args.book)}")
    return int(args.check and not result.checked)


def _with_progress(steps: Generator[Progress, None, Result]) -> Result:
    from tqdm import tqdm

    with closing(steps), tqdm(desc="searched", unit=" positions", disable=None, leave=False) as bar:
        while True:
            try:
                progress = next(steps)
            except StopIteration as end:
                result: Result = end.value
                return result
            if progress.of != bar.total:
                bar.set_description("checked", refresh=False)
                bar.reset(progress.of)
            bar.update(progress.positions - bar.n)


def _result_text(result: Result, game: Game, book: str | None) -> str:
    if result.status == "budget":
        if result.exhausted:
            return "No win was found for either side, and nothing is left to try."
        advice = (
            "Run it again to go on."
            if book
            else "Raise --time, and add --book FILE to keep the work."
        )
        return f"Not proved yet, after {result.positions:,} positions. {advice}"
    winner = game.to_move if result.status == "win" else game.to_move.other
    stones, line = ((result.plies or 0) + 1) // 2, join_names(result.line, game.size, " ")
    source = "The proof that comes with the program" if result.shipped else "The proof"
    rows = [
        f"{winner.title()} wins against every defence, in {stones} moves at most.",
        *([f"Longest line: {line}{', then threats' * result.shipped}"] if line else []),
        f"{source} has {result.positions:,} position{'s' * (result.positions != 1)}.",
    ]
    return "\n".join(rows + ["The referee has checked it."] * result.checked)
