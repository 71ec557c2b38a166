"""One key for a position, in any order of moves and in all eight orientations.

A key is a UTF-8 text: a character each for the rule, the size and the side to move, then one for
each stone in rising order. A stone's is its cell, `y * size + x`, plus 512 if it is white. Of the
eight orientations the least text is taken. A key is no hash: the position can be read back from it.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

from gomoku.game.game import Game
from gomoku.game.points import Point
from gomoku.game.referee import foul_at
from gomoku.game.rules import Colour, Rule
from gomoku.game.symmetry import SYMMETRIES, inverse, transform

_RULES = {Rule.FREESTYLE: "f", Rule.STANDARD: "s", Rule.RENJU: "r"}
_WHITE = 512


class Place:
    """A position as somebody sees it, and the way between that and the orientation of its key."""

    __slots__ = ("_views", "key", "rule", "size", "symmetry", "to_move")

    def __init__(self, rule: Rule, size: int, to_move: Colour, views: list[str]) -> None:
        """`views` are its stones in each orientation. Use `of`, `of_stones` or `from_key`."""
        self.rule, self.size, self.to_move, self._views = rule, size, to_move, views
        least = min(views)
        self.symmetry = views.index(least)
        self.key = key_prefix(rule, size) + (to_move[0] + least).encode()

    @classmethod
    def of(cls, position: "Game | Place") -> "Place":
        if isinstance(position, Place):
            return position
        return cls.of_stones(position.stones, position.rule, position.size, position.to_move)

    @classmethod
    def of_stones(
        cls, stones: Mapping[Point, Colour], rule: Rule, size: int, to_move: Colour
    ) -> "Place":
        text = "".join(chr(_code(point, colour, size)) for point, colour in stones.items())
        return cls(rule, size, to_move, _views(text, size))

    @classmethod
    def from_key(cls, key: bytes) -> "Place":
        text = key.decode()
        rule = next(rule for rule, letter in _RULES.items() if letter == text[0])
        to_move = Colour.BLACK if text[2] == "b" else Colour.WHITE
        return cls(rule, ord(text[1]), to_move, _views(text[3:], ord(text[1])))

    @property
    def stones(self) -> dict[Point, Colour]:
        codes = map(ord, self._views[0])
        return {
            self._point(c % _WHITE): Colour.WHITE if c >= _WHITE else Colour.BLACK for c in codes
        }

    def game(self) -> Game:
        """These stones as a set-up."""
        stones = self.stones
        black, white = ([p for p in stones if stones[p] is colour] for colour in Colour)
        return Game(size=self.size, rule=self.rule, black=black, white=white, first=self.to_move)

    def after(self, move: Point | None) -> "Place":
        """After a move, which is not checked, or after a pass."""
        views = self._views
        if move is not None:
            code = _code(move, self.to_move, self.size)
            pairs = zip(views, _tables(self.size), strict=True)
            views = ["".join(sorted(view + table[code])) for view, table in pairs]
        return Place(self.rule, self.size, self.to_move.other, views)

    def before(self, move: Point) -> "Place":
        """With this stone of the side that moved last taken back."""
        code = _code(move, self.to_move.other, self.size)
        pairs = zip(self._views, _tables(self.size), strict=True)
        views = [view.replace(table[code], "") for view, table in pairs]
        return Place(self.rule, self.size, self.to_move.other, views)

    def parents(self) -> Iterator[tuple["Place", Point]]:
        """Each position that one stone leads here from, and that stone. It may be a foul."""
        last = self.to_move.other
        return ((self.before(p), p) for p, colour in self.stones.items() if colour is last)

    def child_keys(self) -> dict[Point, bytes]:
        """The key after each empty point. It is most of a look-up, so it sorts little."""
        size, taken = self.size, {ord(stone) % _WHITE for stone in self._views[0]}
        head = key_prefix(self.rule, size) + self.to_move.other[0].encode()
        shift = _WHITE if self.to_move is Colour.WHITE else 0
        pairs = list(zip(self._views, _tables(size), strict=True))
        keys = {}
        for cell in range(size * size):
            if cell not in taken:
                least = "\uffff"
                for view, table in pairs:
                    stone = table[cell + shift]
                    if min(stone, view[:1]) <= least[0]:
                        least = min(least, "".join(sorted(view + stone)))
                keys[cell % size, cell // size] = head + least.encode()
        return keys

    def is_foul(self, move: Point) -> bool:
        return self.rule.restricts(self.to_move) and bool(foul_at(self.stones, move, self.size))

    def twins(self, point: Point) -> list[Point]:
        """`point`, then the points that equal it by the position's own symmetry."""
        same = (s for s in SYMMETRIES if self._views[s] == self._views[0])
        return list(dict.fromkeys(transform(point, symmetry, self.size) for symmetry in same))

    def twin_lines(self, line: Sequence[Point]) -> list[tuple[Point, ...]]:
        """The line as it goes on from each twin of its first move."""
        same = (s for s in reversed(SYMMETRIES) if self._views[s] == self._views[0])
        lines = (
            tuple(transform(point, symmetry, self.size) for point in line) for symmetry in same
        )
        return list({turned[0]: turned for turned in lines}.values())

    def to_cell(self, point: Point) -> int:
        """A point as it is stored: its cell in the key's orientation."""
        return ord(_tables(self.size)[self.symmetry][point[1] * self.size + point[0]])

    def from_cell(self, cell: int) -> Point:
        return self._point(ord(_tables(self.size)[inverse(self.symmetry)][cell]))

    def pack(self, points: Iterable[Point]) -> bytes:
        return "".join(chr(self.to_cell(point)) for point in points).encode()

    def unpack(self, data: bytes) -> tuple[Point, ...]:
        return tuple(self.from_cell(ord(cell)) for cell in data.decode())

    def _point(self, cell: int) -> Point:
        return cell % self.size, cell // self.size


def key_prefix(rule: Rule, size: int) -> bytes:
    """What the keys of one rule and size start with."""
    return (_RULES[rule] + chr(size)).encode()


def _code(point: Point, colour: Colour, size: int) -> int:
    return point[1] * size + point[0] + (_WHITE if colour is Colour.WHITE else 0)


def _views(stones: str, size: int) -> list[str]:
    return ["".join(sorted(stones.translate(table))) for table in _tables(size)]


@cache
def _tables(size: int) -> list[str]:
    """For each symmetry, the character that a stone's code becomes."""
    points = [(x, y) for y in range(size) for x in range(size)]

    def half(symmetry: int, colour: Colour) -> str:
        codes = (_code(transform(point, symmetry, size), colour, size) for point in points)
        return "".join(map(chr, codes)).ljust(_WHITE)

    return [half(symmetry, Colour.BLACK) + half(symmetry, Colour.WHITE) for symmetry in SYMMETRIES]
