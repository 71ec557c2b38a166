"""A book's changes as text, so that the page can store them without writing the whole book.

Each line is a JSON list: a table's name, then one of its rows, with bytes as hexadecimal.
"""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from gomoku.book.book import Book
from gomoku.book.keys import Place
from gomoku.book.positions import combined, entry_of
from gomoku.book.storage import explained
from gomoku.game.errors import MalformedError

# The columns that hold bytes.
_BLOBS = {"positions": (0, 3, 10, 11), "words": (0,), "proof_steps": (0, 1), "proof_work": (0, 1)}
_NODES_BEFORE = "(SELECT nodes FROM positions WHERE key = NEW.key)"


class Journal:
    """Notes which rows are written, by anyone, through this book's connection."""

    def __init__(self, book: Book) -> None:
        self._book, run = book, book.connection.execute
        run("PRAGMA temp_store = MEMORY")
        for table in _BLOBS:
            run(f"CREATE TEMP TABLE changed_{table}(key BLOB PRIMARY KEY, was) WITHOUT ROWID")
            was = _NODES_BEFORE if table == "positions" else "NULL"
            for event in ("INSERT", "UPDATE"):
                run(
                    f"""CREATE TEMP TRIGGER {event}_{table} BEFORE {event} ON main.{table}
                    WHEN NOT EXISTS (SELECT 1 FROM changed_{table} WHERE key = NEW.key)
                    BEGIN INSERT INTO changed_{table} VALUES (NEW.key, {was}); END"""
                )

    def take(self) -> str:
        """The rows that were written since the last call. Empty if there are none."""
        lines, run = [], self._book.connection.execute
        with self._book.transaction():
            for table in _BLOBS:
                rows = run(f"SELECT t.*, c.was FROM changed_{table} c JOIN {table} t USING (key)")
                lines += [json.dumps([table, *row], default=bytes.hex) + "\n" for row in rows]
            self.forget()
        return "".join(lines)

    def forget(self) -> None:
        for table in _BLOBS:
            self._book.connection.execute(f"DELETE FROM changed_{table}")


def apply(book: Book, changes: str) -> None:
    """Replay what a `Journal` gave. To replay it twice, or after later changes, does no harm."""
    with book.transaction():
        for line in changes.splitlines():
            try:
                table, *row, was = json.loads(line)
                for column in _BLOBS[table]:
                    row[column] = None if row[column] is None else bytes.fromhex(row[column])
                with explained():
                    _REPLAYS[table](book, row, was or 0)
            except (ValueError, LookupError, TypeError, StopIteration) as error:
                reason = f"a change cannot be read: {error}"
                raise MalformedError("book_unusable", reason, cause=reason) from None


def _position(book: Book, row: Sequence[Any], nodes_before: int) -> None:
    if not (found := book.positions.rows([row[0]])):
        book.positions.put_row(row)
        return
    place = Place.from_key(row[0])
    old, new = entry_of(found[row[0]], place), entry_of(tuple(row), place)
    entry = combined(old, new)
    # News from deeper in a line changes an estimate without adding to its work.
    if old.estimate and new.estimate and old.estimate.nodes in (nodes_before, new.estimate.nodes):
        entry = replace(entry, estimate=new.estimate)
    book.positions.put(place, entry)


def _word(book: Book, row: Sequence[Any], _: int) -> None:
    book.connection.execute(
        """INSERT INTO words VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE
        SET text = excluded.text, edited = excluded.edited WHERE excluded.edited >= edited""",
        row,
    )


def _proof_step(book: Book, row: Sequence[Any], _: int) -> None:
    book.connection.execute("INSERT OR IGNORE INTO proof_steps VALUES (?, ?)", row)


def _proof_work(book: Book, row: Sequence[Any], _: int) -> None:
    book.connection.execute("INSERT OR REPLACE INTO proof_work VALUES (?, ?)", row)


_REPLAYS: dict[str, Callable[[Book, Sequence[Any], int], None]] = {
    "positions": _position,
    "words": _word,
    "proof_steps": _proof_step,
    "proof_work": _proof_work,
}
