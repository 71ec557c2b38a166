import json

import pytest

from gomoku.game.errors import GomokuError
from gomoku.interfaces.worker import play
from gomoku.interfaces.worker.dispatch import Dispatcher
from gomoku.interfaces.worker.params import read, read_game, read_limits


class Worker:
    """A dispatcher with three small handlers, and a record of what it did."""

    def __init__(self):
        self.sent, self.closed, self.numpy_requests, self.has_numpy = [], 0, 0, False
        self.dispatcher = Dispatcher(lambda text: self.sent.append(json.loads(text)), self.fetch)

    def fetch(self):
        self.numpy_requests += 1

    def echo(self, params, job):
        return {"value": 1 / params["divisor"]} if "divisor" in params else params

    def count(self, params, job):
        count = 0
        try:
            while not job.stopped:
                count += 1
                yield {"count": count}
        finally:
            self.closed += 1
        return {"count": count}

    def with_numpy(self, params, job):
        if not self.has_numpy:
            raise ModuleNotFoundError("No module named 'numpy'", name="numpy")
        return {"stopped": job.stopped}

    def post(self, key, kind, **params):
        self.dispatcher.receive(json.dumps({"id": key, "type": kind, "params": params}))

    def run(self, steps=10):
        for _ in range(steps):
            self.dispatcher.step()
        replies, self.sent = self.sent, []
        return [(reply["id"], reply["type"], reply["data"]) for reply in replies]


@pytest.fixture
def worker(monkeypatch):
    worker = Worker()
    for name in ("echo", "count", "with_numpy"):
        monkeypatch.setitem(play.HANDLERS, name, getattr(worker, name))
    return worker


def test_a_quick_request_is_answered_during_a_long_one(worker):
    worker.post(1, "play.count")
    worker.post(2, "play.echo", word="five")
    assert worker.run(3) == [
        (1, "progress", {"count": 1}),
        (2, "result", {"word": "five"}),
        (1, "progress", {"count": 2}),
    ]


def test_stop_gets_the_result_so_far(worker):
    worker.post(1, "play.count")
    worker.run(2)
    worker.post(1, "stop")
    assert worker.run() == [(1, "result", {"count": 2})]
    assert not worker.dispatcher.step()


def test_cancel_closes_the_job_and_gets_no_reply(worker):
    worker.post(1, "play.count")
    worker.run(2)
    worker.post(1, "cancel")
    worker.post(7, "cancel")
    worker.post(7, "stop")
    assert (worker.run(), worker.closed) == ([], 1)


@pytest.mark.parametrize(
    ("message", "key", "code"),
    [
        ([], None, "bad_request"),
        ({"type": "play.echo"}, None, "bad_request"),
        ({"id": 1}, 1, "bad_request"),
        ({"id": 1, "type": "play.echo", "params": 5}, 1, "bad_request"),
        ({"id": "a", "type": "play.nothing"}, "a", "unknown_request"),
        ({"id": 1, "type": "dispatch.step"}, 1, "unknown_request"),
        ({"id": 1, "type": "play.echo", "params": {"divisor": 0}}, 1, "internal"),
        ({"id": 1, "type": "play.echo", "params": {"value": float("nan")}}, 1, "internal"),
    ],
)
def test_a_bad_request_gets_an_error_and_the_next_is_served(worker, message, key, code):
    worker.dispatcher.receive(json.dumps(message))
    worker.post(2, "play.echo")
    error, result = worker.run()
    assert (error[0], error[1], error[2]["code"]) == (key, "error", code)
    assert result == (2, "result", {})


def test_requests_wait_for_one_fetch_of_numpy(worker):
    for key in (1, 2, 3):
        worker.post(key, "play.with_numpy")
    assert (worker.run(), worker.numpy_requests) == ([], 1)
    worker.post(2, "stop")
    worker.post(3, "cancel")
    worker.has_numpy = True
    worker.dispatcher.numpy_arrived()
    assert worker.run() == [(1, "result", {"stopped": False}), (2, "result", {"stopped": True})]


def test_a_cancelled_request_does_not_cause_a_second_fetch(worker):
    worker.post(1, "play.with_numpy")
    worker.run()
    worker.post(1, "cancel")
    worker.post(2, "play.with_numpy")
    assert (worker.run(), worker.numpy_requests) == ([], 1)


def test_a_failed_fetch_of_numpy_is_reported_and_tried_again(worker):
    worker.post(1, "play.with_numpy")
    worker.run()
    worker.dispatcher.numpy_failed("offline")
    worker.post(2, "play.with_numpy")
    [(key, _, error)] = worker.run()
    assert (key, error["code"], worker.numpy_requests) == (1, "numpy_unavailable", 2)


def test_parameters_are_read_with_their_defaults():
    game = read_game({"moves": "h8", "rule": "renju", "white": "a1", "size": None})
    assert (game.size, game.rule, len(game.stones)) == (15, "renju", 2)
    assert read_limits({"time": 1, "depth": 3}).time == 1.0
    assert read_limits(None).nodes is None


@pytest.mark.parametrize(
    ("params", "kind"), [({}, int), ({"x": True}, int), ({"x": "1"}, float), (None, str)]
)
def test_a_parameter_of_the_wrong_type_is_named(params, kind):
    with pytest.raises(GomokuError) as caught:
        read(params, "x", kind)
    assert (caught.value.code, caught.value.details) == ("bad_request", {"name": "x"})
