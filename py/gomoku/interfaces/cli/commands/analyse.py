"""`gomoku analyse`: the board and the ranked moves."""

from __future__ import annotations

import argparse
import json
import signal
from collections.abc import Iterator
from typing import TYPE_CHECKING

from gomoku.game.game import Game
from gomoku.game.points import Point, join_names, point_name
from gomoku.interfaces.cli.options import add_book_argument
from gomoku.interfaces.cli.position import add_position_arguments, board_text, load_game

if TYPE_CHECKING:
    from gomoku.engine.search import Limits, Report, Searcher


def add_arguments(parser: argparse.ArgumentParser) -> None:
    from gomoku.players.algorithms import ALGORITHMS

    add_position_arguments(parser)
    add = parser.add_argument
    add("--algorithm", default="alphabeta", metavar="NAME", help=", ".join(ALGORITHMS))
    add("--time", type=float, metavar="SECONDS", help="stop after this long (default: 1)")
    add("--nodes", type=int, help="stop after this many nodes")
    add("--depth", type=int, help="stop at this depth")
    add("--seed", type=int, help="with --nodes or --depth and one thread, makes the result repeat")
    add("--threads", type=int, default=1, metavar="N", help="cores to search on (default: 1)")
    add("--lines", type=int, default=3, help="how many moves get an exact value (default: 3)")
    add("--only", default="", metavar="POINTS", help="consider these moves and no others")
    add("--exclude", default="", metavar="POINTS", help="leave out these moves and their twins")
    add_book_argument(parser, "use what this file knows, and add to it")
    add("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    from gomoku.analysis.study import moves_to_weigh
    from gomoku.api import search_limits
    from gomoku.engine.search import Limits
    from gomoku.players.algorithms import create_searcher, threaded

    game = load_game(args)
    limits = search_limits(args.algorithm, Limits(args.time, args.nodes, args.depth))
    searcher = create_searcher(args.algorithm)
    only = moves_to_weigh(game, args.only, args.exclude)
    with threaded(searcher, args.algorithm, args.threads):
        searcher.start(game, limits, seed=args.seed, lines=args.lines, only=only)
        if args.book:
            report, stored = _search_with_book(searcher, limits, args)
        else:
            _until_interrupted(iter(lambda: searcher.advance(0.05), False))
            report, stored = searcher.report(), set()
    if args.json:
        shown = report.to_json(game.size)
        for row, candidate in zip(shown["candidates"], report.candidates, strict=True):
            row["stored"] = candidate.move in stored
        print(json.dumps(shown))
    else:
        print(f"{board_text(game)}\n\n{_report_text(report, stored, game, max(args.lines, 5))}")
    return 0


def _search_with_book(
    searcher: Searcher, limits: Limits, args: argparse.Namespace
) -> tuple[Report, set[Point]]:
    from gomoku.analysis.inquiry import Inquiry
    from gomoku.analysis.memory import check_kept
    from gomoku.book import Book

    check_kept(args.algorithm)
    with Book(args.book) as book:
        inquiry = Inquiry(searcher, limits, book=book)
        _until_interrupted(inquiry.steps())
        inquiry.store()
        return inquiry.report()


def _until_interrupted(steps: Iterator[object]) -> None:
    """Ctrl-C takes effect between slices, where the best so far is sound."""
    interrupts: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _: interrupts.append(number))
    try:
        for _ in steps:
            if interrupts:
                break
    finally:
        signal.signal(signal.SIGINT, handler)


def _report_text(report: Report, stored: set[Point], game: Game, count: int) -> str:
    from gomoku.analysis.wording import describe_rate
    from gomoku.engine.search.win_rates import LIKELY_DRAW

    side = report.side.title()
    rows = [
        f"{side} to move, {game.rule}: depth {report.depth}, {report.nodes:,} nodes,"
        f" {report.seconds:.2f} s",
        f"move  {side + ' wins':>16}  {'visits':>11}  line",
    ]
    for candidate in report.candidates[:count]:
        name, value = point_name(candidate.move, game.size), describe_rate(candidate, report.side)
        line = join_names(candidate.line[:12], game.size, " ")
        if candidate.twins:
            line += f"  (same as {join_names(candidate.twins, game.size, ' ')})"
        line += "  (stored)" * (candidate.move in stored)
        rows.append(f"{name:4}  {value:>16}  {candidate.visits:11,}  {line}")
    if (draws := report.draw_rate or 0) >= LIKELY_DRAW:
        rows.append(f"A draw is likely ({min(draws, 0.99):.0%}), and counts as half a win.")
    return "\n".join(rows)
