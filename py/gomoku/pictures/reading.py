"""Reads the position in a picture: finds the grid, then looks at each of its points."""

from collections.abc import Generator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gomoku.game.errors import MalformedError
from gomoku.game.points import Point
from gomoku.game.rules import MAX_SIZE, Colour
from gomoku.pictures.grid import Grid, find_grid
from gomoku.pictures.looks import cut_out, measure
from gomoku.pictures.pixels import Flags, brightness
from gomoku.pictures.stones import find_stones
from gomoku.pictures.straighten import Corners, project, straighten

MIN_SIZE = 9  # A smaller grid is more likely a table, or a part of a board.
_USUAL_SIZES = (15, 19, 20)  # which settle it for an empty board
_LEAST_SIDE = 72  # pixels


@dataclass(frozen=True)
class Reading:
    size: int
    black: list[Point]
    white: list[Point]
    doubtful: list[Point]  # with or without a stone
    corners: list[list[float]]  # of the grid in the picture, clockwise from the top left

    @property
    def to_move(self) -> Colour:
        return Colour.WHITE if len(self.black) > len(self.white) else Colour.BLACK


def read_picture(
    pixels: NDArray[np.uint8], corners: Corners | None = None
) -> Generator[None, None, Reading]:
    """`pixels` is indexed [y, x, red green blue]. `corners` are the board's, roughly, as x, y."""
    if min(pixels.shape[:2]) < _LEAST_SIDE:
        raise _no_board()
    picture = pixels.astype(np.float32)
    back: NDArray[np.floating] = np.eye(3)
    if corners is not None:
        picture, back = yield from straighten(picture, corners)
    grid = yield from find_grid(brightness(picture))
    if grid is None:
        raise _no_board()
    if grid.columns != grid.rows or not MIN_SIZE - 1 <= grid.rows <= MAX_SIZE:
        raise _wrong_grid(grid)

    board = cut_out(picture, grid)
    yield
    # Stones stand where the lines cross or, as on paper, between them.
    choices = []
    for in_squares in (False, True):
        size = grid.rows + (not in_squares)
        if size < MIN_SIZE:
            continue
        looks = measure(board, size, in_squares)
        stones = find_stones(looks, in_squares)
        plainness = np.maximum(looks.rim, looks.cross)[stones.black | stones.white].sum()
        choices.append((plainness, size in _USUAL_SIZES, size, stones))
        yield
    *_, size, stones = max(choices)
    if size > MAX_SIZE:
        raise _wrong_grid(grid)
    if size not in _USUAL_SIZES and not (stones.black | stones.white).any():
        raise _no_board()  # more likely a chart or a table

    def points(flags: Flags) -> list[Point]:
        return [(int(at) % size, int(at) // size) for at in np.flatnonzero(flags)]

    outline = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * grid.rows
    outline = outline * [grid.x.pitch, grid.y.pitch] + [grid.x.start, grid.y.start]
    found = project(back, outline).round(1).tolist()
    return Reading(size, points(stones.black), points(stones.white), points(stones.doubtful), found)


def _no_board() -> MalformedError:
    return MalformedError("no_board", "no board was found in this picture")


def _wrong_grid(grid: Grid) -> MalformedError:
    columns, rows = grid.columns + 1, grid.rows + 1
    message = (
        f"the grid in this picture has {columns} by {rows} lines, "
        f"but a whole board is square, with {MIN_SIZE} to {MAX_SIZE} points a side"
    )
    return MalformedError("not_a_whole_board", message, columns=columns, rows=rows)
