"""What the readers share: the limits, the warnings, and a game that is read but not yet checked."""

from dataclasses import dataclass, field

from gomoku.game.errors import GomokuError, MalformedError
from gomoku.game.rules import Rule
from gomoku.game.tree import GameTree, Node

MAX_BYTES = 20 * 2**20
MAX_NODES = 500_000
MAX_VALUES = 2_000_000
MAX_SETUP_STONES = 2_000_000
MAX_WARNINGS = 50
DEFAULT_SIZE = 15


@dataclass
class Draft:
    """`rules` are those the record allows, likeliest first; `faults` are its unreadable nodes."""

    tree: GameTree
    rules: tuple[Rule, ...] = ()
    faults: dict[Node, GomokuError] = field(default_factory=dict)
    may_end_in_foul: bool = True


class Tally:
    """The warnings of one file, and how much of the limits it has used."""

    def __init__(self) -> None:
        self._warnings: list[GomokuError] = []
        self._unlisted = 0
        self._nodes = 0
        self._setup_stones = 0

    @property
    def is_full(self) -> bool:
        return len(self._warnings) >= MAX_WARNINGS

    def warn(self, code: str, message: str, **details: str | int) -> None:
        if not self.is_full:
            self._warnings.append(GomokuError(code, message, **details))
        else:
            self._unlisted += 1

    def warnings(self) -> list[GomokuError]:
        count = self._unlisted
        more = GomokuError("more_warnings", f"and {count} more warnings", count=count)
        return [*self._warnings, more] if count else self._warnings

    def add_nodes(self, count: int) -> None:
        self._nodes += count
        check_count(self._nodes, MAX_NODES, "moves, nodes or lines")

    def add_setup(self, stones: int) -> None:
        """Each set-up or pass rebuilds the board, so the stones on it are what costs time."""
        self._setup_stones += stones
        if self._setup_stones > MAX_SETUP_STONES:
            message = f"the record sets up more than {MAX_SETUP_STONES:,} stones"
            raise LimitError("too_much_setup", message, limit=MAX_SETUP_STONES)


class LimitError(MalformedError):
    """A file beyond a limit. Unlike a bad variation or game, it stops the whole reading."""


def check_count(count: int, limit: int, what: str) -> None:
    if count > limit:
        message = f"the record has more than {limit:,} {what}"
        raise LimitError("too_many_nodes", message, limit=limit)


def located(error: GomokuError, place: str, **details: int) -> GomokuError:
    """The same error, saying where it happened."""
    return type(error)(error.code, f"{place}: {error}", **{**error.details, **details})


def bad_line(line: int, text: str, expected: str) -> MalformedError:
    shown = text.strip()[:30]
    message = f"line {line}: cannot read {shown!r}: expected {expected}"
    return MalformedError("bad_line", message, line=line, text=shown)


def square_size(width: int, height: int) -> int:
    if width != height:
        size = f"{width}x{height}"
        raise MalformedError("not_square", f"the board is {size}, and must be square", size=size)
    return width
