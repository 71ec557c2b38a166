"""Runs the worker's requests side by side, a short step at a time."""

import json
import traceback
from collections.abc import Callable, Iterable
from functools import partial
from time import perf_counter

from gomoku.game.errors import GomokuError
from gomoku.interfaces.worker.handlers import Job, Reporting, run_request
from gomoku.interfaces.worker.params import Json, bad_request, read


class _Request:
    def __init__(self, message: Json, tell: Callable[[Json], object]) -> None:
        self.message = message
        self.job = Job(tell=tell)
        self.steps = self.run()
        self.wakes = 0.0  # when it has something to do again; 0 puts it before those under way
        self.lacks = ""  # the part that it waits for

    def run(self) -> Reporting[Json, Json]:
        kind = read(self.message, "type", str)
        return (yield from run_request(kind, read(self.message, "params", dict, {}), self.job))


class Dispatcher:
    """Messages come in and go out as JSON text.

    `parts` are the libraries and data files that arrive only when needed. A request that fails for
    want of one waits while `fetch` gets it, until `part_arrived` or `part_failed` is called, and
    then starts again.
    """

    def __init__(
        self, send: Callable[[str], object], fetch: Callable[[str], object], parts: Iterable[str]
    ) -> None:
        self._send = send
        self._fetch = fetch
        self._absent = set(parts)
        self._fetching: set[str] = set()
        self._running: dict[int | str, _Request] = {}
        self._waiting: dict[int | str, _Request] = {}

    def receive(self, text: str) -> None:
        message = json.loads(text)
        key = message.get("id") if isinstance(message, dict) else None
        if not isinstance(key, int | str):
            self._fail(None, bad_request("id", "a request needs an id"))
        elif message.get("type") == "stop":
            if request := self._running.get(key) or self._waiting.get(key):
                request.job.stopped = True
                request.wakes = 0
        else:
            # A new request under an id in use replaces the old one.
            if request := self._running.pop(key, None) or self._waiting.pop(key, None):
                request.steps.close()
            if message.get("type") != "cancel":
                self._running[key] = _Request(message, partial(self._reply, key, "progress"))

    def step(self) -> float | None:
        """Advance the request whose turn it is. Returns the seconds until the next turn, if any."""
        key = min(self._running, key=lambda each: self._running[each].wakes, default=None)
        if key is not None and self._running[key].wakes <= perf_counter():
            self._advance(key, self._running.pop(key))
        if not self._running:
            return None
        return max(0.0, min(each.wakes for each in self._running.values()) - perf_counter())

    def part_arrived(self, part: str) -> None:
        self._absent.discard(part)
        for key, request in self._stop_waiting(part).items():
            request.steps = request.run()
            self._running[key] = request

    def part_failed(self, part: str, cause: str) -> None:
        message = f"{part} could not be loaded: {cause}"
        if part == "numpy":  # protocol 1 has a code of its own for it
            error = GomokuError("numpy_unavailable", message, cause=cause)
        else:
            error = GomokuError("part_unavailable", message, name=part, cause=cause)
        for key in self._stop_waiting(part):
            self._fail(key, error)

    def _stop_waiting(self, part: str) -> dict[int | str, _Request]:
        self._fetching.discard(part)
        keys = [key for key, request in self._waiting.items() if request.lacks == part]
        return {key: self._waiting.pop(key) for key in keys}

    def _advance(self, key: int | str, request: _Request) -> None:
        try:
            try:
                progress = next(request.steps)
            except StopIteration as finished:
                self._reply(key, "result", finished.value)
            else:
                request.wakes = perf_counter()
                if isinstance(progress, int | float):
                    request.wakes += progress
                elif progress is not None:
                    self._reply(key, "progress", progress)
                self._running[key] = request
        except Exception as error:
            if part := self._lacking(error):
                self._wait(key, request, part)
            else:
                self._fail(key, error)

    def _lacking(self, error: Exception) -> str | None:
        if isinstance(error, ModuleNotFoundError) and error.name in self._absent:
            return error.name
        if isinstance(error, FileNotFoundError):
            return next((part for part in self._absent if str(error.filename).endswith(part)), None)
        return None

    def _wait(self, key: int | str, request: _Request, part: str) -> None:
        request.lacks = part
        self._waiting[key] = request
        if part not in self._fetching:
            self._fetching.add(part)
            self._fetch(part)

    def _fail(self, key: int | str | None, error: Exception) -> None:
        if not isinstance(error, GomokuError):
            traceback.print_exception(error)
            cause = f"{type(error).__name__}: {error}"
            error = GomokuError("internal", cause, cause=cause)
        data = {"code": error.code, "message": str(error), "details": error.details}
        self._reply(key, "error", data)

    def _reply(self, key: int | str | None, kind: str, data: Json) -> None:
        self._send(json.dumps({"id": key, "type": kind, "data": data}, allow_nan=False))
