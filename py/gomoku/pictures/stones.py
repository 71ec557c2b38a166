"""Decides from their looks which points hold stones, and whose."""

from typing import NamedTuple

import numpy as np

from gomoku.pictures.looks import Looks
from gomoku.pictures.pixels import Flags, Floats, brightness, length

# In grey levels.
_LEAST_RIM = 7
_LEAST_CROSS = 30
_SAME_COLOUR = 38
_LIKE_THE_BOARD = 12
_NEUTRAL = 45  # the most by which the channels of a black or white stone differ


class Stones(NamedTuple):
    black: Flags
    white: Flags
    doubtful: Flags


def find_stones(looks: Looks, in_squares: bool) -> Stones:
    least = max(_LEAST_RIM, 3.5 * float(np.percentile(looks.rim, 25)))
    round_ = looks.rim > least
    filled = length(looks.body - looks.board) > _LIKE_THE_BOARD
    lined = np.zeros_like(round_)
    if not in_squares and not round_.all():
        usual = float(np.median(looks.lines[~round_]))
        lined = looks.lines * np.sign(usual) > max(0.35 * abs(usual), 3)
    # A ring with the lines running through it is a mark.
    discs = round_ & (filled | ~lined)
    doubtful = (looks.any_rim > 1.5 * least) | (looks.rim > 0.75 * least)

    crosses = (looks.cross > _LEAST_CROSS) & ~discs & ~filled
    if in_squares and crosses.sum() > discs.sum() / 2:
        return _by_count(crosses, discs, doubtful & ~crosses & ~discs)

    colours = looks.body
    if in_squares and discs.any() and (discs & filled).sum() < 0.2 * discs.sum():
        colours = looks.ink  # rings of two colours
    sides = _two_colours(colours, discs & ~lined if (discs & ~lined).any() else discs)
    if not sides:
        return Stones(discs, discs, doubtful)
    if len(sides) == 1:
        is_black = brightness(sides[0]) < 150
        sides.insert(int(is_black), np.full(3, 255.0 if is_black else 0.0))
    dark, light = sides
    to_dark, to_light = length(colours - dark), length(colours - light)
    off = np.minimum(to_dark, to_light) / length(dark - light)
    stones = discs & (off < np.where(lined, 0.12, 0.36))
    doubtful = np.where(stones, (off > 0.22) | (looks.rim < 1.3 * least), doubtful)
    black, white = stones & (to_dark < to_light), stones & (to_dark >= to_light)
    if _is_neutral(dark) and brightness(dark) < 128:
        return Stones(black, white, doubtful)
    return _by_count(black, white, doubtful)


def _by_count(black: Flags, white: Flags, doubtful: Flags) -> Stones:
    """Where no side is black, the one that is a stone ahead began."""
    if white.sum() == black.sum() + 1 and black.any():
        return Stones(white, black, doubtful)
    return Stones(black, white, doubtful)


def _is_neutral(colour: Floats) -> bool:
    return bool(np.ptp(colour) < _NEUTRAL)


def _two_colours(colours: Floats, discs: Flags) -> list[Floats]:
    """The stones' colours, the darker first. Discs of other colours are marks."""
    left = colours[discs]
    groups: list[tuple[float, Floats]] = []
    while len(left):
        alike = length(left[:, None] - left) < _SAME_COLOUR
        members = alike[alike.sum(axis=1).argmax()]
        colour = np.median(left[members], axis=0)
        # An engine's coloured suggestions can outnumber the stones.
        groups.append((members.sum() * (4 if _is_neutral(colour) else 1), colour))
        left = left[~members]
    ranked = [colour for _, colour in sorted(groups, key=lambda group: -group[0])]
    others = [colour for colour in ranked[1:] if length(colour - ranked[0]) > 1.4 * _SAME_COLOUR]
    return sorted(ranked[:1] + others[:1], key=lambda colour: float(brightness(colour)))
