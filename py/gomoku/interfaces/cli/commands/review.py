"""`gomoku review`: say where a game was lost, and mark its mistakes."""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from gomoku.game.errors import MalformedError
from gomoku.game.points import point_name
from gomoku.game.steps import finish
from gomoku.interfaces.cli.options import add_book_argument, add_force_argument
from gomoku.interfaces.cli.position import (
    add_position_arguments,
    board_text,
    load_records,
)
from gomoku.system.saving import check_destination, save_file

if TYPE_CHECKING:
    from gomoku.analysis.review import Review
    from gomoku.engine.search import Limits


def add_arguments(parser: argparse.ArgumentParser) -> None:
    from gomoku.analysis.review import DEFAULT_LIMITS

    add_position_arguments(parser)
    add = parser.add_argument
    add("--time", type=float, help=f"seconds for each position (default: {DEFAULT_LIMITS.time})")
    add("--nodes", type=int, help="nodes for each position, for a review that repeats exactly")
    add("--sgf", type=Path, metavar="FILE", help="write the record with the review added to it")
    add_force_argument(parser)
    add_book_argument(parser, "use what this file knows, and add to it")
    add("--jobs", type=int, metavar="N", help="processes to use (default: one a core, at most 8)")
    add("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    from gomoku.analysis.review import DEFAULT_LIMITS, Review
    from gomoku.analysis.review_memory import looks_steps, remember_steps
    from gomoku.analysis.review_pool import usable_jobs
    from gomoku.analysis.wording import annotate
    from gomoku.book import Book
    from gomoku.engine.search import Limits
    from gomoku.records import write_sgf

    limits = Limits(args.time, args.nodes).otherwise(DEFAULT_LIMITS)
    records = load_records(args)
    tree = records.tree
    review = Review.of(tree)
    if not review.game.moves:
        raise MalformedError("no_moves", "there are no moves to review")
    if args.sgf:
        check_destination(args.sgf)
    with Book(args.book) as book:
        review.looks = finish(looks_steps(book, review.game)) if args.book else {}
        _work(review, limits, usable_jobs() if args.jobs is None else args.jobs)
        if args.book:
            with book.transaction():
                finish(remember_steps(book, review))
    print(json.dumps(review.to_json()) if args.json else _table(review))
    if args.sgf:
        annotate(tree, review)
        save_file(args.sgf, write_sgf(records.trees), force=args.force)
    return 0


def _work(review: Review, limits: Limits, jobs: int) -> None:
    from gomoku.analysis.review_pool import review_in_parallel

    shown, terminal = -1, sys.stderr.isatty()
    for _ in review_in_parallel(review, limits, jobs):
        if terminal and shown != len(review.moves):
            shown = len(review.moves)
            print(f"Reviewed {shown} of {len(review.game.moves)}", end="\r", file=sys.stderr)
    if terminal:
        print(" " * 24, end="\r", file=sys.stderr)


def _table(review: Review) -> str:
    from gomoku.analysis.wording import describe_game, describe_move, describe_value

    size = review.game.size
    rows = (
        f"{move.number:3}  {move.colour.title()} {point_name(move.move, size):4} "
        f"{describe_value(move):11} {describe_move(review, move)}".rstrip()
        for move in review.moves
    )
    return "\n".join([board_text(review.game), "", *rows, "", *describe_game(review)])
