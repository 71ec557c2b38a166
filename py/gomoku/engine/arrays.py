"""Storage for both builds: compiled code copies a list into a C array, and views an array."""

import sys
from array import array
from typing import Any, Literal

_CACHE_LINE = 64  # bytes


def filled(length: int, value: int = 0) -> list[int]:
    return [value] * length


def zeros(typecode: str, length: int) -> "array[int]":
    return array(typecode, [0]) * length


def untouched_zeros(typecode: Literal["b", "h", "i", "Q", "d"], length: int) -> "memoryview[Any]":
    """For a large table: the system clears each page at its first use, so this takes no time."""
    size = length * array(typecode).itemsize
    if sys.platform == "emscripten":  # which has no pages to put off
        return memoryview(bytearray(size)).cast(typecode)
    import mmap

    return memoryview(mmap.mmap(-1, size, access=mmap.ACCESS_COPY)).cast(typecode)


def aligned(numbers: "array[int]") -> "memoryview[int]":
    """A copy that starts on a cache line, so that no vector of a row straddles two."""
    padded = numbers + zeros(numbers.typecode, _CACHE_LINE)
    start = -padded.buffer_info()[0] % _CACHE_LINE // numbers.itemsize
    view = memoryview(padded)[start : start + len(numbers)]
    view[:] = memoryview(numbers)
    return view
