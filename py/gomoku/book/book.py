"""The book, as its users see it."""

from collections.abc import Iterable, Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Self

from gomoku.book import storage
from gomoku.book.carrying import carry_back, settle
from gomoku.book.entries import BookMove, Entry, Proof
from gomoku.book.keys import Place, key_prefix
from gomoku.book.moves import known_moves, rank
from gomoku.book.positions import Positions
from gomoku.book.words import COMMENT, VERDICT, Words
from gomoku.game.errors import MalformedError
from gomoku.game.game import Game
from gomoku.game.outcome import Reason
from gomoku.game.points import Point, to_point
from gomoku.game.rules import Rule

LONGEST_LABEL = 12  # characters

Position = Game | Place


class Book:
    """What is known about positions. Without a path it lives in memory.

    >>> book = Book()
    >>> book.set_label(Game("h8h9"), "i9", "A")
    >>> book.labels(Game("h8i8"))
    {(8, 6): 'A', (8, 8): 'A'}
    """

    def __init__(self, path: storage.FileName | None = None, *, create: bool = True) -> None:
        self.connection = storage.connect(path, create=create)
        self.positions = Positions(self.connection)
        self.words = Words(self.connection)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.connection.close()

    def transaction(self) -> AbstractContextManager[None]:
        """Each write is one already. Put many in one, since every commit waits for the disk."""
        return storage.transaction(self.connection)

    def count(self) -> int:
        """Of positions."""
        with storage.explained():
            return int(self.connection.execute("SELECT count(*) FROM positions").fetchone()[0])

    def counts(self, size: int | None = None) -> dict[Rule, int]:
        """Of the positions of each rule that has any, on one size or on all."""
        query = "SELECT count(*) FROM positions WHERE key BETWEEN ? AND ?"
        prefixes = {rule: key_prefix(rule, size or 0)[: 2 if size else 1] for rule in Rule}
        with storage.explained():
            run = self.connection.execute
            counts = {r: run(query, [p, p + b"\xff"]).fetchone()[0] for r, p in prefixes.items()}
        return {rule: count for rule, count in counts.items() if count}

    def entry(self, position: Position) -> Entry:
        return self.positions.get(Place.of(position)) or Entry()

    def proof(self, position: Position) -> Proof | None:
        return self.entry(position).proof

    def moves(self, position: Position) -> list[BookMove]:
        """Every move with a value, a label or play after it, the best first."""
        if isinstance(position, Game) and not position.takes_stones:
            return []
        place = Place.of(position)
        keys, labels = place.child_keys(), self.own_labels(place)
        found = {move.move: move for move in known_moves(self.positions, place, keys)}
        words = self.words.of(keys[point] for point in found)
        for point in labels.keys() & keys.keys() - found.keys():
            if labels[point]:
                found[point] = BookMove(point, line=(point,))
        moves = (
            replace(
                move,
                label=labels.get(point, words.get((keys[point], VERDICT), "")),
                comment=words.get((keys[point], COMMENT), ""),
            )
            for point, move in found.items()
        )
        return sorted(moves, key=lambda move: (rank(move), move.move))

    def labels(self, position: Position) -> dict[Point, str]:
        """By point: on stones too."""
        own = {p: text for p, text in self.own_labels(Place.of(position)).items() if text}
        return dict(
            sorted((own | {m.move: m.label for m in self.moves(position) if m.label}).items())
        )

    def comment(self, position: Position) -> str:
        key = Place.of(position).key
        return self.words.of([key]).get((key, COMMENT), "")

    def store(
        self, position: Position, entry: Entry, moves: Mapping[Point, Entry] | None = None
    ) -> None:
        """Add what was found on a position, and on those after its `moves`, and carry it back."""
        if isinstance(position, Game) and _ended_by_foul(position):
            return  # the same stones in another order are a game that goes on
        place = Place.of(position)
        with self.transaction():
            self._list(position)
            changed = self.positions.add(place, entry)
            children = [
                (place.after(m), e) for m, e in (moves or {}).items() if not place.is_foul(m)
            ]
            children = [pair for pair in children if self.positions.add(*pair)]
            if changed or children:
                settle(self.positions, place)
                carry_back(self.positions, place)
                for child, _ in children:
                    carry_back(self.positions, child, place)

    def store_proofs(self, proofs: Iterable[tuple[Position, Proof]]) -> None:
        """The inner positions of a large proof, quickly: nothing is carried back from them."""
        with self.transaction():
            for position, proof in proofs:
                self.positions.add(Place.of(position), Entry(proof=proof))

    def set_label(self, position: Position, point: str | Point, text: str) -> None:
        """The user's label of a point, and of its twins. An empty text removes it."""
        place, text = Place.of(position), " ".join(text.split())
        if len(text) > LONGEST_LABEL:
            message = f"a label has at most {LONGEST_LABEL} characters"
            raise MalformedError("label_too_long", message, limit=LONGEST_LABEL)
        with self.transaction():
            self._list(position)
            for twin in place.twins(to_point(point, place.size)):
                self.words.edit(place.key, place.to_cell(twin), text)

    def set_comment(self, position: Position, text: str) -> None:
        with self.transaction():
            self._list(position)
            self.words.edit(Place.of(position).key, COMMENT, text.strip())

    def own_labels(self, place: Place) -> dict[Point, str]:
        """A point without a label shows its twin's. An empty one hides a library's verdict."""
        words = self.words.of([place.key])
        own = {place.from_cell(cell): text for (_, cell), text in words.items() if cell >= 0}
        return {twin: text for point, text in own.items() for twin in place.twins(point)} | own

    def _list(self, position: Position) -> None:
        """List a position and the way to it, so that it can be found from the start."""
        place = Place.of(position)
        self.positions.touch(place)
        for move in reversed(position.moves if isinstance(position, Game) else ()):
            place = place.before(move)
            self.positions.touch(place)


def _ended_by_foul(game: Game) -> bool:
    outcome = None if game.takes_stones else game.outcome()
    return outcome is not None and outcome.reason is Reason.FOUL
