"""Any file that holds positions into the book, and the book into the files of other programs."""

from collections.abc import Generator
from dataclasses import dataclass, field

from gomoku.book.book import Book
from gomoku.book.exporting import export_steps
from gomoku.book.importing import import_steps, listed_in_rapfi, listed_in_trees
from gomoku.book.merging import SQLITE_MAGIC, load_bytes, merge
from gomoku.game.errors import GomokuError, MalformedError
from gomoku.game.rules import Rule
from gomoku.records.draft import MAX_DATABASE_BYTES, LimitError
from gomoku.records.pos import is_pos
from gomoku.records.rapfi import is_rapfi
from gomoku.records.reading import open_records
from gomoku.records.renlib_writer import write_renlib
from gomoku.records.sgf_writer import write_sgf

EXPORT_FORMATS = ("sgf", "lib")


@dataclass(frozen=True)
class Imported:
    positions: dict[Rule, int]  # that were read
    warnings: list[GomokuError] = field(default_factory=list)


def import_file(
    book: Book,
    data: bytes | str,
    *,
    rule: Rule | None = None,
    size: int | None = None,
    encoding: str | None = None,
) -> Generator[float, None, Imported]:
    """Another book, a database of Rapfi's, or records. The first two say their own rules."""
    if len(data) > MAX_DATABASE_BYTES:
        limit = MAX_DATABASE_BYTES >> 20
        raise LimitError("too_large", f"the file is larger than {limit} MB", limit=limit)
    if isinstance(data, bytes) and data.startswith(SQLITE_MAGIC):
        with Book() as other:
            load_bytes(other, data)
            yield from merge(book, other)
            return Imported(other.counts())
    if isinstance(data, bytes) and is_rapfi(data) and not is_pos(data):
        return Imported((yield from import_steps(book, listed_in_rapfi(data, encoding))))
    catalogue = yield from open_records(data, size=size, rule=rule, force=True, encoding=encoding)
    records = yield from catalogue.read(catalogue.entries)
    counts = yield from import_steps(book, listed_in_trees(records.trees))
    return Imported(counts, records.warnings)


def export_file(
    book: Book, format_name: str, rule: Rule, size: int
) -> Generator[float, None, tuple[bytes, int]]:
    """The file, and how many positions it leaves out: a .lib has no set-up stones."""
    if not book.counts(size).get(rule):
        message = f"the book has no positions of {rule} on {size}x{size}"
        raise MalformedError("book_empty", message, rule=rule.value, size=size)
    trees = yield from export_steps(book, rule, size)
    if format_name == "sgf":
        return write_sgf(trees).encode(), 0
    return write_renlib(trees[0]), sum(1 for tree in trees[1:] for _ in tree.walk())
