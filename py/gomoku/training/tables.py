"""Fitted tables as the engine's weights."""

from array import array
from collections.abc import Mapping
from functools import cache
from itertools import combinations

import numpy as np

from gomoku.engine import constants as k
from gomoku.engine.arrays import aligned
from gomoku.engine.board.patterns import all_mixes
from gomoku.engine.network.weights import Weights
from gomoku.game.rules import Rule
from gomoku.training.positions import Array


@cache
def mix_parts() -> Array:
    """[mix][part]: how often the mix holds each shape and each pair of shapes.

    A mix's weight is the sum of its parts' weights, plus a correction of its own.
    """
    parts = np.zeros((k.MIXES, 16 + 16 * 16), np.float32)
    for number, mix in enumerate(all_mixes()):
        for shape in mix:
            parts[number, shape] += 1
        for low, high in combinations(mix, 2):
            parts[number, 16 + 16 * low + high] += 0.5
    return parts[:, parts.any(axis=0)]


def usable_mixes(rule: Rule) -> Array:
    """Which mixes a network can be asked about. Blanking the rest makes a smaller download."""
    unused = {k.FIVE} if rule is Rule.RENJU else {k.FIVE, k.FOUL}
    return np.array([unused.isdisjoint(mix) for mix in all_mixes()])


def to_weights(network: str, rule: Rule, tables: Mapping[str, Array]) -> Weights:
    shorts = {
        name: aligned(array("h", np.rint(table).clip(-32767, 32767).astype(np.int16).tobytes()))
        for name, table in tables.items()
    }
    return Weights(network, rule, len(tables["mix_priors"]), shorts)
