"""The page's book. It lives here in memory; the page stores a snapshot and the changes since."""

from base64 import b64encode
from typing import Literal, TypedDict

from gomoku.book.changes import apply
from gomoku.book.files import export_file, import_file
from gomoku.book.merging import load_bytes, to_bytes
from gomoku.game.errors import GomokuError
from gomoku.game.points import point_name
from gomoku.game.rules import Rule
from gomoku.interfaces.worker.handlers import Job, Reporting, request
from gomoku.interfaces.worker.page_book import held_book, page_book
from gomoku.interfaces.worker.positions import GameIn
from gomoku.interfaces.worker.transfer import Caveat, Progress, caveats, from_base64, paced


class Changes(TypedDict):
    text: str


@request
def changes() -> Changes:
    """Since they were last asked for. Empty if there are none."""
    return {"text": held_book().journal.take()}


class Size(TypedDict):
    positions: int


@request
def load(changes: list[str], base64: str | None = None) -> Size:
    """Replay stored `changes`, after starting afresh from a snapshot if one is given.

    What the page has not been told of yet is kept.
    """
    held = held_book()
    untold = held.journal.take()
    try:
        if base64:
            load_bytes(held.book, from_base64(base64))
        for text in changes:
            apply(held.book, text)
    finally:
        held.journal.forget()
        apply(held.book, untold)
    held.is_loaded |= base64 is not None
    return {"positions": held.book.count()}


class File(TypedDict):
    base64: str
    left_out: int  # positions


@request
def snapshot(forget: bool = False) -> File:
    """The SQLite file. With `forget` the page will store it, and needs no earlier changes."""
    if not held_book().is_loaded:  # it would take the place of all that is stored
        raise GomokuError("book_unusable", "the book is not loaded", cause="not loaded")
    if forget:
        held_book().journal.forget()
    return {"base64": b64encode(to_bytes(page_book())).decode(), "left_out": 0}


@request
def export(
    job: Job, format: Literal["sgf", "lib"], rule: Rule, size: int
) -> Reporting[Progress, File]:
    data, left_out = yield from paced(export_file(page_book(), format, rule, size), job, 0, 1)
    return {"base64": b64encode(data).decode(), "left_out": left_out}


class Added(TypedDict):
    positions: dict[str, int]  # read, by rule
    warnings: list[Caveat]


@request
def add(job: Job, base64: str, encoding: str = "") -> Reporting[Progress, Added]:
    steps = import_file(page_book(), from_base64(base64), encoding=encoding)
    imported = yield from paced(steps, job, 0, 1)
    counts = {rule.value: count for rule, count in imported.positions.items()}
    return {"positions": counts, "warnings": caveats(imported.warnings)}


class Words(TypedDict):
    labels: dict[str, str]
    comment: str


@request
def words(
    position: GameIn, labels: dict[str, str] | None = None, comment: str | None = None
) -> Words:
    """The labels and the comment of a position, after writing those that are given."""
    book = page_book()
    for point, text in (labels or {}).items():
        book.set_label(position, point, text)
    if comment is not None:
        book.set_comment(position, comment)
    named = {
        point_name(point, position.size): text for point, text in book.labels(position).items()
    }
    return {"labels": named, "comment": book.comment(position)}
