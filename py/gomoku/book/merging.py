"""One book into another, and a book as the bytes of its file."""

import sqlite3
from collections.abc import Generator
from contextlib import closing
from itertools import islice

from gomoku.book import storage
from gomoku.book.book import Book
from gomoku.book.carrying import carry_back, settle
from gomoku.book.keys import Place
from gomoku.book.positions import entry_of
from gomoku.game.errors import GomokuError, MalformedError

SQLITE_MAGIC = b"SQLite format 3\0"
BATCH = 200  # rows between two pauses

Steps = Generator[float, None, int]  # yields the share that is done; returns a count of positions


def to_bytes(book: Book) -> bytes:
    with storage.explained():
        return book.connection.serialize()


def load_bytes(book: Book, data: bytes) -> None:
    """Replace all that `book` holds. It stays as it was if `data` is no book."""
    if not data.startswith(SQLITE_MAGIC):
        raise storage.not_a_book()
    with storage.explained(), closing(sqlite3.connect(":memory:")) as source:
        source.deserialize(data)
        storage.check_format(source)
        source.backup(book.connection)


def merge(book: Book, other: Book) -> Steps:
    """Add what `other` knows. More work replaces less, and the words of both are kept."""
    total, done, met = other.count(), 0, []
    try:
        with storage.explained():
            rows = other.connection.execute("SELECT * FROM positions")
            while batch := rows.fetchmany(BATCH):
                with book.transaction():
                    own = book.positions.rows(row[0] for row in batch)
                    for row in batch:
                        if own.get(row[0]) != row:
                            place = Place.from_key(row[0])
                            if book.positions.add(place, entry_of(row, place)) and row[0] in own:
                                met.append(row[0])
                done += len(batch)
                yield done / total
            yield from _merge_rest(book, other)
    except GomokuError:
        raise
    except (ValueError, LookupError, TypeError, AttributeError, StopIteration):
        reason = "a position in it is damaged"
        message = f"the book cannot be used: {reason}"
        raise MalformedError("book_unusable", message, cause=reason) from None
    # Where both books knew a position, each may have news for the other's earlier ones.
    places = map(Place.from_key, met)
    while some := list(islice(places, 4)):
        with book.transaction():
            for place in some:
                settle(book.positions, place)
                carry_back(book.positions, place)
        yield 1.0
    return total


def _merge_rest(book: Book, other: Book) -> Generator[float, None, None]:
    words = other.connection.execute("SELECT * FROM words")
    while batch := words.fetchmany(BATCH):
        with book.transaction():
            for key, cell, text, edited in batch:
                book.words.add(key, cell, text, edited)
        yield 1.0
    for table in ("proof_steps", "proof_work"):
        rows = other.connection.execute(f"SELECT * FROM {table}")
        while batch := rows.fetchmany(BATCH):
            with book.transaction():
                book.connection.executemany(f"INSERT OR IGNORE INTO {table} VALUES (?, ?)", batch)
            yield 1.0
