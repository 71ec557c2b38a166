"""Measures what each point of a board looks like. Lengths are in squares of the grid."""

from dataclasses import dataclass

import numpy as np

from gomoku.pictures.grid import Grid
from gomoku.pictures.pixels import Flags, Floats, brightness, length, rows_at, sample

_SIDE = 32  # pixels to a square, once the board is cut out
RADII = np.arange(2, 20) / _SIDE
# Along the axes run the lines, and there neighbouring stones touch.
_ANGLES = np.radians([quarter + a for quarter in range(0, 360, 90) for a in (21, 37, 53, 69)])
_PIXEL_TURN = 1 / (_SIDE * RADII[:, None])
_LEAST_GAIN = 60  # grey levels, over all stones, by which an offset must sharpen the rims
_AXES = np.radians([0, 90, 180, 270])


@dataclass(frozen=True)
class Looks:
    """Each array has a row for each point, in reading order. Contrasts are in grey levels."""

    radius: float  # of the stones
    rim: Floats  # the contrast of a circle of that radius
    any_rim: Floats  # of a circle of any radius
    body: Floats  # the colour within the rim
    ink: Floats  # the colour there that is least like the board's
    board: Floats  # the colour around it
    lines: Floats  # the contrast of the grid's lines within the rim; negative if they are light
    cross: Floats  # the contrast of an X


def cut_out(picture: Floats, grid: Grid) -> Floats:
    """The board and one square all around it, at a fixed scale."""
    for comb, count in ((grid.y, grid.rows), (grid.x, grid.columns)):
        start, step = comb.start - comb.pitch, comb.pitch / _SIDE
        picture = rows_at(picture, start, step, (count + 2) * _SIDE + 1).swapaxes(0, 1)
    return np.ascontiguousarray(picture)


def measure(board: Floats, size: int, in_squares: bool) -> Looks:
    rows, columns = np.divmod(np.arange(size * size), size)
    centres = (np.stack([columns, rows], axis=1) + (1.5 if in_squares else 1.0)) * _SIDE
    on_grid = centres
    allowed = (RADII > 0.23) & ((0.48 if in_squares else 0.55) > RADII)
    centres = centres + _offset(board, centres, allowed)
    rings = _around(board, centres, RADII, _ANGLES)
    rims = _rims(board, centres)
    any_rim = rims[:, allowed & (RADII > 0.27)].max(axis=1)
    at = _stone_radius(rims * allowed)
    radius = float(RADII[at])

    inside = rings[:, (0.4 * radius < RADII) & (0.82 * radius > RADII)].reshape(size * size, -1, 3)
    corners = _around(board, centres, np.array([0.54 if in_squares else 0.66]), _AXES + np.pi / 4)
    around = np.median(corners[:, 0], axis=1)
    whole = rings[:, radius > RADII].reshape(size * size, -1, 3)
    unlike = np.argsort(length(whole - around[:, None]), axis=1)[:, -whole.shape[1] // 12]
    return Looks(
        radius=radius,
        rim=(rims * allowed)[:, at - 1 : at + 2].max(axis=1),
        any_rim=any_rim,
        body=np.median(inside, axis=1),
        ink=whole[np.arange(size * size), unlike],
        board=around,
        lines=_lines(board, on_grid, radius),
        cross=_cross(board, centres),
    )


def _around(board: Floats, centres: Floats, radii: Floats, angles: Floats) -> Floats:
    """Colours, indexed [point, radius, angle]."""
    x = centres[:, 0, None, None] + _SIDE * radii[:, None] * np.cos(angles)
    y = centres[:, 1, None, None] + _SIDE * radii[:, None] * np.sin(angles)
    return sample(board, x, y)


def _rims(board: Floats, centres: Floats) -> Floats:
    """The contrast that most of a circle has, indexed [point, radius]."""
    rings = _around(board, centres, RADII, _ANGLES)
    outward = np.zeros(rings.shape[:3], np.float32)
    outward[:, 1:-1] = length(rings[:, 2:] - rings[:, :-2])
    # A straight edge, such as a square's, also changes along the circle.
    before, after = (_around(board, centres, RADII, _ANGLES + s * _PIXEL_TURN) for s in (-1, 1))
    outward = np.maximum(outward - length(after - before), 0)
    near = outward.copy()  # Few stones are quite round, or quite on their point.
    near[:, 1:-1] = np.maximum(outward[:, 1:-1], 0.9 * np.maximum(outward[:, 2:], outward[:, :-2]))
    rims: Floats = np.sort(near, axis=2)[:, :, len(_ANGLES) // 4]
    return rims


def _stone_radius(rims: Floats) -> int:
    """An index of RADII. Each point has one vote, however strong its contrast."""
    excess = np.maximum(rims - 2 * np.percentile(rims, 25, axis=0) - 4, 0)
    votes = (excess / (excess.max(axis=1, keepdims=True) + 10)).sum(axis=0) * RADII
    return int(votes.argmax()) if votes.any() else int(np.searchsorted(RADII, 0.42))


def _offset(board: Floats, centres: Floats, allowed: Flags) -> Floats:
    """How far beside their points the stones are drawn, in pixels."""
    colours = _around(board, centres, np.array([0.15, 0.25]), _ANGLES).reshape(len(centres), -1, 3)
    unusual = np.median(length(colours - np.median(colours, axis=(0, 1))), axis=1)
    likely = centres[np.argsort(-unusual)[:12]]

    def fit(offset: Floats) -> float:
        return float(_rims(board, likely + offset)[:, allowed].max(axis=1).sum())

    best = np.zeros(2)
    for step in (3, 1.5):
        offsets = [best + step * np.array([x, y]) for x in (0, -1, 1) for y in (0, -1, 1)]
        best = max(offsets, key=lambda offset: fit(offset) * (1 - 0.02 * np.abs(offset).sum()))
    return best if fit(best) > fit(np.zeros(2)) + _LEAST_GAIN else np.zeros(2)


def _lines(board: Floats, centres: Floats, radius: float) -> Floats:
    radii = radius * np.array([0.5, 0.62, 0.74])
    on, left, right = (
        brightness(_around(board, centres, radii, _AXES + turn)) for turn in (0, -0.5, 0.5)
    )
    arms = np.median((left + right) / 2 - on, axis=1)
    contrast: Floats = np.median(arms, axis=1)
    return contrast


def _cross(board: Floats, centres: Floats) -> Floats:
    radii = np.array([0.14, 0.19, 0.24])
    gaps = np.median(_around(board, centres, radii[1:], _AXES).reshape(len(centres), -1, 3), axis=1)
    arms = [
        length(_around(board, centres, radii, _AXES + np.pi / 4 + turn) - gaps[:, None, None])
        for turn in (-0.15, 0, 0.15)
    ]
    weakest = np.median(np.max(arms, axis=0), axis=1).min(axis=1)
    middle = length(sample(board, centres[:, 0], centres[:, 1]) - gaps)
    contrast: Floats = np.minimum(weakest, middle)
    return contrast
