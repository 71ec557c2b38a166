"""The worker's book. It lives in memory, and the page stores its changes."""

from dataclasses import dataclass
from functools import cache

from gomoku.book import Book
from gomoku.book.changes import Journal


@dataclass
class HeldBook:
    book: Book
    journal: Journal
    is_loaded: bool = False  # with what the page had stored


@cache
def held_book() -> HeldBook:
    book = Book()
    return HeldBook(book, Journal(book))


def page_book() -> Book:
    return held_book().book
