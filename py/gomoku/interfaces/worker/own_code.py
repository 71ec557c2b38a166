"""What the requests that run a user's code have in common."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from time import perf_counter

from gomoku.game.errors import GomokuError

_LONGEST_WRITE = 4096  # characters: the page keeps only the end of what is printed
_WRITES_PER_SECOND = 2000
_BURST_SECONDS = 1


class Printer(io.TextIOBase):
    """Passes each write on at once, since the code may never return.

    Like a terminal, it holds back code that prints faster than a page can show.
    """

    def __init__(self, tell: Callable[[str], object]) -> None:
        self._tell = tell
        self._due = 0.0

    def write(self, text: str) -> int:
        self._due = max(self._due, perf_counter()) + 1 / _WRITES_PER_SECOND
        while self._due > perf_counter() + _BURST_SECONDS:
            pass  # a worker cannot sleep
        self._tell(text[-_LONGEST_WRITE:])
        return len(text)

    @contextmanager
    def running(self) -> Iterator[None]:
        """What the code lacks of the page's own parts is left to the dispatcher to fetch."""
        try:
            with redirect_stdout(self), redirect_stderr(self):
                yield
        except GomokuError as error:
            if (cause := error.__context__) and _is_fetched(cause):
                raise cause from None
            raise


def _is_fetched(error: BaseException) -> bool:
    """numpy, or a network's weights."""
    if isinstance(error, ModuleNotFoundError):
        return error.name == "numpy"
    return isinstance(error, FileNotFoundError) and "/gomoku/" in str(error.filename)
