"""What is known about positions: estimates, proofs, labels and comments, in one SQLite file."""

from gomoku.book.book import Book
from gomoku.book.entries import BookMove, Entry, Estimate, Proof
from gomoku.book.keys import Place

__all__ = ["Book", "BookMove", "Entry", "Estimate", "Place", "Proof"]
