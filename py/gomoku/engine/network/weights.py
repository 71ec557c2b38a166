"""A network's fitted numbers, and the file that holds them.

A file is one line of JSON, the header, and then their tables as 16-bit integers, deflated: all the
low bytes, then all the high bytes, which packs better. Format 1 had no header and one layout.
Format 2 had fewer tables, and the missing ones are read as zeros, which change no value.
"""

import json
import math
import sys
import zlib
from array import array
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib import resources

from gomoku.engine import constants as k
from gomoku.engine.arrays import aligned, zeros
from gomoku.game.errors import MalformedError
from gomoku.game.rules import Rule

FORMAT = 3
_SINCE_FORMAT_3 = ("stones", "edges", "heads")

Shapes = dict[str, tuple[int, ...]]


def table_shapes(network: str, views: int) -> Shapes:
    """A view is a side to move. One view serves both sides where the rule treats them alike."""
    priors = {
        "mix_priors": (views, k.CONTEXTS, 2, k.MIXES),  # by the own mix, and the opponent's
        "near_priors": (
            views,
            k.CONTEXTS,
            2,
            k.NEAR_CLASSES,
        ),  # to the last stone, and the one before
    }
    layouts: dict[str, Shapes] = {
        "mixes": {
            "rows": (2, k.MIXES, 2, k.MIX_LANES),  # by colour, mix and side to move
            "biases": (2, k.MIX_LANES),
            "outputs": (2, k.MIX_LANES),
        },
        "links": {
            "points": (views, 2, k.MIXES, 2, k.LANES),  # own and opponent's; kept and sent
            "lines": (views, 2, k.SHAPE_PAIRS, k.LANES),  # straight and diagonal
            "reaches": (views, 2, k.REACH, k.LANES),
            "layers": (views, k.LAYERS, k.LANES, k.LANES),
            "biases": (views, k.LAYERS, k.LANES),
            "outputs": (views, k.LANES + 1),  # of the value; the last is a bias
            "heads": (views, k.HEADS - 1, k.LANES + 1),  # the same for the draw and the doubt
            "stones": (views, 2, k.NEAR_CLASSES, k.LANES),  # own and opponent's, by their offset
            "edges": (views, k.NEAR_CLASSES, k.LANES),  # by a cell's offset from the corner
        },
    }
    return layouts[network] | priors


@dataclass(frozen=True)
class Weights:
    network: str  # "links" or "mixes"
    rule: Rule | None  # what it was fitted to; None for a file with no header
    views: int
    tables: Mapping[str, "memoryview[int]"]  # flat, laid out as `table_shapes` says

    def __post_init__(self) -> None:
        # The kernels check no bounds.
        shapes = table_shapes(self.network, self.views)
        sizes = {name: len(table) for name, table in self.tables.items()}
        if self.views not in (1, 2) or sizes != {n: math.prod(s) for n, s in shapes.items()}:
            raise _bad_weights("their tables have other shapes than this engine's")

    def to_bytes(self) -> bytes:
        shapes = table_shapes(self.network, self.views)
        header = {"format": FORMAT, "network": self.network, "rule": self.rule, "shapes": shapes}
        numbers = array("h")
        for name in shapes:
            numbers.frombytes(self.tables[name].tobytes())
        data = _little_endian(numbers).tobytes()
        return json.dumps(header).encode() + b"\n" + zlib.compress(data[::2] + data[1::2], 9)

    @staticmethod
    def from_bytes(data: bytes) -> "Weights":
        try:
            if not data.startswith(b"{"):
                return _unpack("mixes", None, 2, zlib.decompress(data))
            line, _, body = data.partition(b"\n")
            header = json.loads(line)
            if header["format"] > FORMAT:
                raise _bad_weights("they come from a newer version")
            halves = zlib.decompress(body)
            numbers = bytearray(len(halves))
            numbers[::2], numbers[1::2] = halves[: len(halves) // 2], halves[len(halves) // 2 :]
            rule, views = header["rule"] and Rule(header["rule"]), header["shapes"]["mix_priors"][0]
            missing = _SINCE_FORMAT_3 if header["format"] < 3 else ()
            return _unpack(header["network"], rule, views, bytes(numbers), missing)
        except MalformedError:
            raise
        except (zlib.error, ValueError, LookupError, TypeError):
            raise _bad_weights("this is not a weights file") from None


def _unpack(
    network: str, rule: Rule | None, views: int, data: bytes, missing: tuple[str, ...] = ()
) -> Weights:
    numbers, tables, start = _little_endian(array("h", data)), {}, 0
    for name, shape in table_shapes(network, views).items():
        if name in missing:
            tables[name] = aligned(zeros("h", math.prod(shape)))
        else:
            tables[name] = aligned(numbers[start : start + math.prod(shape)])
            start += math.prod(shape)
    if start != len(numbers):
        raise _bad_weights("their tables have other shapes than this engine's")
    return Weights(network, rule, views, tables)


def _little_endian(numbers: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers


def _bad_weights(reason: str) -> MalformedError:
    return MalformedError("bad_weights", f"these weights cannot be used: {reason}")


@cache
def load_weights(rule: Rule) -> Weights:
    """The shipped ones."""
    file = resources.files("gomoku.engine.network") / "data" / f"{rule}.weights"
    return Weights.from_bytes(file.read_bytes())
