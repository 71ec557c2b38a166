"""Parameters are checked against their annotations, from which the page's types also come."""

from typing import Literal, NotRequired, TypedDict

import pytest

from devtools.request_types import declarations
from gomoku.game.errors import GomokuError
from gomoku.game.rules import Colour
from gomoku.interfaces.worker.handlers import Job, Reporting
from gomoku.interfaces.worker.params import read
from gomoku.interfaces.worker.positions import GameIn, LimitsIn


class Seat(TypedDict):
    colour: Colour
    clock: float | None
    name: NotRequired[str]


def test_values_are_read_with_their_defaults():
    game = read({"x": {"moves": "h8", "rule": "renju", "white": "a1", "size": None}}, "x", GameIn)
    assert (game.size, game.rule, len(game.stones)) == (15, "renju", 2)
    assert read({"x": {"time": 1, "depth": 3}}, "x", LimitsIn | None).time == 1.0
    assert read({"x": None}, "x", int, 7) == 7
    (seat,) = read({"x": [{"colour": "white", "clock": None, "other": 1}]}, "x", list[Seat])
    assert seat == {"colour": "white", "clock": None}
    assert seat["colour"] is Colour.WHITE


@pytest.mark.parametrize(
    ("params", "kind", "name"),
    [
        ({}, int, "x"),
        ({"x": None}, GameIn, "x"),
        ({"x": True}, int, "x"),
        ({"x": "1"}, float | None, "x"),
        ({"x": [1, "2"]}, list[int], "x"),
        ({"x": {"a": 1}}, dict[str, str], "x"),
        ({"x": []}, Literal["a", "b"], "x"),
        ({"x": {"colour": "red", "clock": 1}}, Seat, "colour"),
        ({"x": {"colour": "black"}}, Seat, "clock"),
        ({"x": {"size": "15"}}, GameIn, "size"),
    ],
)
def test_a_parameter_of_the_wrong_type_is_named(params, kind, name):
    with pytest.raises(GomokuError) as caught:
        read(params, "x", kind)
    assert (caught.value.code, caught.value.details) == ("bad_request", {"name": name})


def test_the_page_s_types_follow_the_annotations():
    def sit(job: Job, limits: LimitsIn, tries: int = 1) -> Reporting[Seat, list[Seat]]: ...

    text = declarations({"table.sit": sit})["table.d.ts"].decode()
    assert "type Seat = { colour: Colour; clock: number | null; name?: string };" in text
    assert 'type Colour = "black" | "white";' in text
    assert "params: { limits: GivenLimits; tries?: number };" in text
    assert "progress: Seat;\n    result: Array<Seat>;" in text
