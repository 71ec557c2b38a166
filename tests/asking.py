"""Asks the worker's handlers as the page does, and checks each reply against its declared type."""

import json

from devtools.request_types import replies_of
from gomoku.game.steps import finish
from gomoku.interfaces.worker.handlers import Job, find_handler, run_request
from gomoku.interfaces.worker.params import read_value


def ask(kind, /, **params):
    return finish(start(kind, Job(), **params))


def start(kind, job, /, **params):
    """The request's steps: progress, None or seconds to wait, and at the end its result."""
    progress, result = replies_of(find_handler(kind))
    steps = run_request(kind, _as_sent(params), job)
    try:
        while True:
            step = next(steps)
            yield _checked(step, progress) if isinstance(step, dict) else step
    except StopIteration as end:
        return _checked(end.value, result)
    finally:
        steps.close()


def _as_sent(data):
    return json.loads(json.dumps(data, allow_nan=False))


def _checked(reply, kind):
    reply = _as_sent(reply)
    try:
        read_value(reply, kind, "the reply")
    except ValueError as error:
        raise AssertionError(f"not a {kind}: {error}") from None
    return reply
