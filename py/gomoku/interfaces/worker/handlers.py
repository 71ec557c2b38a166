"""What a request's handler looks like, and how it is found.

A handler is a function marked `@request` in a module of `requests`. Its annotated parameters are
the request's, but for `job`. It returns its result, or is a generator that yields at least every
20 ms and then returns it. It yields None, a dict to send as progress, or a number of seconds for
which it has nothing to do. The page's types are generated from these annotations.
"""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import Any, TypeVar

from gomoku.game.errors import GomokuError, MalformedError
from gomoku.interfaces.worker import requests
from gomoku.interfaces.worker.params import Json, fields_of, read_fields

Handler = Callable[..., Any]
H = TypeVar("H", bound=Handler)
Progress = TypeVar("Progress")
Result = TypeVar("Result")

Steps = Generator[float | None, None, Result]
Reporting = Generator[Progress | float | None, None, Result]

_handlers: dict[str, Handler] = {}


@dataclass
class Job:
    """What a handler knows of its request while it runs."""

    stopped: bool = False  # wrap up and return the best so far
    tell: Callable[[Json], object] = lambda _: None  # sends progress from code that cannot yield

    def finish(self, steps: Generator[object, None, Result]) -> Steps[Result]:
        """Run work that has no half-way answer to give when it is stopped."""
        while not self.stopped:
            try:
                next(steps)
            except StopIteration as end:
                result: Result = end.value
                return result
            yield None
        raise GomokuError("stopped", "stopped before there was an answer")


def request(handler: H) -> H:
    subject = handler.__module__.removeprefix(f"{requests.__name__}.")
    _handlers[f"{subject}.{handler.__name__}"] = handler
    return handler


def find_handler(kind: str) -> Handler:
    """A subject is imported when it is first asked for, which keeps the start short."""
    subject = kind.partition(".")[0]
    module = f"{requests.__name__}.{subject}"
    if kind not in _handlers and subject.isalpha() and find_spec(module):
        import_module(module)
    if kind not in _handlers:
        raise MalformedError("unknown_request", f"unknown request {kind!r:.40}", type=kind)
    return _handlers[kind]


def all_handlers() -> dict[str, Handler]:
    from pkgutil import iter_modules  # for tools only

    for subject in iter_modules(requests.__path__):
        import_module(f"{requests.__name__}.{subject.name}")
    return dict(sorted(_handlers.items()))


def run_request(kind: str, params: Json, job: Job) -> Reporting[Json, Json]:
    handler = find_handler(kind)
    fields = dict(fields_of(handler))
    given = {"job": job} if fields.pop("job", None) else {}
    outcome: Json | Reporting[Json, Json] = handler(**read_fields(params, fields), **given)
    return (yield from outcome) if isinstance(outcome, Generator) else outcome
