"""Positions as the model takes them: the active cells, and the links between them.

Most cells hold nothing and send nothing, so lists of links train three times as fast as planes.
"""

import math
from functools import cache
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from gomoku.engine import constants as k
from gomoku.engine.network.network import SQUARE, edge_class, near_class
from gomoku.training.positions import STEPS, Array, Positions, codes


class Mixes(NamedTuple):
    present: Tensor  # the mixes that occur in the batch
    of_point: Tensor  # each point's place among them


class Links(NamedTuple):
    """Along the straight lines, or along the diagonals."""

    sender: Tensor  # of each message: a point of the batch
    pair: Tensor  # and the shapes along its line
    # [way][message, distance]: a place among the active cells, or the one after the last.
    receivers: Tensor


class Batch(NamedTuple):
    mixes: tuple[Mixes, ...]  # own, and the opponent's
    active: Tensor  # points, counted through the whole batch
    around: Tensor  # [active][own, opponent's][the square round it]: 1 for a stone
    edges: Tensor  # [active]: its class by the nearest corner
    links: tuple[Links, ...]
    context: Tensor
    near: Tensor  # [position][last, the one before][point]
    occupied: Tensor


def make_batch(positions: Positions) -> Batch:
    size, shapes = math.isqrt(positions.shapes.shape[1]), positions.shapes.ravel()
    active = np.flatnonzero(shapes & k.TWO_OR_MORE)
    # On a grid with a margin, a link that leaves the board meets no active cell.
    stride = size + 2 * k.REACH
    position, y, x = np.unravel_index(active, (len(positions), size, size))
    cells = (position * stride + y + k.REACH) * stride + x + k.REACH
    places = np.full(len(positions) * stride**2, len(active))
    places[cells] = np.arange(len(active))
    stones = np.pad(positions.stones.reshape(-1, size, size), [(0, 0), *[(k.REACH, k.REACH)] * 2])
    around = torch.as_tensor(stones.take(cells[:, None] + np.array(SQUARE) @ (1, stride)))
    senders = np.flatnonzero(shapes[active] & k.THREE_OR_MORE)
    pairs = shapes[active[senders], None] >> np.arange(0, 32, 8) & 255
    offsets = np.outer(np.array(STEPS) @ (1, stride), np.arange(1, k.REACH + 1))
    links = []
    for first in (0, 2):
        sender, direction = np.nonzero(pairs[:, first : first + 2] & k.TWO_OR_MORE)
        origins, steps = cells[senders[sender], None], offsets[first + direction]
        receivers = places[np.stack([origins + steps, origins - steps])].reshape(2, -1)
        sent = active[senders[sender]], pairs[sender, first + direction], receivers
        links.append(Links(*map(_tensor, sent)))
    return Batch(
        tuple(_mixes(codes(shapes >> shift) & k.MIX_MASK) for shift in (0, 4)),
        _tensor(active),
        torch.hstack([around == 1, around == 2]).float(),
        _tensor(_edge_classes(size)[active % size**2]),
        tuple(links),
        _tensor(positions.context),
        _tensor(_near_classes(size)[positions.recent]),
        torch.as_tensor(positions.stones > 0),
    )


def _tensor(numbers: Array) -> Tensor:
    return torch.as_tensor(numbers, dtype=torch.int64)


def _mixes(mixes: Array) -> Mixes:
    is_present = np.bincount(mixes, minlength=k.MIXES) > 0
    return Mixes(
        _tensor(np.flatnonzero(is_present)), _tensor((is_present.cumsum() - 1).take(mixes))
    )


@cache
def _edge_classes(size: int) -> Array:
    return np.array([edge_class(x, y, size) for y in range(size) for x in range(size)])


@cache
def _near_classes(size: int) -> Array:
    points = [divmod(point, size) for point in range(size**2)]
    return np.array([[near_class(x - a, y - b) for y, x in points] for b, a in points])
