import json
from pathlib import Path

import pytest

from gomoku.interfaces.worker import dispatch, handlers
from gomoku.interfaces.worker.dispatch import Dispatcher
from gomoku.interfaces.worker.handlers import Job

PARTS = ("numpy", "data/renju.weights", "data/standard.weights")


class Worker:
    """A dispatcher with small handlers, and a record of what it did."""

    def __init__(self):
        self.sent, self.closed, self.fetched, self.has_numpy = [], 0, [], False
        self.dispatcher = Dispatcher(
            lambda text: self.sent.append(json.loads(text)), self.fetched.append, PARTS
        )

    def echo(self, word: str = "", divisor: float = 1):
        return {"word": word} if word else {"value": 1 / divisor}

    def nap(self, job: Job, seconds: float):
        yield seconds
        return {"stopped": job.stopped}

    def count(self, job: Job):
        count = 0
        try:
            while not job.stopped:
                count += 1
                yield {"count": count}
        finally:
            self.closed += 1
        return {"count": count}

    def with_numpy(self, job: Job):
        if not self.has_numpy:
            raise ModuleNotFoundError("No module named 'numpy'", name="numpy")
        return {"stopped": job.stopped}

    def size(self, path: str):
        return {"size": len(Path(path).read_bytes())}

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
    for name in ("echo", "nap", "count", "with_numpy", "size"):
        monkeypatch.setitem(handlers._handlers, f"test.{name}", getattr(worker, name))
    return worker


def test_a_quick_request_is_answered_during_a_long_one(worker):
    worker.post(1, "test.count")
    worker.post(2, "test.echo", word="five")
    assert worker.run(3) == [
        (1, "progress", {"count": 1}),
        (2, "result", {"word": "five"}),
        (1, "progress", {"count": 2}),
    ]


def test_new_requests_go_in_order_before_those_under_way_which_take_turns(worker):
    worker.post(1, "test.count")
    worker.post(2, "test.count")
    worker.run(2)
    worker.post(4, "test.echo")
    worker.post(3, "test.echo")
    assert [key for key, _, _ in worker.run(6)] == [4, 3, 1, 2, 1, 2]


def test_stop_gets_the_result_so_far(worker):
    worker.post(1, "test.count")
    worker.run(2)
    worker.post(1, "stop")
    assert worker.run() == [(1, "result", {"count": 2})]
    assert worker.dispatcher.step() is None


def test_cancel_closes_the_job_and_gets_no_reply(worker):
    worker.post(1, "test.count")
    worker.run(2)
    worker.post(1, "cancel")
    worker.post(7, "cancel")
    worker.post(7, "stop")
    assert (worker.run(), worker.closed) == ([], 1)


@pytest.mark.parametrize(
    ("message", "key", "code"),
    [
        ([], None, "bad_request"),
        ({"type": "test.echo"}, None, "bad_request"),
        ({"id": 1}, 1, "bad_request"),
        ({"id": 1, "type": "test.echo", "params": 5}, 1, "bad_request"),
        ({"id": "a", "type": "test.nothing"}, "a", "unknown_request"),
        ({"id": 1, "type": "dispatch.step"}, 1, "unknown_request"),
        ({"id": 1, "type": "test.echo", "params": {"divisor": 0}}, 1, "internal"),
        ({"id": 1, "type": "test.echo", "params": {"divisor": float("nan")}}, 1, "internal"),
    ],
)
def test_a_bad_request_gets_an_error_and_the_next_is_served(worker, message, key, code):
    worker.dispatcher.receive(json.dumps(message))
    worker.post(2, "test.echo")
    error, result = worker.run()
    assert (error[0], error[1], error[2]["code"]) == (key, "error", code)
    assert result == (2, "result", {"value": 1})


def test_requests_wait_for_one_fetch_of_numpy(worker):
    for key in (1, 2, 3):
        worker.post(key, "test.with_numpy")
    assert (worker.run(), worker.fetched) == ([], ["numpy"])
    worker.post(2, "stop")
    worker.post(3, "cancel")
    worker.has_numpy = True
    worker.dispatcher.part_arrived("numpy")
    assert worker.run() == [(1, "result", {"stopped": False}), (2, "result", {"stopped": True})]


def test_a_cancelled_request_does_not_cause_a_second_fetch(worker):
    worker.post(1, "test.with_numpy")
    worker.run()
    worker.post(1, "cancel")
    worker.post(2, "test.with_numpy")
    assert (worker.run(), worker.fetched) == ([], ["numpy"])


def test_a_failed_fetch_of_numpy_is_reported_and_tried_again(worker):
    worker.post(1, "test.with_numpy")
    worker.run()
    worker.dispatcher.part_failed("numpy", "offline")
    worker.post(2, "test.with_numpy")
    [(key, _, error)] = worker.run()
    assert (key, error["code"], len(worker.fetched)) == (1, "numpy_unavailable", 2)


def test_each_request_waits_for_its_own_data_file(worker, tmp_path):
    for key, name in enumerate(["renju", "standard", "unknown"]):
        worker.post(key, "test.size", path=f"{tmp_path}/data/{name}.weights")
    assert [(key, error["code"]) for key, _, error in worker.run()] == [(2, "internal")]
    assert worker.fetched == ["data/renju.weights", "data/standard.weights"]
    (tmp_path / "data").mkdir()
    (tmp_path / "data/renju.weights").write_bytes(b"12345")
    worker.dispatcher.part_arrived("data/renju.weights")
    assert worker.run() == [(0, "result", {"size": 5})]
    worker.dispatcher.part_failed("data/standard.weights", "offline")
    assert [(key, error["code"]) for key, _, error in worker.run()] == [(1, "part_unavailable")]


def test_a_request_with_nothing_to_do_sleeps_until_its_time_or_a_stop(worker, monkeypatch):
    monkeypatch.setattr(dispatch, "perf_counter", lambda: 100)
    worker.post(1, "test.nap", seconds=2)
    worker.post(2, "test.nap", seconds=5)
    assert [worker.dispatcher.step() for _ in range(3)] == [0, 2, 2]
    worker.post(3, "test.echo", word="awake")
    assert worker.run() == [(3, "result", {"word": "awake"})]
    monkeypatch.setattr(dispatch, "perf_counter", lambda: 102)
    assert worker.run() == [(1, "result", {"stopped": False})]
    worker.post(2, "stop")
    assert worker.run() == [(2, "result", {"stopped": True})]


def test_the_requests_of_protocol_1_keep_their_names(worker):
    worker.post(1, "play.position", position={"moves": "h8", "size": None})
    worker.post(2, "play.search", position={"moves": "h8"}, limits={"nodes": 10}, seed=None)
    results = {key: data for key, kind, data in worker.run(1000) if kind == "result"}
    assert (results[1]["to_move"], results[2]["side"]) == ("white", "white")
