"""What INFO lines have said, and the limits for a move that follow from it."""

import re

from gomoku.engine.search import Limits
from gomoku.game.errors import MalformedError
from gomoku.game.rules import Rule
from gomoku.players.algorithms import MOST_THREADS
from gomoku.players.decisions import share_of_clock
from gomoku.system.cores import usable_cores

_KEYS = (
    *("timeout_turn", "timeout_match", "time_left", "time_increment"),
    *("max_memory", "hash_size", "rule", "max_node", "max_depth", "show_detail"),
    "thread_num",
)
# Rule 2 is Renju to Yixin-Board and the continuous game to Piskvork, which alone sends these.
_PISKVORK_KEYS = ("game_type", "folder")
_RULES = {0: Rule.FREESTYLE, 1: Rule.STANDARD, 2: Rule.RENJU, 4: Rule.RENJU, 5: Rule.RENJU}
_UNLIMITED = 2147483647

_DEFAULT_SECONDS = 5.0
# Left unused for the last slice of the search, the pipes and a busy machine.
_RESERVE_SECONDS, _RESERVE_SHARE, _LARGEST_RESERVE = 0.012, 0.03, 0.3
_PROGRAM_MB = 48  # Python, the engine and its tables, for each thread
_LEAST_TABLE_MB = 8  # for which another thread is worth its memory


class Settings:
    def __init__(self) -> None:
        self._values: dict[str, int] = {}
        self.is_yixin = self._is_piskvork = False
        self._problem = ""
        self._spent = 0.0  # since time_left was last sent, or else since the game began

    def read(self, text: str) -> None:
        """INFO never gets a reply, so a bad value waits for `check`."""
        key, _, value = text.lower().partition(" ")
        self._is_piskvork |= key in _PISKVORK_KEYS
        if key not in _KEYS:
            return
        # Elsewhere a negative number is a clock that has run out, or "no limit".
        if not re.fullmatch("-?[0-9]{1,20}", value) or (key == "timeout_turn" and int(value) < 0):
            self._problem = f"INFO {key} needs a whole number from 0, not {value[:20]!r}"
            return
        self._values[key] = int(value)
        if key == "time_left":
            self._spent = 0.0

    def check(self) -> None:
        """Report a bad INFO value, once. The value before it stays in force."""
        problem, self._problem = self._problem, ""
        if problem:
            raise MalformedError("bad_setting", problem)

    @property
    def rule(self) -> Rule:
        code = self._values.get("rule", 0)
        continuous = code == 2 and self._is_piskvork and not self.is_yixin
        if continuous or code not in _RULES:
            name = "rule 2, the continuous game," if continuous else f"rule {code}"
            message = f"{name} is not supported: use 0 (freestyle), 1 (standard) or 4 (Renju)"
            raise MalformedError("bad_rule", message)
        return _RULES[code]

    @property
    def detail(self) -> int:
        """How much of a search Yixin-Board wants to see."""
        return self._limit("show_detail") or 0

    @property
    def knows_memory(self) -> bool:
        return "max_memory" in self._values

    def threads(self, usual: int) -> int:
        """As many as are asked for, and as the cores and the memory have room for."""
        most = min(self._limit("thread_num") or usual, most_threads())
        if allowed := self._limit("max_memory"):
            most = min(most, allowed // 2**20 // (_PROGRAM_MB + _LEAST_TABLE_MB))
        return max(1, most)

    def memory_mb(self, usual: int, threads: int) -> int:
        """The size of each thread's tables."""
        kilobytes, allowed = self._limit("hash_size"), self._limit("max_memory")
        wanted = min(kilobytes // 1024 // threads, 1024) if kilobytes else usual
        return max(1, min(wanted, allowed // 2**20 // threads - _PROGRAM_MB) if allowed else wanted)

    def reset_clock(self) -> None:
        if self._spent:  # otherwise time_left was sent for the game that starts now
            self._values.pop("time_left", None)
        self._spent = 0.0

    def spend(self, seconds: float) -> None:
        """Keep the match clock for a manager that does not send time_left."""
        self._spent += seconds

    def limits(self, empty_points: int, used: float = 0.0) -> Limits:
        """The limits for a move of which `used` seconds have already gone."""
        nodes, depth = self._limit("max_node"), self._limit("max_depth")
        turn = self._values.get("timeout_turn")
        budgets = []
        # timeout_turn 0 is "move at once", but beside a node or depth limit it is "no clock".
        if turn or (turn == 0 and not nodes and not depth):
            budgets.append(_less_reserve(min(turn, _UNLIMITED) / 1000))
        left = self._values.get("time_left", self._limit("timeout_match") or _UNLIMITED)
        if left < _UNLIMITED and self._values.get("timeout_match") != 0:
            clock, increment = (
                left / 1000 - self._spent,
                (self._limit("time_increment") or 0) / 1000,
            )
            share = share_of_clock(clock, increment, empty_points, _RESERVE_SECONDS)
            budgets.append(_less_reserve(share))
        if not budgets and not nodes and not depth:
            budgets.append(_DEFAULT_SECONDS)
        return Limits(max(0.0, min(budgets) - used) if budgets else None, nodes, depth)

    def _limit(self, key: str) -> int | None:
        value = self._values.get(key, 0)
        return value if value > 0 else None


def most_threads() -> int:
    """More than there are cores would make the moves late."""
    return min(usable_cores(), MOST_THREADS)


def _less_reserve(seconds: float) -> float:
    return seconds - min(_RESERVE_SECONDS + _RESERVE_SHARE * seconds, _LARGEST_RESERVE)
