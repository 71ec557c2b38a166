"""Names for the fields of the integers that the kernels pack.

The builder turns each of these small functions into inline C, so a call costs nothing.
"""

from typing import TypeAlias

from gomoku.engine import constants as k

Shorts: TypeAlias = "memoryview[int]"
Row: TypeAlias = "memoryview[int]"


def row_at(table: Shorts, start: int) -> Row:
    """The table from here on. In WebAssembly, a row's lanes then need no address of their own."""
    return table[start:]


def cell_at(column: int, row: int) -> int:
    """Columns and rows count from the board's top left point, not from the walls round it."""
    return (row + k.MARGIN) * k.STRIDE + column + k.MARGIN


def column_of(cell: int) -> int:
    return (cell & k.STRIDE - 1) - k.MARGIN


def row_of(cell: int) -> int:
    return (cell >> 5) - k.MARGIN


def in_line(cell: int, other: int) -> bool:
    """Whether one five could hold both cells."""
    dx: int = column_of(cell) - column_of(other)
    dy: int = row_of(cell) - row_of(other)
    return dx * dx <= 16 and dy * dy <= 16 and (dx * dx == dy * dy or dx * dy == 0)


def shape_of(shapes: int, direction: int, colour: int) -> int:
    """A cell's shapes hold a byte for each direction: Black's shape, then White's above it."""
    return shapes >> 8 * direction + 4 * colour & 15


def pair_of(shapes: int, direction: int) -> int:
    """Both colours' shapes in one direction."""
    return shapes >> 8 * direction & 255


def threat_of(code: int) -> int:
    return code >> k.THREAT_SHIFT


def mix_of(code: int) -> int:
    return code & k.MIX_MASK


def ranked(rank: int, cell: int) -> int:
    """A move that sorts by its rank."""
    return rank * k.CELLS + cell


def cell_of(move: int) -> int:
    return move & k.CELLS - 1


def rank_of(move: int) -> int:
    return move >> 10


def rank_gap(higher: int, lower: int) -> int:
    """How far apart two ranked moves are, to within one."""
    return higher - lower >> 10
