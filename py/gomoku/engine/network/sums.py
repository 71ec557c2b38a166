"""The first half of the shipped network: a row of sums for each cell, as one side to move sees it.

A cell's sums start from its place on the board, its own mixes and the stones near it. A cell where
either colour would make a three or more also sends a message along each line that holds a stone of
use, to the cells within REACH.

Sums are brought up to date on demand, from whatever position was last asked about. So taking a
stone back costs nothing here. Each step lists the work of the next without a branch, since no
processor can predict which cells changed.

A loop over the lanes reads or writes a local list, which the C compiler knows to overlap nothing:
that is what lets it use vector instructions.
"""

from array import array

from gomoku.engine import constants as k
from gomoku.engine import packed
from gomoku.engine.arrays import aligned, filled, zeros
from gomoku.engine.board.board import Board
from gomoku.engine.network.network import SQUARE, edge_class, near_class
from gomoku.engine.network.weights import Weights


class Sums:
    def __init__(self, board: Board, weights: Weights, side: int) -> None:
        self.board, self.side = board, side
        tables = {
            name: table[side % weights.views * len(table) // weights.views :]
            for name, table in weights.tables.items()
        }
        self.points, self.lines, self.reaches = tables["points"], tables["lines"], tables["reaches"]
        self.squares = aligned(_squares(tables["stones"]))
        # The board's own stride would crowd the rows into a few of the cache's sets.
        stride = board.size + k.REACH
        self.steps = [k.LANES * step for step in (1, stride, stride + 1, 1 - stride)]
        self.starts = [k.LANES * (c // k.STRIDE * stride + c % k.STRIDE) for c in range(k.CELLS)]
        self.rows = aligned(zeros("h", k.CELLS * k.LANES))
        self._start_rows(tables["edges"])
        # The position as it was last seen.
        self.history, self.count = filled(k.POINTS), -1
        self.stones = filled(k.CELLS, k.EMPTY)
        self.shapes, self.mixes = filled(k.CELLS), filled(k.CELLS, k.MIXES << 16)
        # The cells that hold a two or more, in no order, and each one's place in that list.
        self.active, self.places, self.active_count = filled(k.POINTS + 1), filled(k.CELLS), 0
        # Lists of work. A change is a cell, with the shapes and mixes that it had.
        self.changed, self.changes = filled(k.POINTS + 1), 0
        self.old_shapes, self.old_mixes = filled(k.POINTS + 1), filled(k.POINTS + 1)
        self.toggled, self.senders = filled(k.POINTS + 1), filled(k.POINTS + 1)

    def _start_rows(self, edges: "memoryview[int]") -> None:
        """As for cells with no shapes. They include a half, so that activities round."""
        size = self.board.size
        own, other = packed.row_at(self.points, 0), self._point(k.MIXES)
        for y in range(size):
            for x in range(size):
                place = edge_class(x, y, size)
                edge = packed.row_at(edges, place * k.LANES)
                row = packed.row_at(self.rows, self.starts[packed.cell_at(x, y)])
                for lane in range(k.LANES):
                    kept = (2 * (own[lane] + other[lane]) + 1) * (1 << k.REACH_BITS - 1)
                    row[lane] = _wrapped(kept + edge[lane])

    def update(self) -> None:
        self.changes = 0
        if self.count < 0:
            for cell in range(k.CELLS):
                self._check(cell)
        self._follow_stones()
        toggles = senders = 0
        for change in range(self.changes):
            cell = self.changed[change]
            self._keep(change, cell)
            before, after = self.old_shapes[change], self.shapes[cell]
            self.toggled[toggles], self.senders[senders] = cell, change
            toggles += (before & k.TWO_OR_MORE == 0) != (after & k.TWO_OR_MORE == 0)
            senders += (before | after) & k.THREE_OR_MORE != 0
        for slot in range(toggles):
            self._toggle(self.toggled[slot])
        for slot in range(senders):
            self._send(self.senders[slot])

    def _follow_stones(self) -> None:
        """Visit the cells of the stones that were lifted or placed."""
        same, shared = 0, min(self.count, self.board.count)
        while same < shared:
            cell = self.history[same]
            if cell != self.board.history[same] or self.stones[cell] != self.board.stones[cell]:
                break
            same += 1
        for number in range(same, self.count):
            self._visit(self.history[number])
        self.count = self.board.count
        for number in range(same, self.count):
            self.history[number] = self.board.history[number]
            self._visit(self.history[number])

    def _visit(self, cell: int) -> None:
        before, after = self.stones[cell], self.board.stones[cell]
        if before == after:
            return
        self.stones[cell] = after
        if before != k.EMPTY:
            self._add_square(cell, before ^ self.side, -1)
        if after != k.EMPTY:
            self._add_square(cell, after ^ self.side, 1)
        self._check(cell)
        for distance in range(1, self.board.reach + 1):
            for direction in range(4):
                self._check(cell + distance * self.board.steps[direction])
                self._check(cell - distance * self.board.steps[direction])

    def _check(self, cell: int) -> None:
        before, after = self.shapes[cell], self.board.shapes[cell]
        self.changed[self.changes], self.old_shapes[self.changes] = cell, before
        self.shapes[cell] = after
        self.changes += before != after

    def _add_square(self, cell: int, whose: int, sign: int) -> None:
        share = [0] * k.LANES
        for y in range(k.STONE_SPAN):
            first = self.starts[cell + (y - k.STONE_REACH) * k.STRIDE - k.STONE_REACH]
            for x in range(k.STONE_SPAN):
                start = (whose * k.STONE_SPAN + y) * k.STONE_SPAN + x
                source = packed.row_at(self.squares, start * k.LANES)
                row = packed.row_at(self.rows, first + x * k.LANES)
                for lane in range(k.LANES):
                    share[lane] = sign * source[lane]
                for lane in range(k.LANES):
                    row[lane] = _wrapped(row[lane] + share[lane])

    def _keep(self, change: int, cell: int) -> None:
        """Replace what the cell keeps. A word of mixes holds the rows of the own and the other."""
        own = packed.mix_of(self.board.codes[self.side * k.CELLS + cell])
        other = packed.mix_of(self.board.codes[(self.side ^ 1) * k.CELLS + cell]) + k.MIXES
        before = self.old_mixes[change] = self.mixes[cell]
        self.mixes[cell] = other << 16 | own
        old_own, old_other = self._point(before & 65535), self._point(before >> 16)
        new_own, new_other = self._point(own), self._point(other)
        gain = [0] * k.LANES
        for lane in range(k.LANES):
            gain[lane] = new_own[lane] + new_other[lane] - old_own[lane] - old_other[lane]
        row = packed.row_at(self.rows, self.starts[cell])
        for lane in range(k.LANES):
            row[lane] = _wrapped(row[lane] + gain[lane] * (1 << k.REACH_BITS))

    def _toggle(self, cell: int) -> None:
        if self.shapes[cell] & k.TWO_OR_MORE:
            self.active[self.active_count], self.places[cell] = cell, self.active_count
            self.active_count += 1
        else:
            self.active_count -= 1
            last = self.active[self.active_count]
            self.active[self.places[cell]], self.places[last] = last, self.places[cell]

    def _send(self, change: int) -> None:
        """Replace the cell's messages."""
        cell = self.changed[change]
        before, after = self._sent(self.old_shapes[change]), self._sent(self.shapes[cell])
        old, new = [0] * k.LANES, [0] * k.LANES
        mixes = self.old_mixes[change]
        own, other = self._point(mixes & 65535), self._point(mixes >> 16)
        for lane in range(k.LANES):
            old[lane] = own[k.LANES + lane] + other[k.LANES + lane]
        mixes = self.mixes[cell]
        own, other = self._point(mixes & 65535), self._point(mixes >> 16)
        for lane in range(k.LANES):
            new[lane] = own[k.LANES + lane] + other[k.LANES + lane]
        directions, count = [0] * 5, 0
        for direction in range(4):
            directions[count] = direction
            count += packed.pair_of((before | after) & k.TWO_OR_MORE, direction) != 0
        gain, share = [0] * k.LANES, [0] * k.LANES
        for slot in range(count):
            direction = directions[slot]
            # The rows of a line with nothing of use are so low that its message is 0.
            old_line, new_line = self._line(before, direction), self._line(after, direction)
            for lane in range(k.LANES):
                sent = _positive(old[lane] + old_line[lane])
                gain[lane] = _positive(new[lane] + new_line[lane]) - sent
            start, step = self.starts[cell], self.steps[direction]
            for distance in range(k.REACH):
                reach = packed.row_at(self.reaches, (direction // 2 * k.REACH + distance) * k.LANES)
                ahead = packed.row_at(self.rows, start + (distance + 1) * step)
                behind = packed.row_at(self.rows, start - (distance + 1) * step)
                for lane in range(k.LANES):
                    share[lane] = gain[lane] * reach[lane]
                for lane in range(k.LANES):
                    ahead[lane] = _wrapped(ahead[lane] + share[lane])
                for lane in range(k.LANES):
                    behind[lane] = _wrapped(behind[lane] + share[lane])

    def _point(self, row: int) -> "memoryview[int]":
        """What a mix keeps, and after that what it sends."""
        return packed.row_at(self.points, row * 2 * k.LANES)

    def _line(self, shapes: int, direction: int) -> "memoryview[int]":
        row = direction // 2 * k.SHAPE_PAIRS + packed.pair_of(shapes, direction)
        return packed.row_at(self.lines, row * k.LANES)

    def _sent(self, shapes: int) -> int:
        """A cell's shapes with the mover's first, or none if it sends nothing."""
        swapped = shapes >> 4 & k.BLACK_SHAPES | (shapes & k.BLACK_SHAPES) << 4
        return (swapped if self.side else shapes) * (shapes & k.THREE_OR_MORE != 0)


def _squares(stones: "memoryview[int]") -> "array[int]":
    """What each cell round a stone gains: for an own stone, then for the opponent's."""
    squares = array("h")
    for whose in range(2):
        for place in [near_class(dx, dy) for dx, dy in SQUARE]:
            start = (whose * k.NEAR_CLASSES + place) * k.LANES
            squares.extend(stones[start : start + k.LANES])
    return squares


def _wrapped(total: int) -> int:
    """As 16 bits hold it. A sum may leave their range while cells are updated, and come back."""
    return (total + 32768 & 65535) - 32768


def _positive(total: int) -> int:
    return total if total > 0 else 0
