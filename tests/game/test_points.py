import pytest

from gomoku.game.errors import IllegalMoveError, MalformedError
from gomoku.game.points import join_names, point_name, split_names, to_point
from gomoku.game.rules import MAX_SIZE, MIN_SIZE


@pytest.mark.parametrize(
    ("name", "point"), [("h8", (7, 7)), ("i9", (8, 6)), ("a1", (0, 14)), ("o15", (14, 0))]
)
def test_row_one_is_at_the_bottom_and_i_is_used(name, point):
    assert point_name(point, 15) == name
    for form in (name, name.upper(), f" {name} ", point, list(point)):
        assert to_point(form, 15) == point


@pytest.mark.parametrize("size", range(MIN_SIZE, MAX_SIZE + 1))
def test_every_point_survives_being_written_and_read(size):
    points = [(x, y) for x in range(size) for y in range(size)]
    for separator in ("", " ", ", ", "\n"):
        names = split_names(join_names(points, size, separator))
        assert [to_point(name, size) for name in names] == points


@pytest.mark.parametrize(
    "value",
    [
        "",
        "h",
        "8",
        "8h",
        "h100",
        "h-1",
        "h８",
        "\u212a8",
        None,
        7,
        (7,),
        (7, 7, 7),
        (7.0, 7),
        (True, 0),
    ],
)
def test_what_is_not_a_point_is_malformed(value):
    with pytest.raises(MalformedError) as refusal:
        to_point(value, 15)
    assert refusal.value.code == "bad_point"


@pytest.mark.parametrize("value", ["p1", "a0", "a16", (-1, 0), (0, 15), (2**64, 0)])
def test_a_point_off_the_board_is_illegal(value):
    with pytest.raises(IllegalMoveError) as refusal:
        to_point(value, 15)
    assert refusal.value.code == "off_board"


def test_splitting_drops_no_stray_character():
    assert split_names("h8?i9") == ["h8", "?", "i9"]
