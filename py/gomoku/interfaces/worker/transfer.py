"""Files on their way between the page and the worker."""

from base64 import b64decode
from collections.abc import Generator, Iterable
from time import perf_counter
from typing import TypedDict

from gomoku.game.errors import GomokuError
from gomoku.interfaces.worker.handlers import Job, Reporting, Result
from gomoku.interfaces.worker.params import bad_request

_TURN_SECONDS = 0.02


class Caveat(TypedDict):
    code: str
    message: str
    details: dict[str, str | int]


class Progress(TypedDict):
    done: float  # 0 to 1


def caveats(warnings: Iterable[GomokuError]) -> list[Caveat]:
    return [{"code": w.code, "message": str(w), "details": w.details} for w in warnings]


def from_base64(text: str) -> bytes:
    try:
        return b64decode(text, validate=True)
    except ValueError:
        raise bad_request("base64", "base64 is not valid") from None


def paced(
    steps: Generator[float, None, Result], job: Job, start: float, end: float
) -> Reporting[Progress, Result]:
    """Run the many small steps of reading in turns, each reported as progress."""
    done, pause = start, perf_counter() + _TURN_SECONDS
    while not job.stopped:
        try:
            done = max(done, start + (end - start) * next(steps))
        except StopIteration as finished:
            result: Result = finished.value
            return result
        if perf_counter() >= pause:
            yield {"done": round(done, 3)}
            pause = perf_counter() + _TURN_SECONDS
    raise GomokuError("stopped", "stopped before the file was read")
