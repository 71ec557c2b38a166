import pytest

from asking import ask

SIX = "a8a1b8c1c8e1e8g1f8i1d8"


def ruling(**position):
    return ask("play.position", position=position)


def test_a_position_comes_back_tidy():
    reply = ruling(moves="H8, I9", black="A1 b2", first="white")
    assert reply["position"] == {
        "size": 15,
        "rule": "freestyle",
        "moves": "h8i9",
        "black": "a1b2",
        "white": "",
        "first": "white",
    }
    assert (reply["to_move"], reply["over"]) == ("white", False)


def test_six_in_a_row_under_each_rule():
    won = ruling(moves=SIX)
    assert (won["winner"], len(won["winning_line"]), won["overline"]) == ("black", 6, [])
    idle = ruling(moves=SIX, rule="standard")
    assert (idle["over"], len(idle["overline"])) == (False, 6)
    assert ruling(moves=SIX.removesuffix("d8"), rule="renju")["forbidden"] == {"d8": "overline"}


def test_the_idle_six_is_still_explained_after_the_reply():
    assert ruling(moves=SIX + "o1", rule="standard")["overline"]
    assert not ruling(moves=SIX + "o1o15", rule="standard")["overline"]


def test_black_loses_when_only_forbidden_points_are_left():
    rows = ["XXX.XX", "OOXXOO", "XXOOXX", "OOXXOO", "XXOOXX", "OOXXOO"]
    stones = {"X": "", "O": "", ".": ""}
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            stones[mark] += f"{'abcdef'[x]}{6 - y}"
    position = {"size": 6, "rule": "renju", "black": stones["X"], "white": stones["O"]}
    assert ruling(**position)["winner"] == "white"
    assert not ruling(**position, first="white")["over"]


@pytest.mark.parametrize(
    ("moves", "kind", "points"),
    [
        ("h8", None, []),
        ("h8a1i8a3j8", "open_four", ["g8", "k8"]),
        ("h8g8i8a3j8a5k8", "five", ["l8"]),
    ],
)
def test_only_the_most_urgent_threat_is_named(moves, kind, points):
    assert ask("position.threats", position={"moves": moves}) == {"kind": kind, "points": points}


def test_the_heat_map_is_for_the_side_to_move():
    weights = ask("position.heat", position={"white": "h8i8", "first": "white"})["weights"]
    assert weights[7][9] == 12
