import base64
import json
from collections.abc import Generator

import pytest

from gomoku.engine.solver import finish
from gomoku.game.errors import GomokuError
from gomoku.interfaces.worker.analyse import HANDLERS
from gomoku.interfaces.worker.dispatch import Job

THREE = {"black": "a1o1a15", "white": "g8h8i8"}
LIMITS = {"nodes": 3000}


def ask(name, **params):
    outcome = HANDLERS[name](params, Job())
    return json.loads(json.dumps(finish(outcome) if isinstance(outcome, Generator) else outcome))


def record_of(**source):
    return ask("read", **source)["records"][0]


def test_a_file_is_read_from_its_bytes():
    data = "(;GM[4]CA[GBK];B[hh]C[活三])".encode("gbk")
    assert record_of(base64=base64.b64encode(data).decode())["nodes"][1]["comment"] == "活三"


def test_a_node_s_position_keeps_the_set_up_and_the_side_to_move():
    position = {"size": 13, "rule": "renju", "moves": "c3", "black": "g7", "white": "h8"}
    position["first"] = "white"
    facts = ask("node", record=record_of(position=position))
    assert facts["position"] == position
    assert facts["stones"][-1] == {"point": "c3", "colour": "white", "number": 1}


def test_a_game_lost_by_a_foul_shows_the_stone_but_leaves_it_out_of_the_position():
    record = record_of(text="(;GM[4]RU[Renju]AB[gh][ih][hg][hi]PL[B];B[hh])")
    facts = ask("node", record=record)
    assert (facts["winner"], facts["stones"][-1]["point"]) == ("white", "h8")
    assert facts["position"]["moves"] == ""
    assert ask("node", record=record, node=0)["forbidden"]["h8"] == "double_three"


@pytest.mark.parametrize(
    ("name", "params", "code"),
    [
        ("read", {"base64": "*"}, "bad_request"),
        ("read", {"text": "h8 h8"}, "occupied"),
        ("write", {"records": [], "format": "sgf"}, "bad_request"),
        ("write", {"records": [3], "format": "sgf"}, "bad_tree"),
        (
            "node",
            {"record": {"size": 15, "rule": "renju", "nodes": [{}]}, "node": 1},
            "bad_request",
        ),
        ("explain", {"position": {}, "move": "z99"}, "off_board"),
        ("solve", {"position": {"black": "a1a2a3a4a5"}}, "game_over"),
        ("search", {"position": {}, "algorithm": "magic"}, "bad_algorithm"),
    ],
)
def test_bad_requests(name, params, code):
    with pytest.raises(GomokuError) as caught:
        ask(name, **params)
    assert caught.value.code == code


def test_a_win_and_its_defences():
    win = ask("solve", position={**THREE, "first": "white"}, limits=LIMITS)
    assert (win["status"], win["kind"], win["count"]) == ("win", "vcf", 2)
    defences = ask("defend", position=THREE, limits=LIMITS)
    assert (defences["status"], defences["count"]) == ("threat", 2)
    assert {"f8", "j8"} <= {*defences["moves"], *defences["undecided"]}


def test_an_endless_search_ends_when_stopped():
    job = Job()
    steps = HANDLERS["search"]({"position": {"moves": "h8"}}, job)
    next(steps)
    job.stopped = True
    assert finish(steps)["side"] == "white"


def test_a_cancelled_review_goes_on_where_it_was():
    params = {"record": record_of(text="h8i9h9h10"), "limits": {"nodes": 100}}
    steps = HANDLERS["review"](params, Job())
    halfway = next(step for step in steps if step and len(step["moves"]) == 2)
    steps.close()
    again = HANDLERS["review"](params, Job())
    assert next(again)["moves"] == halfway["moves"]
    assert len(finish(again)["moves"]) == 4
