"""Runs the worker's requests side by side, a short step at a time.

A request of type "play.search" goes to `HANDLERS["search"]` in the module `play`. A handler takes
`(params, job)`. It returns its result, or is a generator that yields at least every 20 ms (a dict
is sent as progress) and then returns it.
"""

import json
import traceback
from collections.abc import Callable, Generator
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from gomoku.game.errors import GomokuError, MalformedError
from gomoku.interfaces.worker.params import read

Json = dict[str, Any]
Steps = Generator[Json | None, None, Json]
Handler = Callable[[Json, "Job"], Json | Steps]

_AREAS = ("play", "analyse", "learn")


@dataclass
class Job:
    """What a handler knows of its request while it runs."""

    stopped: bool = False  # wrap up and return the best so far


class _Request:
    def __init__(self, message: Json) -> None:
        self.message = message
        self.job = Job()
        self.steps = self.run()

    def run(self) -> Steps:
        handler = _find_handler(read(self.message, "type", str))
        params: Json = read(self.message, "params", dict, {})
        outcome = handler(params, self.job)
        return (yield from outcome) if isinstance(outcome, Generator) else outcome


class Dispatcher:
    """Messages come in and go out as JSON text.

    `fetch_numpy` is called when a request needs numpy before it is there. The request then waits
    until the caller answers with `numpy_arrived` or `numpy_failed`.
    """

    def __init__(self, send: Callable[[str], object], fetch_numpy: Callable[[], object]) -> None:
        self._send = send
        self._fetch_numpy = fetch_numpy
        self._running: dict[int | str, _Request] = {}
        self._waiting: dict[int | str, _Request] = {}
        self._has_numpy = self._fetching_numpy = False

    def receive(self, text: str) -> None:
        message = json.loads(text)
        key = message.get("id") if isinstance(message, dict) else None
        if not isinstance(key, int | str):
            self._fail(None, MalformedError("bad_request", "a request needs an id", name="id"))
        elif message.get("type") == "stop":
            if request := self._running.get(key) or self._waiting.get(key):
                request.job.stopped = True
        else:
            # A new request under an id in use replaces the old one.
            if request := self._running.pop(key, None) or self._waiting.pop(key, None):
                request.steps.close()
            if message.get("type") != "cancel":
                self._running[key] = _Request(message)

    def step(self) -> bool:
        """Advance the request whose turn it is. False when there is no more to do for now."""
        if self._running:
            key = next(iter(self._running))
            self._advance(key, self._running.pop(key))
        return bool(self._running)

    def numpy_arrived(self) -> None:
        self._has_numpy = True
        for request in self._waiting.values():
            request.steps = request.run()
        self._running |= self._waiting
        self._waiting.clear()

    def numpy_failed(self, cause: str) -> None:
        self._fetching_numpy = False
        for key in self._waiting:
            message = f"numpy could not be loaded: {cause}"
            self._fail(key, GomokuError("numpy_unavailable", message, cause=cause))
        self._waiting.clear()

    def _advance(self, key: int | str, request: _Request) -> None:
        try:
            try:
                progress = next(request.steps)
            except StopIteration as finished:
                self._reply(key, "result", finished.value)
            else:
                if progress is not None:
                    self._reply(key, "progress", progress)
                self._running[key] = request
        except Exception as error:
            lacks_numpy = isinstance(error, ModuleNotFoundError) and error.name == "numpy"
            if lacks_numpy and not self._has_numpy:
                self._waiting[key] = request
                if not self._fetching_numpy:
                    self._fetching_numpy = True
                    self._fetch_numpy()
            else:
                self._fail(key, error)

    def _fail(self, key: int | str | None, error: Exception) -> None:
        if not isinstance(error, GomokuError):
            traceback.print_exception(error)
            cause = f"{type(error).__name__}: {error}"
            error = GomokuError("internal", cause, cause=cause)
        data = {"code": error.code, "message": str(error), "details": error.details}
        self._reply(key, "error", data)

    def _reply(self, key: int | str | None, kind: str, data: Json) -> None:
        self._send(json.dumps({"id": key, "type": kind, "data": data}, allow_nan=False))


def _find_handler(kind: str) -> Handler:
    area, _, name = kind.partition(".")
    handlers: dict[str, Handler] = {}
    if area in _AREAS:
        handlers = import_module(f"gomoku.interfaces.worker.{area}").HANDLERS
    if name not in handlers:
        raise MalformedError("unknown_request", f"unknown request {kind!r:.40}", type=kind)
    return handlers[name]
