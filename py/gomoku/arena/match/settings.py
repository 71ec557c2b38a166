"""What a match is played with: engines, each described by a line of words, and the terms."""

import math
import os
import shlex
import sys
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from pathlib import Path

from gomoku.engine.search import Limits, Searcher
from gomoku.game.clock import TimeControl
from gomoku.game.errors import MalformedError
from gomoku.players import algorithms
from gomoku.players.bots.bot import Code
from gomoku.players.bots.files import names_a_bot, read_bot
from gomoku.players.bots.player import BotPlayer
from gomoku.players.player import Delegate, Player, RandomOpener, SearchingPlayer
from gomoku.players.program import SEND_MODES, Program, ProgramPlayer
from gomoku.players.threads import ThreadedPlayer
from gomoku.system.saving import append_file, check_destination
from gomoku.system.terminal import printable

DEFAULT_LIMITS = Limits(time=0.2)

_COMMON_KEYS = ("name", "time", "nodes", "depth", "opening")
_PROGRAM_KEYS = ("cmd", "pause", "send")
_OPENERS = {"own": None, "engine": Delegate, "random": RandomOpener}


@dataclass(frozen=True)
class Engine:
    """One side: an algorithm of our own, a user's bot, or the command of a Gomocup program."""

    name: str
    limits: Limits
    algorithm: str = ""
    program: Program | None = None
    opening: str = "own"  # who makes its choices under an opening rule
    bot: Code | None = None
    log: Path | None = None  # for what a bot prints; by default standard error
    # A tournament knows its stored games by this class's repr.
    trusted: bool = field(default=False, repr=False)

    def create_player(self, tolerance: float) -> Player:
        player: Player
        if self.program:
            player = ProgramPlayer(self.program, self.limits, tolerance)
        elif self.bot:
            player = BotPlayer(self.bot, tolerance, self._write_log, trusted=self.trusted)
        else:
            player = self._searching_player(algorithms.create_searcher(self.algorithm))
        opener = _OPENERS[self.opening]
        return opener(player) if opener else player

    def _searching_player(self, searcher: Searcher) -> Player:
        return SearchingPlayer(searcher)

    def _write_log(self, lines: list[str]) -> None:
        label = "" if self.log else f"{self.name}: "
        text = "".join(f"{printable(label + line)}\n" for line in lines)
        if self.log:
            append_file(self.log, text)
        else:
            sys.stderr.write(text)


@dataclass(frozen=True)
class ThreadedEngine(Engine):
    threads: int = 2

    def _searching_player(self, searcher: Searcher) -> Player:
        return ThreadedPlayer(searcher, self.threads)


@dataclass(frozen=True)
class Terms:
    engines: tuple[Engine, ...]
    tolerance: float = 1.0  # seconds by which a move may exceed its limit
    draw_after: int | None = None  # stones on the board
    opening_rule: str = "free"
    clock: TimeControl | None = None
    bots_must_load: bool = True  # or else one that does not forfeits its games

    @property
    def threads(self) -> int:
        """The most that a game keeps busy."""
        return max((e.threads for e in self.engines if isinstance(e, ThreadedEngine)), default=1)

    def between(self, pairing: tuple[int, int]) -> "Terms":
        return replace(self, engines=tuple(self.engines[index] for index in pairing))


def parse_engine(
    text: str, shared: Limits, default: Limits = DEFAULT_LIMITS, threads: int = 1
) -> Engine:
    """Read "mcts time=0.5", "my_bot.py" or "cmd=./pbrain-x". Its own options come first."""
    # A path alone needs no quotes around its spaces and backslashes.
    options = {"": text} if names_a_bot(text) and os.path.isfile(text) else _read_options(text)  # noqa: PTH113
    info = tuple((key[5:], value) for key, value in options.items() if key.startswith("info."))
    algorithm, command = options.get("", ""), tuple(_split(options.get("cmd", "")))
    if bool(algorithm) == bool(command):
        raise bad_match(f"engine {text!r} needs an algorithm, a bot's .py file or cmd=COMMAND")
    bot = read_bot(Path(algorithm)) if names_a_bot(algorithm) else None
    constants = algorithms.CONSTANTS.get(algorithm, {})
    known = (
        *_COMMON_KEYS,
        *(_PROGRAM_KEYS if command else ("log",) if bot else (*constants, "threads")),
    )
    for key in options:
        if key and key not in known and not (command and key.startswith("info.")):
            raise bad_match(f"engine {text!r} has no option {key!r}: use {', '.join(known)}")
    log = Path(options["log"]) if "log" in options else None
    if log:
        check_destination(log)
    words = [algorithm, *(f"{key}={options[key]}" for key in constants if key in options)]
    if algorithm := "" if bot else " ".join(words):
        algorithms.create_searcher(algorithm)  # refuse an unknown name before any game starts
    send, opening = _choice(options, "send", SEND_MODES), _choice(options, "opening", _OPENERS)
    limits = Limits(_seconds(options, "time"), _count(options, "nodes"), _count(options, "depth"))
    if limits == Limits() and algorithm not in algorithms.LEVELS:  # a level has its own limits
        limits = default if shared == Limits() else shared
    name = options.get("name") or options.get("cmd") or " ".join(text.split())
    program = Program(command, _seconds(options, "pause") or 0.0, send, info) if command else None
    threads = threads if algorithm in algorithms.THREADED else 1
    if (own := _count(options, "threads")) is not None:
        threads = own
    algorithms.check_threads(algorithm, threads)
    if threads > 1:
        return ThreadedEngine(name, limits, algorithm, opening=opening, threads=threads)
    return Engine(name, limits, algorithm, program, opening, bot, log)


def parse_clock(text: str) -> TimeControl:
    """Read "60" or "60+0.5"."""
    base, plus, increment = text.partition("+")
    try:
        return TimeControl(float(base), float(increment) if plus else 0)
    except ValueError:
        raise bad_match(f"--clock must be seconds, such as 60 or 60+0.5, not {text!r}") from None


def bad_match(message: str) -> MalformedError:
    return MalformedError("bad_match", message)


def _read_options(text: str) -> dict[str, str]:
    """The bare word, which names an algorithm, goes under the empty key."""
    options: dict[str, str] = {}
    for word in _split(text):
        key, value = word.split("=", 1) if "=" in word else ("", word)
        if key in options:
            what = key or "the algorithm"
            raise bad_match(f"engine {text!r} gives {what} more than once")
        options[key] = value
    return options


def _split(text: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError as error:
        raise bad_match(f"cannot read engine {text!r}: {str(error).lower()}") from None


def _choice(options: dict[str, str], key: str, choices: Collection[str]) -> str:
    """The first of `choices` is the default."""
    value = options.get(key, next(iter(choices)))
    if value not in choices:
        raise bad_match(f"{key} must be one of {', '.join(choices)}, not {value!r}")
    return value


def _seconds(options: dict[str, str], key: str) -> float | None:
    if key not in options:
        return None
    try:
        value = float(options[key])
    except ValueError:
        value = math.nan
    if not 0 <= value < 1e6:
        raise bad_match(f"{key} must be a number of seconds from 0, not {options[key]!r}")
    return value


def _count(options: dict[str, str], key: str) -> int | None:
    try:
        return int(options[key]) if key in options else None
    except ValueError:
        raise bad_match(f"{key} must be a whole number from 1, not {options[key]!r}") from None
