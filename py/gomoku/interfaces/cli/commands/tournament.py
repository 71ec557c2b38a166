"""`gomoku tournament`: a round robin of a folder's bots."""

from __future__ import annotations

import argparse
import json
import shlex
import sys
from contextlib import closing
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from gomoku.interfaces.cli import match_options
from gomoku.interfaces.cli.notice import slow_engine_notice
from gomoku.interfaces.cli.options import add_force_argument
from gomoku.system.saving import check_destination, save_file
from gomoku.system.terminal import printable

if TYPE_CHECKING:
    from gomoku.arena.match.settings import Terms
    from gomoku.arena.tournament.journal import Journal

MOST_GAMES = 200_000
_OUTPUTS = ("standings.csv", "index.html", "games.sgf")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="FOLDER", help="each .py file is a bot")
    add("engines", nargs="*", metavar="ENGINE", help=f"a yardstick: {match_options.ENGINE_HELP}")
    add("--games", type=int, default=4, help="for each pairing, an even number (default: 4)")
    match_options.add_arguments(parser)
    add("--seed", type=int, default=1, help="for the openings and the players (default: 1)")
    add("--out", type=Path, metavar="FOLDER", help="for games and tables (default: FOLDER/results)")
    add_force_argument(parser)
    add("--json", action="store_true", help="print the result as JSON")


def run(args: argparse.Namespace) -> int:
    from gomoku.arena.match.settings import bad_match
    from gomoku.arena.tournament import tables
    from gomoku.arena.tournament.journal import Journal
    from gomoku.arena.tournament.standings import standings_of
    from gomoku.system.processes import signals_as_interrupts

    out: Path = args.out or args.folder / "results"
    terms = _read_terms(args, out)
    names = [engine.name for engine in terms.engines]
    if (total := args.games * len(names) * (len(names) - 1) // 2) > MOST_GAMES:
        raise bad_match(f"that makes {total} games, and a tournament has {MOST_GAMES} at most")
    facts, fixtures = match_options.read_fixtures(args, args.seed)
    (out / "logs").mkdir(parents=True, exist_ok=True)
    for name in _OUTPUTS:
        check_destination(out / name)
    rounds = list(islice(fixtures, args.games))
    journal = Journal(out / "games.jsonl", terms, rounds, keep_openings=not args.openings)
    try:
        with signals_as_interrupts():
            _play(journal, terms, match_options.read_jobs(args, terms))
    except KeyboardInterrupt:
        print("Stopped. The same command goes on from here.", file=sys.stderr)
    played = journal.played
    standings, interrupted = standings_of(names, played), len(played) < total
    title = f"{len(names)} players, {len(played)} of {total} games: " + (
        "{rule} on {size}x{size}, {opening_rule} opening, seed {seed}".format_map(facts)
    )
    if not interrupted:
        games = "".join(played[fixture].sgf for fixture in journal.fixtures)
        contents = tables.as_csv(standings), tables.as_html(title, standings), games
        for name, content in zip(_OUTPUTS, contents, strict=True):
            save_file(out / name, content, force=args.force)
        print(printable(f"Saved in {out}: {', '.join(_OUTPUTS)}"), file=sys.stderr)
    summary = {"standings": standings, "games": len(played), **facts, "interrupted": interrupted}
    print(json.dumps(summary) if args.json else tables.as_text(title, standings))
    if interrupted:
        raise KeyboardInterrupt
    return 0


def _read_terms(args: argparse.Namespace, out: Path) -> Terms:
    from gomoku.arena.match.settings import bad_match
    from gomoku.players.bots.files import names_a_bot

    paths = sorted(
        path
        for path in args.folder.iterdir()
        if names_a_bot(path.name) and path.name[0] not in "._" and path.is_file()
    )
    if not paths:
        raise bad_match(f"{args.folder} holds no bot: `gomoku starters FOLDER` writes some")
    if len(paths) + len(args.engines) < 2:
        raise bad_match("a tournament needs two players: add a bot, or a yardstick such as level-1")
    terms = match_options.read_terms(args, [*map(_engine_text, paths), *args.engines])
    bots = (
        replace(engine, log=out / "logs" / f"{path.stem}.log")
        for path, engine in zip(paths, terms.engines, strict=False)
    )
    return replace(terms, engines=(*bots, *terms.engines[len(paths) :]), bots_must_load=False)


def _engine_text(path: Path) -> str:
    """The path goes under the empty key, as it may hold an equals sign itself."""
    return shlex.join([f"={path}", f"name={printable(path.stem)}"])


def _play(journal: Journal, terms: Terms, jobs: int) -> None:
    from tqdm import tqdm

    from gomoku.arena.match.workers import play_games

    if any(engine.algorithm for engine in terms.engines) and (notice := slow_engine_notice()):
        print(notice, file=sys.stderr)
    total, done = len(journal.fixtures), len(journal.played)
    if done:
        print(f"{done} of {total} games were played before.", file=sys.stderr)
    waiting = (fixture for fixture in journal.fixtures if fixture not in journal.played)
    with (
        tqdm(total=total, initial=done, unit="game", disable=None, leave=False) as bar,
        closing(play_games(terms, waiting, jobs)) as results,
    ):
        for result in results:
            journal.add(result)
            bar.update()
