"""A bar on the terminal for work that yields the share that is done."""

from collections.abc import Generator
from typing import TypeVar

_Result = TypeVar("_Result")


def with_bar(title: str, steps: Generator[float, None, _Result]) -> _Result:
    from tqdm import tqdm

    shape = "{desc} {percentage:3.0f}% {bar} {remaining}"
    with tqdm(total=1, desc=title, bar_format=shape, disable=None, leave=False, delay=1) as bar:
        while True:
            try:
                bar.update(next(steps) - bar.n)
            except StopIteration as end:
                result: _Result = end.value
                return result
