"""The engine's board: for each empty cell and colour, what a stone there would make.

Only a checked `Game` gets in, and the methods that take cells exist only in C once compiled:
their callers pass empty cells of this board.
"""

import random
from array import array
from functools import cache

from gomoku.engine import constants as k
from gomoku.engine import packed
from gomoku.engine.arrays import filled
from gomoku.engine.board.patterns import code_table, shape_table
from gomoku.game.game import Game
from gomoku.game.points import Point
from gomoku.game.rules import Colour, Rule, check_size


def to_cell(point: Point) -> int:
    return packed.cell_at(point[0], point[1])


def to_point(cell: int) -> Point:
    return packed.column_of(cell), packed.row_of(cell)


@cache
def _zobrist_keys() -> "array[int]":
    generator = random.Random(1)
    return array("Q", [generator.getrandbits(63) for _ in range(2 * k.CELLS)])


class Board:
    """Arrays with two halves hold Black's entries, then White's."""

    def __init__(self, game: Game) -> None:
        self.size = check_size(game.size)
        self.renju = game.rule.restricts(Colour.BLACK)
        self.shape_of = shape_table(game.rule)
        self.code_of = code_table()
        self.zobrist = _zobrist_keys()
        # Where overlines win, the fifth neighbours never matter.
        self.reach = 4 if game.rule is Rule.FREESTYLE else 5
        self.key_mask = 0x3FFFC if self.reach == 4 else 0xFFFFF
        self.black_codes = 256 + (k.PAIRS * k.PAIRS if self.renju else 0)
        self.steps = [1, k.STRIDE, k.STRIDE + 1, 1 - k.STRIDE]

        self.stones = filled(k.CELLS, k.WALL)
        self.lines = filled(4 * 64, (1 << 64) - 1)
        self.shapes = filled(k.CELLS)  # eight bits a direction, as in the shape table
        self.codes = filled(2 * k.CELLS)  # 0 under a stone or a wall
        self.threat_counts = filled(2 * 8)  # true for the threats above a single three
        # The cells that make a four or more, in no order, and each one's place in that list.
        self.fours = filled(2 * k.CELLS)
        self.four_slots = filled(2 * k.CELLS)
        self.four_counts = filled(2)

        # Each stone logs the cells that it changed, for undo.
        self.history = filled(k.POINTS)
        self.log_starts = filled(k.POINTS + 1)
        self.log_cells = filled(k.LOG_SIZE)
        self.log_shapes = filled(k.LOG_SIZE)
        self.log_before = filled(2 * k.LOG_SIZE)
        self.count = self.plays = self.side = 0
        self.key = 0
        self._clear()
        self.load(game)

    def load(self, game: Game) -> None:
        """Show another position of the same size and rule."""
        while self.count:
            self._lift()
        for point, colour in game.stones.items():
            if not (0 <= point[0] < self.size and 0 <= point[1] < self.size):
                raise ValueError("the game does not fit this board")
            self._put(to_cell(point), k.WHITE if colour is Colour.WHITE else k.BLACK)
        if self.side != (game.to_move is Colour.WHITE):
            self.skip()
        self.plays = 0

    def play(self, cell: int) -> None:
        self._put(cell, self.side)
        self.skip()
        self.plays += 1

    def undo(self) -> None:
        self._lift()
        self.skip()

    def skip(self) -> None:
        """Pass the turn. Passing again takes it back."""
        self.side ^= 1
        self.key ^= self.zobrist[k.NO_CELL]

    def key_after(self, key: int, colour: int, cell: int) -> int:
        """What a move makes of a position's key, without a stone being placed."""
        return key ^ self.zobrist[colour * k.CELLS + cell] ^ self.zobrist[k.NO_CELL]

    def five_point(self, colour: int) -> int:
        """A cell where this colour makes five, or NO_CELL."""
        return self.threat_point(colour, k.MAKES_FIVE)

    def threat_point(self, colour: int, threat: int) -> int:
        """A legal cell where this colour makes exactly this threat (a four or more), or NO_CELL."""
        half = colour * k.CELLS
        for slot in range(self.four_counts[colour]):
            cell = self.fours[half + slot]
            code = self.codes[half + cell]
            if packed.threat_of(code) == threat and not code & k.SUSPECT:
                return cell
        if self.renju and colour == k.BLACK and self.threat_counts[threat]:
            # Judging a suspect reorders the list, so walk the board instead.
            for cell in range(k.CELLS):
                if packed.threat_of(self.codes[cell]) == threat and not self.is_forbidden(cell):
                    return cell
        return k.NO_CELL

    def is_legal(self, cell: int) -> bool:
        """Whether the side to move may play here."""
        if self.stones[cell] != k.EMPTY:
            return False
        return not (self.codes[self.side * k.CELLS + cell] & k.SUSPECT and self.is_forbidden(cell))

    def is_forbidden(self, cell: int) -> bool:
        """Whether Renju forbids Black this empty cell."""
        code = self.codes[cell]
        if not code & k.SUSPECT:
            return False
        if packed.threat_of(code) == k.MAKES_NOTHING:
            return True  # an overline or two fours: shapes alone decide
        shapes = self.shapes[cell]
        threes = 0
        self._put(cell, k.BLACK)
        for direction in range(4):
            shape = packed.shape_of(shapes, direction, k.BLACK)
            if threes < 2 and k.OPEN_THREE <= shape <= k.WIDE_OPEN_THREE:
                threes += self._can_grow(cell, direction, 1) or self._can_grow(cell, direction, -1)
        self._lift()
        return threes >= 2

    def _can_grow(self, cell: int, direction: int, sign: int) -> bool:
        """Whether Black's three has a legal straight-four point at this end of its run."""
        while self.stones[cell] == k.BLACK:
            cell += sign * self.steps[direction]
        return (
            packed.shape_of(self.shapes[cell], direction, k.BLACK) == k.OPEN_FOUR
            and packed.threat_of(self.codes[cell]) != k.MAKES_FIVE
            and not self.is_forbidden(cell)
        )

    def threat_if_blocked(self, cell: int, colour: int, direction: int, offset: int) -> int:
        """The threat that `colour` would keep at `cell` after an enemy stone `offset` away."""
        window = self.lines[_line(cell, direction)] >> 2 * (_place(cell, direction) - 5) & 0x3FFFFF
        pair = self._look_up(window | 2 >> colour << 2 * (5 + offset))
        shapes = (
            self.shapes[cell]
            ^ (packed.pair_of(self.shapes[cell], direction) ^ pair) << 8 * direction
        )
        return packed.threat_of(self._code(shapes, colour))

    def _look_up(self, window: int) -> int:
        return self.shape_of[_key(window) & self.key_mask]

    def _code(self, shapes: int, colour: int) -> int:
        own = shapes >> 4 * colour & k.BLACK_SHAPES
        own |= own >> 4
        pairs = self.code_of[own & 255] * k.PAIRS + self.code_of[own >> 16 & 255]
        return self.code_of[(256 if colour else self.black_codes) + pairs]

    def _put(self, cell: int, colour: int) -> None:
        start = self.log_starts[self.count]
        self.history[self.count] = cell
        self.stones[cell] = colour
        self.key ^= self.zobrist[colour * k.CELLS + cell]
        self.log_cells[start] = cell
        self.log_shapes[start] = self.shapes[cell]
        self.shapes[cell] = 0
        for direction in range(4):
            self._flip(cell, direction, colour)
        # Written out, so that the C compiler makes each loop with its own constants.
        end = self._reshape(cell, 0, 1, start + 1)
        end = self._reshape(cell, 1, k.STRIDE, end)
        end = self._reshape(cell, 2, k.STRIDE + 1, end)
        end = self._reshape(cell, 3, 1 - k.STRIDE, end)
        for entry in range(start, end):
            near = self.log_cells[entry]
            black = self._code(self.shapes[near], k.BLACK)
            white = self._code(self.shapes[near], k.WHITE)
            self.log_before[2 * entry] = self.codes[near]
            self.log_before[2 * entry + 1] = self.codes[k.CELLS + near]
            self._set_codes(near, black, white)
        self.count += 1
        self.log_starts[self.count] = end

    def _reshape(self, cell: int, direction: int, step: int, end: int) -> int:
        """Look up one line's neighbours again, and log those that changed. Returns the log's end.

        This is the hottest loop, and it has no branch on the stones: those cannot be predicted.
        """
        line = self.lines[_line(cell, direction)]
        # Slide the line so that the first neighbour's window is in the lowest bits.
        slide = _place(cell, direction) - self.reach - 5
        line = line >> 2 * slide if slide >= 0 else line << -2 * slide
        shift, mask = 8 * direction, self.key_mask
        near = cell - self.reach * step
        beyond = cell + (self.reach + 1) * step
        while near != beyond:
            before = self.shapes[near]
            pair = self.shape_of[_key(line) & mask]
            change = (before >> shift & 255 ^ pair) * (line & 0xC00 == 0)
            self.shapes[near] = before ^ change << shift
            self.log_cells[end] = near
            self.log_shapes[end] = before
            end += change != 0
            near += step
            line >>= 2
        return end

    def _lift(self) -> None:
        self.count -= 1
        cell = self.history[self.count]
        colour = self.stones[cell]
        self.stones[cell] = k.EMPTY
        self.key ^= self.zobrist[colour * k.CELLS + cell]
        for direction in range(4):
            self._flip(cell, direction, colour)
        for entry in range(self.log_starts[self.count], self.log_starts[self.count + 1]):
            near = self.log_cells[entry]
            self.shapes[near] = self.log_shapes[entry]
            self._set_codes(near, self.log_before[2 * entry], self.log_before[2 * entry + 1])

    def _flip(self, cell: int, direction: int, colour: int) -> None:
        bits = colour + 1
        self.lines[_line(cell, direction)] ^= bits << 2 * _place(cell, direction)

    def _set_codes(self, cell: int, black: int, white: int) -> None:
        old_black, old_white = self.codes[cell], self.codes[k.CELLS + cell]
        # Single threes come and go all the time, and nobody asks how many there are.
        is_strong = packed.threat_of(old_black | black | old_white | white) > k.MAKES_THREE
        if is_strong & (packed.threat_of(old_black ^ black | old_white ^ white) != 0):
            self._recount(cell, k.BLACK, packed.threat_of(black))
            self._recount(cell, k.WHITE, packed.threat_of(white))
        self.codes[cell] = black
        self.codes[k.CELLS + cell] = white

    def _recount(self, cell: int, colour: int, after: int) -> None:
        before = packed.threat_of(self.codes[colour * k.CELLS + cell])
        self.threat_counts[colour * 8 + before] -= 1
        self.threat_counts[colour * 8 + after] += 1
        half = colour * k.CELLS
        if before < k.MAKES_FOUR <= after:
            self.fours[half + self.four_counts[colour]] = cell
            self.four_slots[half + cell] = self.four_counts[colour]
            self.four_counts[colour] += 1
        elif after < k.MAKES_FOUR <= before:
            self.four_counts[colour] -= 1
            last = self.fours[half + self.four_counts[colour]]
            self.fours[half + self.four_slots[half + cell]] = last
            self.four_slots[half + last] = self.four_slots[half + cell]

    def _clear(self) -> None:
        cells = [to_cell((x, y)) for y in range(self.size) for x in range(self.size)]
        for cell in cells:
            self.stones[cell] = k.EMPTY
            for direction in range(4):
                self._flip(cell, direction, k.BLACK)
                self._flip(cell, direction, k.WHITE)
        for cell in cells:
            for direction in range(4):
                line = self.lines[_line(cell, direction)] >> 2 * (_place(cell, direction) - 5)
                self.shapes[cell] |= self._look_up(line) << 8 * direction
            shapes = self.shapes[cell]
            self._set_codes(cell, self._code(shapes, k.BLACK), self._code(shapes, k.WHITE))


def _key(window: int) -> int:
    """The lowest eleven cells of a line, without the middle one."""
    return window & 0x3FF | window >> 2 & 0xFFC00


def _line(cell: int, direction: int) -> int:
    """Which of the board's lines runs through this cell in this direction."""
    x, y = cell & 31, cell >> 5
    if direction < 2:
        return 64 + x if direction else y
    return 128 + 31 + x - y if direction == 2 else 192 + x + y


def _place(cell: int, direction: int) -> int:
    """How far along that line the cell is."""
    return cell >> 5 if direction == 1 else cell & 31
