"""Labels and comments. Only the user's own edit ever replaces one."""

import sqlite3
import time
from collections.abc import Iterable

from gomoku.book.storage import explained

# A word's cell is that of the point that it labels, or one of these.
COMMENT = -1
VERDICT = -2  # a library's label of the position, shown on every move that leads to it

_WRITE = "INSERT OR REPLACE INTO words VALUES (?, ?, ?, ?)"


class Words:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def of(self, keys: Iterable[bytes]) -> dict[tuple[bytes, int], str]:
        """By key and cell."""
        wanted = list(set(keys))
        marks = ",".join("?" * len(wanted))
        query = f"SELECT key, cell, text FROM words WHERE key IN ({marks})"
        with explained():
            return {(k, cell): text for k, cell, text in self._connection.execute(query, wanted)}

    def edit(self, key: bytes, cell: int, text: str) -> None:
        """An empty text is stored too, so that another copy of the book learns of the deletion."""
        edited = max(time.time_ns() // 10**6, self._get(key, cell)[1] + 1)
        self._connection.execute(_WRITE, (key, cell, text, edited))

    def add(self, key: bytes, cell: int, text: str, edited: int = 0) -> None:
        """Take in words from elsewhere. A comment is appended; a label yields only to a user's."""
        old, old_edited = self._get(key, cell)
        if not text or f"\n{text}\n" in f"\n{old}\n":
            return
        if old and cell == COMMENT:
            text = text if f"\n{old}\n" in f"\n{text}\n" else f"{old}\n\n{text}"
        elif old and old_edited and edited:
            text = "/".join(dict.fromkeys([*old.split("/"), *text.split("/")]))
        elif old and not edited:
            return
        self._connection.execute(
            _WRITE, (key, cell, text, max(edited, old_edited + bool(old_edited)))
        )

    def _get(self, key: bytes, cell: int) -> tuple[str, int]:
        query = "SELECT text, edited FROM words WHERE key = ? AND cell = ?"
        return self._connection.execute(query, (key, cell)).fetchone() or ("", 0)
