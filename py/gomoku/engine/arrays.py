"""Storage for both builds: compiled code copies a list into a C array, and views an array."""

from array import array


def filled(length: int, value: int = 0) -> list[int]:
    return [value] * length


def zeros(typecode: str, length: int) -> "array[int]":
    return array(typecode, [0]) * length


def float_zeros(length: int) -> "array[float]":
    return array("d", [0.0]) * length
