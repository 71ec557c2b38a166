"""`gomoku match`: two engines play each other."""

from __future__ import annotations

import argparse
import itertools
import json
import secrets
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from gomoku.interfaces.cli import match_options
from gomoku.interfaces.cli.notice import slow_engine_notice
from gomoku.system.saving import append_file
from gomoku.system.terminal import printable

if TYPE_CHECKING:
    from gomoku.arena.match.games import Fixture
    from gomoku.arena.match.settings import Terms
    from gomoku.arena.match.tally import Tally


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("engines", nargs=2, metavar="ENGINE", help=match_options.ENGINE_HELP)
    add("--games", type=int, help="an even number (default: 100, or until --sprt decides)")
    match_options.add_arguments(parser)
    add("--sprt", type=float, nargs=2, metavar=("ELO0", "ELO1"), help="stop once one is shown")
    add("--seed", type=int, help="for the openings and our own engines (default: random)")
    add("--save", type=Path, metavar="FILE", help="append the games: SGF if .sgf, else JSON lines")
    add("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    from gomoku.arena.match.statistics import Sprt
    from gomoku.arena.match.tally import Tally, summary_text
    from gomoku.system.processes import signals_as_interrupts

    terms = match_options.read_terms(args, args.engines)
    seed = secrets.randbits(32) if args.seed is None else args.seed
    played, fixtures = match_options.read_fixtures(args, seed)
    tally = Tally(terms, Sprt(*args.sprt) if args.sprt else None)
    games = args.games or (None if args.sprt else 100)
    schedule = itertools.islice(fixtures, games)

    def print_summary(*, interrupted: bool) -> None:
        summary = tally.to_json() | played | {"interrupted": interrupted}
        print(json.dumps(summary) if args.json else summary_text(summary))

    try:
        with signals_as_interrupts():
            _play(args, terms, schedule, games, tally)
    except BaseException as error:
        if isinstance(error, KeyboardInterrupt) or tally.to_json()["games"]:
            print_summary(interrupted=True)
        raise
    print_summary(interrupted=False)
    return 0


def _play(
    args: argparse.Namespace,
    terms: Terms,
    schedule: Iterator[Fixture],
    games: int | None,
    tally: Tally,
) -> None:
    from tqdm import tqdm

    from gomoku.arena.match import saving
    from gomoku.arena.match.games import FORFEITS
    from gomoku.arena.match.tally import score_text
    from gomoku.arena.match.workers import play_games

    warning = any(engine.algorithm for engine in terms.engines) and slow_engine_notice()
    if args.save:
        append_file(args.save, "")  # fails now, if it is going to
    with ExitStack() as stack:
        bar = stack.enter_context(tqdm(total=games, unit="game", disable=None, leave=False))
        jobs = match_options.read_jobs(args, terms)
        for result in stack.enter_context(closing(play_games(terms, schedule, jobs))):
            tally.add(result)
            if warning:  # after a game, so that an engine that does not start gets one line
                bar.write(warning, file=sys.stderr)
                warning = None
            if args.save:
                write = saving.sgf_game if args.save.suffix.lower() == ".sgf" else saving.json_line
                append_file(args.save, write(result, terms))
            if result.ending in FORFEITS:
                loser = terms.engines[int(result.score)].name
                notice = f"game {result.fixture.number + 1}: {loser} forfeits: {result.detail}"
                bar.write(printable(notice), file=sys.stderr)
            summary = tally.to_json()
            bar.set_postfix_str(score_text(summary), refresh=False)
            bar.update()
            if summary["sprt"] and summary["sprt"]["verdict"]:
                break
