"""Resampling. A pixel's centre has whole coordinates, and a picture is indexed [y, x]."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]
Flags = NDArray[np.bool_]


def brightness(colours: Floats) -> Floats:
    grey: Floats = 0.3 * colours[..., 0] + 0.55 * colours[..., 1] + 0.15 * colours[..., 2]
    return grey


def length(colours: Floats) -> Floats:
    """The size of a difference of colours: 255 from black to white."""
    size: Floats = np.sqrt((colours * colours).sum(axis=-1) / 3)
    return size


def shifted(values: Floats, by: int) -> Floats:
    """Each column replaced by the one `by` to its right, or by the last that there is."""
    width = values.shape[-1]
    return values[..., np.clip(np.arange(width) + by, 0, width - 1)]


def spread(values: Floats, reach: int) -> Floats:
    """The largest value within `reach` columns."""
    result = values
    for by in range(1, reach + 1):
        result = np.maximum(result, np.maximum(shifted(values, by), shifted(values, -by)))
    return result


def rows_at(picture: Floats, start: float, step: float, count: int) -> Floats:
    """Rows `step` apart, each the mean of what it covers, so that no thin line is lost."""
    parts = int(np.ceil(step))
    total = np.zeros((count, *picture.shape[1:]), np.float32)
    for part in range(parts):
        at = start + step * (np.arange(count) + (part + 0.5) / parts - 0.5)
        at = np.clip(at, 0, len(picture) - 1)
        above = np.minimum(at.astype(int), len(picture) - 2)
        share = (at - above).astype(np.float32)[:, None, None]
        total += picture[above] * (1 - share) + picture[above + 1] * share
    return total / parts


def sample(picture: Floats, x: Floats, y: Floats) -> Floats:
    """The colours at any places, interpolated. Beyond its edge a picture stays the same."""
    height, width = picture.shape[:2]
    x, y = np.clip(x, 0, width - 1), np.clip(y, 0, height - 1)
    left, top = np.minimum(x.astype(int), width - 2), np.minimum(y.astype(int), height - 2)
    across = (x - left).astype(np.float32)[..., None]
    down = (y - top).astype(np.float32)[..., None]
    upper = picture[top, left] * (1 - across) + picture[top, left + 1] * across
    lower = picture[top + 1, left] * (1 - across) + picture[top + 1, left + 1] * across
    colours: Floats = upper * (1 - down) + lower * down
    return colours
