import sys

import pytest

from asking import ask, start
from gomoku import GomokuError
from gomoku.interfaces.worker.handlers import Job
from gomoku.players.bots.files import STARTERS

COUNTER = """print("loaded")
moves = ["c3", "b2", "a1"]
def choose(game):
    yield [(moves.pop(), 0.75, 3), ("e5", 0.5, 1)]
"""


def moving(code, game, told):
    job = Job(tell=lambda data: told.append(data["printed"]))
    return start("bots.move", job, code=code, game=game, position={}, limits={"time": 60})


def move(code, game):
    told = []
    steps = list(moving(code, game, told))
    return "".join(told), steps[-1]["report"]


def test_a_bot_keeps_its_variables_for_one_game():
    answers = [move(COUNTER, game) for game in (1, 1, 2)]
    assert [(printed, report["move"]) for printed, report in answers] == [
        ("loaded\n", "a1"),
        ("", "b2"),
        ("loaded\n", "a1"),
    ]
    assert (answers[0][1]["win_rate"], answers[0][1]["visits"]) == (0.75, 4)


def test_what_was_printed_arrives_before_the_error():
    told = []
    with pytest.raises(GomokuError) as caught:
        list(moving("def choose(game):\n    print('so far')\n    import nothing_such", 1, told))
    assert "".join(told) == "so far\n"
    assert (caught.value.code, caught.value.details["line"]) == ("bot_failed", 3)


def test_missing_numpy_is_left_to_the_dispatcher(monkeypatch):
    monkeypatch.setitem(sys.modules, "numpy", None)
    with pytest.raises(ModuleNotFoundError):
        move("def choose(game):\n    game.planes()", 1)


def test_every_starter_is_handed_out_and_no_other_file():
    assert all("def choose" in ask("bots.starter", name=name)["code"] for name in STARTERS)
    with pytest.raises(GomokuError):
        ask("bots.starter", name="../bot")


@pytest.mark.parametrize(
    "data",
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", b"PK\x03\x04\x14\0\0\0\x08\0", bytes(range(256))],
)
def test_a_binary_file_is_not_opened_as_code(data):
    with pytest.raises(GomokuError) as caught:
        ask("bots.read", data=list(data))
    assert caught.value.code == "bot_not_text"
