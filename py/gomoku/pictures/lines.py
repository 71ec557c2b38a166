"""Upright lines in a picture, and evenly spaced sets of them. Transpose it for level ones."""

from typing import Literal, NamedTuple

import numpy as np

from gomoku.pictures.pixels import Floats, shifted, spread

Ink = Literal["dark", "light", "edge"]  # an edge parts the squares of a chequered board
INKS: tuple[Ink, ...] = ("dark", "light", "edge")

_LEAST_PITCH = 9  # pixels
_TEETH = 8  # the lines of the smallest board, but for one that its frame may hide
_PLAIN_CONTRAST = 14  # grey levels; a stronger line counts for little more
_CANDIDATES = 5


class Comb(NamedTuple):
    """Lines at `start + k * pitch`."""

    start: float
    pitch: float

    def across(self, extent: int) -> Floats:
        """All of them that are in a picture, or just outside it."""
        first = np.ceil(-self.start / self.pitch - 0.25)
        last = np.floor((extent - self.start) / self.pitch + 0.25)
        return self.start + self.pitch * np.arange(first, last + 1)


def line_map(grey: Floats, ink: Ink) -> Floats:
    """By how many grey levels each pixel is on an upright line."""
    smooth = sum((shifted(grey.T, by).T for by in (-2, -1, 1, 2)), grey) / 5
    if ink == "edge":
        return np.abs(shifted(smooth, 1) - shifted(smooth, -1))
    signed = smooth if ink == "dark" else -smooth
    near, far = (np.minimum(shifted(signed, by), shifted(signed, -by)) for by in (2, 5))
    contrast: Floats = np.maximum(np.maximum(near, far) - signed, 0)
    return contrast


def profile_of(lines: Floats) -> Floats:
    """How much more line each column holds than those near it."""
    lasting = np.minimum(lines[:-6], lines[6:])  # Letters and curves do not last.
    profile = (lasting / (lasting + _PLAIN_CONTRAST)).mean(axis=0)
    profile = (2 * profile + shifted(profile, 1) + shifted(profile, -1)) / 4
    around = np.percentile([shifted(profile, by) for by in range(-8, 9)], 30, axis=0)
    excess: Floats = np.maximum(profile - around, 0)
    return excess


def find_combs(profile: Floats) -> list[Comb]:
    """The likeliest sets of lines, best first."""
    width = len(profile)
    wide = np.sqrt(spread(profile, 1))
    found = []
    pitch = float(_LEAST_PITCH)
    while (span := round(pitch * (_TEETH - 1))) < width:
        offsets = (round(pitch * tooth) for tooth in range(_TEETH))
        teeth = np.sort([wide[at : at + width - span] for at in offsets], axis=0)
        scores = teeth[1:4].mean(axis=0)  # The weak ones tell a grid from clutter.
        found.append((float(scores.max()), Comb(int(scores.argmax()), pitch)))
        pitch += 0.2
    combs: list[Comb] = []
    tried: list[float] = []
    for score, comb in sorted(found, reverse=True):
        if score == 0 or len(combs) == _CANDIDATES:
            break
        if all(abs(comb.pitch - other) > max(0.7, 0.03 * other) for other in tried):
            tried.append(comb.pitch)
            combs.append(_grown(profile, comb))
    return combs


def fit_comb(profile: Floats, comb: Comb, teeth: range) -> Comb:
    """Move a comb onto the peaks that are near its `teeth`."""
    peaks = {k: peak for k in teeth if (peak := _peak(profile, comb, k))}
    if len(peaks) < 4:
        return comb
    numbers = np.array(list(peaks))
    places, heights = np.array(list(peaks.values())).T
    weights = np.minimum(heights / np.median(heights), 1) ** 2
    for _ in range(2):
        pitch, start = np.polyfit(numbers, places, 1, w=weights)
        weights = weights / (1 + (places - start - pitch * numbers) ** 2)
    return Comb(float(start), float(pitch))


def _grown(profile: Floats, comb: Comb) -> Comb:
    for more in (0, 3, 7, 13):
        comb = fit_comb(profile, comb, range(-more, _TEETH + more))
    return comb


def _peak(profile: Floats, comb: Comb, tooth: int) -> tuple[float, float] | None:
    at, reach = round(comb.start + tooth * comb.pitch), max(2, round(comb.pitch / 12))
    places = np.arange(max(at - reach, 0), min(at + reach + 1, len(profile)))
    if not len(places) or (height := float(profile[places].max())) <= 0:
        return None
    weights = np.maximum(profile[places] - height / 2, 0)
    return float(places @ weights / weights.sum()), height
