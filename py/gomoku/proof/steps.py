"""A proof as the book keeps it: one step for each position that is not simply won by threats.

Cells are those of the position as its key shows it: see `Place.from_key`.
"""

import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from gomoku.book import Book, Place
from gomoku.book.storage import explained
from gomoku.game.errors import GomokuError
from gomoku.game.rules import Colour
from gomoku.proof.plans import Plan, decode, to_move


@dataclass(frozen=True)
class Step:
    """`links` are the moves after which another step follows. `plan` must win in all other cases.

    On the winner's turn there is one link or a plan. On the loser's, a pass is a move too.
    """

    winner: Colour
    plies: int  # to the five, at the most
    links: tuple[int, ...] = ()
    plan: bytes = b""

    def to_bytes(self) -> bytes:
        return json.dumps([self.winner, self.plies, self.links]).encode() + b"\n" + self.plan

    @classmethod
    def from_bytes(cls, data: bytes) -> "Step":
        head, _, plan = data.partition(b"\n")
        with _readable():
            winner, plies, links = json.loads(head)
            return cls(Colour(winner), int(plies), tuple(map(int, links)), plan)

    def read_plan(self) -> Plan | None:
        with _readable():
            return decode(self.plan) if self.plan else None


def damaged(fault: str) -> GomokuError:
    return GomokuError("proof_damaged", f"the stored proof is wrong: {fault}", fault=fault)


@contextmanager
def _readable() -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, IndexError, OverflowError, zlib.error):
        raise damaged("a step cannot be read") from None


def read_step(book: Book, key: bytes) -> Step | None:
    with explained():
        row = book.connection.execute(
            "SELECT step FROM proof_steps WHERE key = ?", [key]
        ).fetchone()
    return Step.from_bytes(row[0]) if row else None


def write_steps(book: Book, steps: Iterable[tuple[bytes, Step]]) -> None:
    rows = ((key, step.to_bytes()) for key, step in steps)
    with book.transaction():
        book.connection.executemany("INSERT OR REPLACE INTO proof_steps VALUES (?, ?)", rows)


def reachable_steps(book: Book, root: bytes) -> Iterator[tuple[Place, Step | None]]:
    """Each position of a proof once, the root first. A missing step is None."""
    seen, waiting = {root}, [root]
    while waiting:
        place = Place.from_key(waiting.pop())
        step = read_step(book, place.key)
        yield place, step
        following = {place.after(to_move(link)).key for link in step.links} if step else set()
        waiting += sorted(following - seen)
        seen |= following
