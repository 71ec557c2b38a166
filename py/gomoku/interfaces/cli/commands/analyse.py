"""`gomoku analyse`: the board and the ranked moves."""

from __future__ import annotations

import argparse
import json
import signal
from typing import TYPE_CHECKING

from gomoku.game.game import Game
from gomoku.game.points import join_names, point_name
from gomoku.game.rules import Colour
from gomoku.interfaces.cli.position import add_position_arguments, board_text, load_game

if TYPE_CHECKING:
    from gomoku.engine.search import Candidate, Report, Searcher


def add_arguments(parser: argparse.ArgumentParser) -> None:
    from gomoku.players.algorithms import ALGORITHMS

    add_position_arguments(parser)
    add = parser.add_argument
    add("--algorithm", default="alphabeta", metavar="NAME", help=", ".join(ALGORITHMS))
    add("--time", type=float, metavar="SECONDS", help="stop after this long (default: 1)")
    add("--nodes", type=int, help="stop after this many nodes")
    add("--depth", type=int, help="stop at this depth")
    add("--seed", type=int, help="with --nodes or --depth, makes the result repeat")
    add("--lines", type=int, default=3, help="how many moves get an exact value (default: 3)")
    add("--only", default="", metavar="POINTS", help="consider these moves and no others")
    add("--exclude", default="", metavar="POINTS", help="leave out these moves and their twins")
    add("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    from gomoku.analysis.study import moves_to_weigh
    from gomoku.api import search_limits
    from gomoku.engine.search import Limits
    from gomoku.players.algorithms import create_searcher

    game = load_game(args)
    limits = search_limits(args.algorithm, Limits(args.time, args.nodes, args.depth))
    searcher = create_searcher(args.algorithm)
    only = moves_to_weigh(game, args.only, args.exclude)
    searcher.start(game, limits, seed=args.seed, lines=args.lines, only=only)
    _search_until_interrupted(searcher)
    report = searcher.report()
    if args.json:
        print(json.dumps(report.to_json(game.size)))
    else:
        print(f"{board_text(game)}\n\n{_report_text(report, game, max(args.lines, 5))}")
    return 0


def _search_until_interrupted(searcher: Searcher) -> None:
    """Ctrl-C takes effect between slices, where the best so far is sound."""
    interrupts: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _: interrupts.append(number))
    try:
        while searcher.advance(0.05) and not interrupts:
            pass
    finally:
        signal.signal(signal.SIGINT, handler)


def _report_text(report: Report, game: Game, count: int) -> str:
    side = report.side.title()
    rows = [
        f"{side} to move, {game.rule}: depth {report.depth}, {report.nodes:,} nodes,"
        f" {report.seconds:.2f} s",
        f"move  {side + ' wins':>16}  {'visits':>11}  line",
    ]
    for candidate in report.candidates[:count]:
        name, value = point_name(candidate.move, game.size), _value_text(candidate, report.side)
        line = join_names(candidate.line[:12], game.size, " ")
        if candidate.twins:
            line += f"  (same as {join_names(candidate.twins, game.size, ' ')})"
        rows.append(f"{name:4}  {value:>16}  {candidate.visits:11,}  {line}")
    return "\n".join(rows)


def _value_text(candidate: Candidate, side: Colour) -> str:
    if candidate.proven:
        winner = side if candidate.proven > 0 else side.other
        return f"{winner.title()} wins in {abs(candidate.proven)}"
    if candidate.win_rate is None:
        return "-"
    doubt = "at most " if candidate.at_most else "about " if candidate.uncertain else ""
    return f"{doubt}{candidate.win_rate:.1%}"
