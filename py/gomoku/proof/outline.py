"""The proofs that come with the program, as outlines: the quiet moves, without the plans.

Whatever an outline leaves out is a win by threats, which the solver finds again in a moment.

The file is compressed JSON. A row is a position: its plies to the five, then pairs of a move and
the row that it leads to. A move is a cell of the position as its key shows it. `roots` gives the
key, the winner and the row of each position that a proof starts from.
"""

import json
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from gomoku.book import Book, Place
from gomoku.game.game import Game
from gomoku.game.points import Point
from gomoku.game.rules import Colour, Rule
from gomoku.game.symmetry import SYMMETRIES, transform
from gomoku.proof.plans import to_move
from gomoku.proof.steps import damaged, read_step

SIZE = 15
SHIPPED = {
    rule: files(__package__) / "data" / f"{rule}.proof" for rule in (Rule.FREESTYLE, Rule.RENJU)
}
_PASS = -1


@dataclass(frozen=True)
class Known:
    """A position of an outline."""

    rows: list[list[int]]
    row: int
    place: Place
    winner: Colour

    @property
    def plies(self) -> int:
        return self.rows[self.row][0]

    @property
    def move(self) -> Point | None:
        """The winner's, if it is the winner's turn."""
        return next(iter(self.links())) if self.place.to_move is self.winner else None

    def links(self) -> dict[Point | None, int]:
        """The moves after which the outline goes on, and their rows. None is a pass."""
        pairs, place = self.rows[self.row][1:], self.place
        return {
            move: row
            for cell, row in zip(pairs[::2], pairs[1::2], strict=True)
            for move in ([None] if cell == _PASS else place.twins(place.from_cell(cell)))
        }

    def after(self, move: Point | None) -> "Known | None":
        row = self.links().get(move)
        return None if row is None else Known(self.rows, row, self.place.after(move), self.winner)

    def line(self) -> tuple[Point, ...]:
        """Against the defences that last longest, until threats do the rest."""
        plies = {move: self.rows[row][0] for move, row in self.links().items() if move}
        move = max(plies, key=plies.__getitem__, default=None)
        following = self.after(move) if move else None
        return (move, *following.line()) if move and following else ()

    def count(self) -> int:
        """Of the positions from here on."""
        seen, waiting = {self.row}, [self.row]
        while waiting:
            following = set(self.rows[waiting.pop()][2::2]) - seen
            seen |= following
            waiting += following
        return len(seen)


class Outline:
    def __init__(self, data: bytes) -> None:
        content = json.loads(zlib.decompress(data))
        self._rows: list[list[int]] = content["rows"]
        self.roots = [
            Known(self._rows, row, Place.from_key(key.encode()), Colour(winner))
            for key, winner, row in content["roots"]
        ]

    def find(self, place: Place) -> Known | None:
        """By any order of moves."""
        stones, waiting = place.stones, list(self._turned_roots(place))
        seen = set()
        while waiting:
            known = waiting.pop()
            if known.place.key == place.key:
                return Known(self._rows, known.row, place, known.winner)
            mover = known.place.to_move
            for move, row in known.links().items():
                if move is None or stones.get(move) is mover:
                    following = known.place.after(move)
                    if (row, following.symmetry) not in seen:
                        seen.add((row, following.symmetry))
                        waiting.append(Known(self._rows, row, following, known.winner))
        return None

    def winner_of(self, game: Game) -> Colour | None:
        """Whose proof the game has followed to the outline's edge, or as far as it has gone."""
        place = Place.of(game)
        for move in (None, *reversed(game.moves)):
            place = place.before(move) if move else place
            if known := self.find(place):
                has_strayed = move is not None and place.to_move is known.winner
                return None if has_strayed else known.winner
        return None

    def _turned_roots(self, place: Place) -> Iterator[Known]:
        """Each root, in each orientation in which its stones are among those of `place`."""
        stones = place.stones.items()
        for root in self.roots:
            for symmetry in SYMMETRIES:
                turned = {transform(p, symmetry, SIZE): c for p, c in root.place.stones.items()}
                if turned.items() <= stones:
                    start = Place.of_stones(turned, place.rule, SIZE, root.place.to_move)
                    yield Known(self._rows, root.row, start, root.winner)


def shipped_outline(game: Game) -> Outline | None:
    return _load(game.rule) if game.size == SIZE and game.rule in SHIPPED else None


@cache
def _load(rule: Rule) -> Outline:
    return Outline(SHIPPED[rule].read_bytes())


def outline_bytes(book: Book, games: Iterable[Game]) -> bytes:
    """The outline of the book's proofs of these positions."""
    rows: list[list[int]] = []
    numbers: dict[bytes, int | None] = {}

    def number(key: bytes) -> int | None:
        """None for a win by threats."""
        if key not in numbers:
            place, step = Place.from_key(key), read_step(book, key)
            if step is None:
                raise damaged("a step is missing")
            row, following = [step.plies], set()
            for move in map(to_move, step.links):
                child = place.after(move).key
                if child not in following and (found := number(child)) is not None:
                    following.add(child)
                    row += _PASS if move is None else place.to_cell(move), found
            is_leaf = step.winner is place.to_move and not step.links
            numbers[key] = None if is_leaf else len(rows)
            rows.extend([] if is_leaf else [row])
        return numbers[key]

    keys = [Place.of(game).key for game in games]
    roots = [
        [key.decode(), step.winner, row]
        for key in keys
        if (row := number(key)) is not None and (step := read_step(book, key))
    ]
    content = json.dumps({"roots": roots, "rows": rows}, separators=(",", ":"))
    return zlib.compress(content.encode(), 9)
