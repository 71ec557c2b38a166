import base64

import pytest

from asking import ask, start
from databases import renjunet
from gomoku.game.errors import GomokuError
from gomoku.interfaces.worker.handlers import Job


def record_of(**source):
    return ask("files.read", **source)["records"][0]


def test_a_file_is_read_from_its_bytes():
    data = "(;GM[4]CA[GBK];B[hh]C[活三])".encode("gbk")
    assert record_of(base64=base64.b64encode(data).decode())["nodes"][1]["comment"] == "活三"


@pytest.mark.parametrize(
    ("name", "params", "code"),
    [
        ("files.read", {"base64": "*"}, "bad_request"),
        ("files.read", {"text": "h8 h8"}, "occupied"),
        ("files.write", {"records": [], "format": "sgf"}, "bad_request"),
        ("files.write", {"records": [{}], "format": "sgf"}, "bad_tree"),
    ],
)
def test_bad_requests(name, params, code):
    with pytest.raises(GomokuError) as caught:
        ask(name, **params)
    assert caught.value.code == code


def test_reading_reports_progress_and_can_be_stopped(monkeypatch):
    monkeypatch.setattr("gomoku.interfaces.worker.transfer._TURN_SECONDS", 0)
    shares = [step["done"] for step in start("files.read", Job(), text="(;B[hh])" * 20)]
    assert shares == sorted(shares)
    assert shares[0] < 0.1 < 0.9 < shares[-1] <= 1
    job = Job()
    steps = start("files.read", job, text="(;B[hh])" * 20)
    next(steps)
    job.stopped = True
    with pytest.raises(GomokuError, match="stopped"):
        next(steps)


def test_a_large_database_is_listed_and_a_small_one_sent():
    small = ask("files.read", text=renjunet())
    assert (len(small["records"]), small["catalogue"]) == (5, None)
    large = ask("files.read", text=renjunet(20))
    assert (len(large["records"]), large["catalogue"]["games"]) == (1, 120)
    name = large["catalogue"]["id"]
    found = ask("files.find", catalogue=name, words="d10", offset=1, limit=2)
    assert (found["total"], [game["number"] for game in found["games"]]) == (20, [8, 14])
    (picked,) = ask("files.pick", catalogue=name, number=8)["records"]
    assert picked["nodes"][0]["properties"]["PB"] == ["Wei Na"]
    ask("files.read", text=renjunet(21))
    with pytest.raises(GomokuError, match="not open"):
        ask("files.pick", catalogue=name, number=8)
