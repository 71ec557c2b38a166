"""The flags that a match and a tournament share."""

from __future__ import annotations

import argparse
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from gomoku.game.game import Game
from gomoku.game.match import Match
from gomoku.game.opening_rules import OPENING_RULES, check_opening_rule
from gomoku.game.rules import Rule, check_rule, check_size
from gomoku.system.cores import usable_cores

if TYPE_CHECKING:
    from gomoku.arena.match.games import Fixture
    from gomoku.arena.match.settings import Engine, Terms

ENGINE_HELP = (
    "an algorithm, a level, a bot's .py file or cmd=COMMAND, then"
    ' options, in one argument: "mcts time=0.5", "classic-uct c=0.5", "cmd=./pbrain-x pause=0.01".'
    " Options: name, time, nodes, depth, threads, opening (own, engine or random), for a bot log"
    " (a file), and for a command pause (seconds), send (turn, board or start) and info.KEY"
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--size", type=int, default=15, help="of the board (default: 15)")
    add("--rule", help=f"{', '.join(Rule)} (default: freestyle, but renju for Renju's openings)")
    add("--opening-rule", default="free", metavar="NAME", help=", ".join(OPENING_RULES))
    add("--clock", metavar="SECONDS[+INCREMENT]", help="each engine's time for a whole game")
    add("--time", type=float, metavar="SECONDS", help="a move, for engines with no limit (0.2)")
    add("--nodes", type=int, help="a move, for engines with no limit of their own")
    add("--tolerance", type=float, default=1.0, metavar="SECONDS", help="of lateness (default: 1)")
    add("--openings", type=Path, metavar="FILE", help="a move string a line (default: fair ones)")
    add("--draw-after", type=int, metavar="STONES", help="call a game drawn (default: never)")
    add("--threads", type=int, default=1, metavar="N", help="for our own searchers (default: 1)")
    add("--jobs", type=int, help="games at once (default: as many as the cores have room for)")
    add("--trust", action="store_true", help="let bots use your files and your network")


def read_terms(args: argparse.Namespace, engines: Sequence[str]) -> Terms:
    from gomoku.arena.match.settings import (
        DEFAULT_LIMITS,
        Terms,
        bad_match,
        parse_clock,
        parse_engine,
    )
    from gomoku.engine.search import Limits
    from gomoku.players.bots.confinement import check_confinement

    for name in ("games", "jobs", "threads", "draw_after"):
        if (value := getattr(args, name)) is not None and not 1 <= value <= 10**9:
            raise bad_match(f"--{name.replace('_', '-')} must be from 1 to 1000000000, not {value}")
    if args.games and args.games % 2:
        raise bad_match("--games must be even: each opening is played with both colours")
    if not 0 <= args.tolerance < 1e6:
        raise bad_match(f"--tolerance must be a number of seconds from 0, not {args.tolerance}")
    clock = None if args.clock is None else parse_clock(args.clock)
    shared, default = Limits(args.time, args.nodes), Limits() if clock else DEFAULT_LIMITS
    named = _told_apart(parse_engine(text, shared, default, args.threads) for text in engines)
    if args.trust:
        named = tuple(replace(engine, trusted=True) for engine in named)
    elif any(engine.bot for engine in named):
        check_confinement()
    return Terms(named, args.tolerance, args.draw_after, args.opening_rule.lower(), clock)


def read_jobs(args: argparse.Namespace, terms: Terms) -> int:
    return int(args.jobs or max(1, usable_cores() // terms.threads))


def read_fixtures(
    args: argparse.Namespace, seed: int
) -> tuple[dict[str, object], Iterator[Fixture]]:
    """What a summary says of the games, and the endless games."""
    from gomoku.arena.match.openings import fixtures, read_openings
    from gomoku.arena.match.settings import bad_match

    opening_rule = check_opening_rule(args.opening_rule.lower())
    size = check_size(args.size)
    rule = opening_rule.usual_rule if args.rule is None else check_rule(args.rule)
    Match(Game(size=size, rule=rule), opening_rule.name)  # refuses a board that is too small
    openings = read_openings(args.openings, size, rule) if args.openings else []
    if opening_rule.steps:
        if openings:
            raise bad_match(f"--openings cannot go with {opening_rule.title}: the engines open")
        openings = [()]
    facts = {"size": size, "rule": rule, "opening_rule": opening_rule.name, "seed": seed}
    return facts, fixtures(openings, size, rule, seed)


def _told_apart(engines: Iterable[Engine]) -> tuple[Engine, ...]:
    named: dict[str, Engine] = {}
    for engine in engines:
        names = (engine.name if n == 1 else f"{engine.name} ({n})" for n in count(1))
        name = next(name for name in names if name not in named)
        named[name] = replace(engine, name=name)
    return tuple(named.values())
