"""The book's SQLite file: its tables, its version, and transactions."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from gomoku.game.errors import MalformedError

FORMAT = 1
_APPLICATION = int.from_bytes(b"GmkB")
_WAIT_SECONDS = 60  # for another process to finish its write

# Lines and points are stored in the orientation of their position's key.
_TABLES = (
    """positions(key BLOB PRIMARY KEY,
        win_rate REAL, nodes INTEGER, line BLOB, depth INTEGER, network TEXT,
        at_least INTEGER, lines INTEGER,
        winner TEXT, plies INTEGER, proof_line BLOB,
        defences BLOB)""",
    # `edited` is when the user wrote the text, in milliseconds, and 0 for a library's.
    """words(key BLOB, cell INTEGER, text TEXT NOT NULL, edited INTEGER NOT NULL,
        PRIMARY KEY (key, cell))""",
    "proof_steps(key BLOB PRIMARY KEY, step BLOB NOT NULL)",  # the prover's own
    "proof_work(key BLOB PRIMARY KEY, work BLOB NOT NULL)",  # where it goes on from
)

FileName = str | PathLike[str]


def connect(path: FileName | None, *, create: bool = True) -> sqlite3.Connection:
    """Without a path the book is in memory.

    SQLite's default journal is kept: it survives a kill, and leaves the book one file at rest.
    """
    if path is not None and not create and not Path(path).is_file():
        raise MalformedError("no_book", f"there is no book at {path}", path=str(path))
    with explained():
        name = ":memory:" if path is None else Path(path).absolute()
        connection = sqlite3.connect(name, timeout=_WAIT_SECONDS, isolation_level=None)
        try:
            if create and _is_blank(connection):
                _create(connection)
            check_format(connection)
        except BaseException:
            connection.close()
            raise
    return connection


def check_format(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
        raise not_a_book()
    if connection.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
        raise MalformedError("book_too_new", "this book comes from a newer version")


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    """All of it is stored or none. One inside another is part of the outer one."""
    if connection.in_transaction:
        yield
        return
    with explained():
        connection.execute("BEGIN IMMEDIATE")
        with connection:
            yield


@contextmanager
def explained() -> Iterator[None]:
    """Turn SQLite's complaints about a file into errors for the user."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_NOTADB:
            raise not_a_book() from None
        message = f"the book cannot be used: {error}"
        raise MalformedError("book_unusable", message, cause=str(error)) from error


def _is_blank(connection: sqlite3.Connection) -> bool:
    return not connection.execute("SELECT 1 FROM sqlite_master").fetchone()


def _create(connection: sqlite3.Connection) -> None:
    with transaction(connection):
        if _is_blank(connection):  # another process may have been quicker
            connection.execute(f"PRAGMA application_id = {_APPLICATION}")
            connection.execute(f"PRAGMA user_version = {FORMAT}")
            for table in _TABLES:
                connection.execute(f"CREATE TABLE {table} WITHOUT ROWID")


def not_a_book() -> MalformedError:
    return MalformedError("not_a_book", "this file is not a book of this program")
