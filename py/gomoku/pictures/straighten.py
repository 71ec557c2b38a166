"""Turns a board that is seen at an angle, as in a photo, into one seen from above."""

from collections.abc import Generator, Sequence
from itertools import product

import numpy as np

from gomoku.game.errors import MalformedError
from gomoku.pictures.lines import line_map
from gomoku.pictures.pixels import Floats, brightness, sample

Corners = Sequence[Sequence[float]]

_SIDE = 800  # pixels of the result
_MARGIN = 80  # of them, beyond the corners
_NEAR, _FAR = _MARGIN, _SIDE - _MARGIN
_SQUARE = np.array([[_NEAR, _NEAR], [_FAR, _NEAR], [_FAR, _FAR], [_NEAR, _FAR]], float)
_LEAST_SIDE = 40  # pixels between two corners
_LINE_PIXELS = 12_000  # that are enough to judge a slant


def straighten(picture: Floats, corners: Corners) -> Generator[None, None, tuple[Floats, Floats]]:
    """The board from above, and the matrix that takes its places back to the picture's.

    A finger misses a corner by many pixels, so the lines themselves have the last word.
    """
    back = _projection(_SQUARE, _clockwise(corners))
    for reach in (32, 4):
        grey = brightness(_warp(picture, back))[_NEAR:_FAR, _NEAR:_FAR]
        yield
        left, right = _slants(grey, reach)
        yield
        top, bottom = _slants(grey.T, reach)
        yield
        moves = np.array([[-left, -top], [-right, top], [right, bottom], [left, -bottom]])
        back = back @ _projection(_SQUARE, _SQUARE + moves)
    return _warp(picture, back), back


def project(matrix: Floats, places: Floats) -> Floats:
    moved = places @ matrix[:, :2].T + matrix[:, 2]
    result: Floats = moved[..., :2] / moved[..., 2:]
    return result


def _clockwise(corners: Corners) -> Floats:
    """From the top left, in whatever order they came."""
    error = MalformedError("bad_corners", "the corners must be four points around the board")
    if len(corners) != 4 or any(len(corner) != 2 for corner in corners):
        raise error
    points = np.array(corners, float)
    if not (np.abs(points) < 1e6).all():
        raise error
    x, y = (points - points.mean(axis=0)).T
    points = points[np.argsort(np.arctan2(y, x))]
    points = np.roll(points, -int(points.sum(axis=1).argmin()), axis=0)
    sides = np.roll(points, -1, axis=0) - points
    following = np.roll(sides, -1, axis=0)
    turns = sides[:, 0] * following[:, 1] - sides[:, 1] * following[:, 0]
    if turns.min() < _LEAST_SIDE**2:
        raise error
    return points


def _projection(sources: Floats, targets: Floats) -> Floats:
    rows = []
    for (x, y), (u, v) in zip(sources, targets, strict=True):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    return np.append(np.linalg.solve(rows, targets.ravel()), 1).reshape(3, 3)


def _warp(picture: Floats, back: Floats) -> Floats:
    places = np.stack(np.meshgrid(np.arange(_SIDE), np.arange(_SIDE)), axis=-1).astype(float)
    sources = np.nan_to_num(project(back, places))
    return sample(picture, sources[..., 0], sources[..., 1])


def _slants(grey: Floats, reach: float) -> tuple[float, float]:
    """How far the left and the right line lean, in pixels from their middle to their foot."""
    lines = max((line_map(grey, ink) for ink in ("dark", "light")), key=_line_worth)
    y, x = np.nonzero(lines > max(float(np.percentile(lines, 93)), 2))
    every = len(x) // _LINE_PIXELS + 1
    y, x = y[::every], x[::every]
    across, down = x / len(grey), 2 * y / len(grey) - 1

    def sharpness(slants: tuple[float, float]) -> float:
        upright = x - down * (slants[0] + (slants[1] - slants[0]) * across)
        counts = np.bincount(((upright + len(grey)) / max(step, 1) + 0.5).astype(int))
        return float(counts @ counts)

    best, step = (0.0, 0.0), reach / 8
    turns = sorted(range(-8, 9), key=abs)
    while step >= 0.5:
        tries = [(best[0] + a * step, best[1] + b * step) for a, b in product(turns, repeat=2)]
        best = max(tries, key=sharpness)
        step, turns = step / 2, [0, -1, 1]
    return best


def _line_worth(lines: Floats) -> float:
    return float(np.percentile(lines, 95))
