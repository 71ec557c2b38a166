"""The table of positions: an `Entry` for each key, and the rule for which knowledge stays."""

import sqlite3
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from gomoku.book.entries import Entry, Estimate, Proof
from gomoku.book.keys import Place
from gomoku.book.storage import explained
from gomoku.game.rules import Colour

Row = tuple[Any, ...]

_WRITE = f"INSERT OR REPLACE INTO positions VALUES ({', '.join('?' * 12)})"


class Positions:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def get(self, place: Place) -> Entry | None:
        row = self.rows([place.key]).get(place.key)
        return entry_of(row, place) if row else None

    def rows(self, keys: Iterable[bytes]) -> dict[bytes, Row]:
        """Of those keys that the book has. At most a board's worth at a time."""
        wanted = list(set(keys))
        query = f"SELECT * FROM positions WHERE key IN ({','.join('?' * len(wanted))})"
        with explained():
            return {row[0]: row for row in self._connection.execute(query, wanted)}

    def put(self, place: Place, entry: Entry) -> None:
        self.put_row(row_of(entry, place))

    def put_row(self, row: Sequence[Any]) -> None:
        self._connection.execute(_WRITE, row)

    def add(self, place: Place, entry: Entry) -> bool:
        """Combine it with what is there. Returns whether that changed anything."""
        old = self.get(place)
        new = combined(old, entry) if old else entry
        if new != old:
            self.put(place, new)
        return new != old

    def touch(self, place: Place) -> bool:
        """List a position of which nothing is known. Returns whether it was new."""
        insert = """INSERT INTO positions (key)
            SELECT :key WHERE NOT EXISTS (SELECT 1 FROM positions WHERE key = :key)"""
        return self._connection.execute(insert, {"key": place.key}).rowcount > 0


def combined(old: Entry, new: Entry) -> Entry:
    """More work replaces less, a quicker win a slower, and fewer defences more."""
    proof = new.proof if new.proof and new.proof.replaces(old.proof) else old.proof
    defences = old.defences if new.defences is None else new.defences
    if old.defences is not None and new.defences is not None:
        defences = tuple(move for move in old.defences if move in new.defences)
    estimate = _surer(old.estimate, new.estimate)
    if estimate and old.estimate and new.estimate:  # the moves that either one valued stay valued
        estimate = replace(estimate, lines=max(old.estimate.lines, new.estimate.lines))
    return Entry(estimate, proof, defences)


def _surer(old: Estimate | None, new: Estimate | None) -> Estimate | None:
    if old is None or new is None:
        return old or new
    if old.at_least != new.at_least:  # a value says more than a bound that it agrees with
        bound, value = (old, new) if old.at_least else (new, old)
        if value.win_rate >= bound.win_rate:
            return value
    return new if (new.nodes, new.at_least) > (old.nodes, old.at_least) else old


def entry_of(row: Row, place: Place) -> Entry:
    _, rate, nodes, line, depth, network, at_least, lines, winner, plies, won, defences = row
    estimate = None
    if rate is not None:
        estimate = Estimate(rate, nodes, place.unpack(line), depth, network, bool(at_least), lines)
    proof = Proof(Colour(winner), plies, place.unpack(won)) if winner else None
    return Entry(estimate, proof, None if defences is None else place.unpack(defences))


def row_of(entry: Entry, place: Place) -> Row:
    estimate: Row = (None,) * 7
    proof: Row = (None,) * 3
    if e := entry.estimate:
        estimate = e.win_rate, e.nodes, place.pack(e.line), e.depth, e.network, e.at_least, e.lines
    if p := entry.proof:
        proof = p.winner.value, p.plies, place.pack(p.line)
    defences = None if entry.defences is None else place.pack(entry.defences)
    return place.key, *estimate, *proof, defences
