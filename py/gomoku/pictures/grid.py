"""Finds the board's grid, wherever it is in the picture."""

from collections.abc import Generator
from itertools import product
from typing import NamedTuple

import numpy as np

from gomoku.pictures.lines import INKS, Comb, find_combs, fit_comb, line_map, profile_of
from gomoku.pictures.pixels import Floats

_MOST_STRETCH = 1.6  # of a square's sides
_LEAST_CONTRAST = 3  # grey levels
_SQUARE_COST = 0.3  # A row of squares belongs to the board if this share of it is seen.
_LEAST_SQUARES = 6  # along a side: a smaller grid is not worth naming in a refusal
_LEAST_SEEN = 0.4  # of the squares


class Grid(NamedTuple):
    x: Comb  # from the left line
    y: Comb  # from the top line
    columns: int  # of squares: there is one more line
    rows: int
    score: float  # about the number of squares that are seen


def find_grid(grey: Floats) -> Generator[None, None, Grid | None]:
    best: Grid | None = None
    for ink in INKS:
        if ink == "edge" and best and best.columns == best.rows:
            break
        upright = line_map(grey, ink)
        yield
        level = line_map(grey.T, ink)
        yield
        for x, y in product(find_combs(profile_of(upright)), find_combs(profile_of(level))):
            if 1 / _MOST_STRETCH < x.pitch / y.pitch < _MOST_STRETCH:
                grid = _grid_on(upright, level, x, y)
                if grid and (best is None or _worth(grid) > _worth(best)):
                    best = _refitted(grid, upright, level)
                yield
    return best


def _worth(grid: Grid) -> float:
    return grid.score * (1 if grid.columns == grid.rows else 0.7)


def _grid_on(upright: Floats, level: Floats, x: Comb, y: Comb) -> Grid | None:
    """The part of an endless lattice that is drawn."""
    xs, ys = x.across(upright.shape[1]), y.across(upright.shape[0])
    if min(len(xs), len(ys)) <= _LEAST_SQUARES:
        return None
    down, along = _segments(upright, xs, ys), _segments(level, ys, xs).T
    # A square needs one side each way: so an outer line may be missing, and a frame adds none.
    squares = np.minimum(np.maximum(down[:, :-1], down[:, 1:]), np.maximum(along[:-1], along[1:]))
    usual = np.percentile(squares, 90)
    for _ in range(2):
        usual = max(usual, _LEAST_CONTRAST)
        seen = np.clip(squares / usual * 3 - 0.6, 0, 1)
        rows, columns = _best_block(seen - _SQUARE_COST)
        usual = np.percentile(squares[rows, columns], 65)
    block = seen[rows, columns]
    if min(block.shape) < _LEAST_SQUARES or block.mean() < _LEAST_SEEN:
        return None
    inner_down = down[rows, columns.start + 1 : columns.stop]
    inner_along = along[rows.start + 1 : rows.stop, columns].T
    for inner in (inner_down, inner_along):
        # With half the true pitch, or on mere texture, many lines are weak or broken.
        strengths = np.percentile(inner, 70, axis=0)
        weak, strong = np.percentile(strengths, [25, 75]).tolist()
        if weak < max(0.3 * strong, _LEAST_CONTRAST):
            return None
    if np.median(squares[rows, columns]) < _LEAST_CONTRAST:
        return None
    x, y = Comb(xs[columns.start], x.pitch), Comb(ys[rows.start], y.pitch)
    return Grid(x, y, block.shape[1], block.shape[0], float(block.sum()))


def _segments(lines: Floats, at: Floats, crossings: Floats) -> Floats:
    """The contrast of each line from one crossing to the next, indexed [crossing, line]."""
    height, width = lines.shape
    pitch, gap = at[1] - at[0], crossings[1] - crossings[0]
    rows = np.rint(crossings[:-1, None] + gap * np.linspace(0.15, 0.85, 9)).astype(int)
    strips = lines[np.clip(rows, 0, height - 1)]
    reach = max(1, round(pitch / 20))

    def contrast(places: Floats) -> Floats:
        columns = np.rint(places[:, None] + np.arange(-reach, reach + 1)).astype(int)
        strongest = strips[:, :, np.clip(columns, 0, width - 1)].max(axis=-1)
        lasting: Floats = np.sort(strongest, axis=1)[:, 2]
        return lasting

    beside = contrast(at - pitch / 3), contrast(at + pitch / 3)
    texture = np.maximum(np.minimum(*beside), np.median(beside))
    return np.maximum(contrast(at) - texture, 0)


def _best_block(gains: Floats) -> tuple[slice, slice]:
    """The rows and columns of the rectangle with the largest sum."""
    sums = np.pad(gains.cumsum(axis=0).cumsum(axis=1), ((1, 0), (1, 0)))
    best, block = 0.0, (slice(0, 1), slice(0, 1))
    for top in range(len(gains)):
        bands = sums[top + 1 :] - sums[top]
        totals = bands - np.minimum.accumulate(bands, axis=1)
        band, right = divmod(int(totals.argmax()), totals.shape[1])
        if totals[band, right] > best:
            best = totals[band, right]
            left = int(bands[band, :right].argmin())
            block = slice(top, top + band + 1), slice(left, right)
    return block


def _refitted(grid: Grid, upright: Floats, level: Floats) -> Grid:
    """Fit the lines again, now without the window around them."""

    def fit(lines: Floats, comb: Comb, count: int, other: Comb, others: int) -> Comb:
        band = lines[max(round(other.start), 0) : round(other.start + others * other.pitch)]
        return fit_comb(profile_of(band), comb, range(1, count))

    return grid._replace(
        x=fit(upright, grid.x, grid.columns, grid.y, grid.rows),
        y=fit(level, grid.y, grid.rows, grid.x, grid.columns),
    )
