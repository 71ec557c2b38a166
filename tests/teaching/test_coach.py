import random

import pytest

from asking import ask
from gomoku.game.describe import position_json
from gomoku.game.game import Game
from gomoku.game.rules import Rule
from gomoku.teaching.shapes import five_points, name_of, shapes_at
from referee import LINES, Referee

# White builds a three on the eighth row, and Black looks away.
LOOKS_AWAY = "a1g8c1h8a15i8o1"
# White has no three yet, but threatens to make two.
QUIET_THREAT = "h8i9a1j8o1h10g11k7l6i7h6i10i6i8i11j6"


@pytest.mark.parametrize("rule", Rule)
def test_shapes_agree_with_the_referee(rule):
    rng, named = random.Random(rule), set()
    for _ in range(25):
        points = rng.sample([(x, y) for x in range(9) for y in range(9)], 26)
        game = Game(size=9, rule=rule, black=points[:10], white=points[10:], first="white")
        referee = Referee(9, rule, game.stones)
        if game.is_over or referee.five_points("white"):
            continue
        for point in game.empty_points():
            shapes = shapes_at(game, point)
            named.add(name_of(shapes))
            assert five_points(game, point) == referee.fives_after(point, "white")
            threes = [line for line in LINES if not referee.fours(point, "white", line)]
            grown = {
                p for line in threes for p in referee.straight_four_points(point, "white", line)
            }
            assert {p for s in shapes if s.kind.endswith("three") for p in s.points} == grown
    assert named >= {"three", "broken_three", "four", "four_three", "double_three"}


def test_a_three_that_can_grow_only_on_forbidden_points_is_none():
    stones = {"black": "g8h8i8j9j10j11", "white": "e8j12"}
    assert name_of(shapes_at(Game(**stones), (7, 7))) == "three"
    assert name_of(shapes_at(Game(rule="renju", **stones), (7, 7))) is None


def remark(moves):
    return ask("coach.remark", position={"moves": moves})


def test_it_names_and_outlines_what_a_move_makes():
    found = remark("h8a1i8o1k8")
    assert found["made"] == {"name": "broken_three", "lines": [["h8", "i8", "k8"]]}
    assert found["loses"] is found["missed"] is None


def test_it_warns_of_an_overlooked_three():
    loss = remark(LOOKS_AWAY)["loses"]
    assert loss["shapes"] == {"name": "three", "lines": [["g8", "h8", "i8"]]}
    assert (loss["how"], loss["winner"], len(loss["line"])) == ("left", "white", 3)


def test_it_does_not_blame_a_move_in_a_game_that_was_lost():
    assert remark(LOOKS_AWAY + "j8k8")["loses"] is None


@pytest.mark.parametrize(("move", "missed"), [("m13", "open_four"), ("f8", None), ("j8", None)])
def test_it_sees_a_missed_win_on_sight(move, missed):
    found = remark("g8a1h8o1i8a15" + move)["missed"]
    assert (found and found["idea"]) == missed


def test_a_four_that_black_may_not_block_misses_nothing():
    stones = {"black": "d7e7f8f9j3", "white": "g6h5i4j5b12c12d12", "first": "white"}
    position = {"rule": "renju", "moves": "e8", **stones}
    assert ask("coach.remark", position=position)["missed"] is None
    assert ask("coach.remark", position=position | {"rule": "freestyle"})["missed"]


@pytest.mark.compiled
@pytest.mark.parametrize(
    ("moves", "code", "idea", "facing"),
    [
        (QUIET_THREAT, "defend", "double_three", None),
        (QUIET_THREAT + "h11j10j11f11", "win", "five", "three"),
        ("a1g8c1h8a15i8", "defend", "open_four", "three"),
        ("h8i9", "calm", None, None),
    ],
)
def test_the_outlook_puts_the_most_pressing_first(moves, code, idea, facing):
    found = ask("coach.outlook", position={"moves": moves})
    assert (found["code"], found["win"] and found["win"]["idea"]) == (code, idea)
    assert found["threats"]["name"] == facing


@pytest.mark.compiled
@pytest.mark.parametrize("rule", Rule)
def test_the_outlook_agrees_with_the_hint_and_the_referee(rule):
    rng, codes = random.Random(rule), set()
    for count in range(4, 13):
        points = rng.sample([(x, y) for x in range(1, 8) for y in range(1, 8)], 2 * count)
        game = Game(size=9, rule=rule, black=points[:count], white=points[count:])
        if game.is_over:
            continue
        position = position_json(game)
        found, hint = (ask(f"coach.{kind}", position=position) for kind in ("outlook", "hint"))
        codes.add(found["code"])
        assert found["win"] == hint["win"]
        assert found["code"] == {"win": "win", "build": "calm"}.get(hint["code"], "defend")
        can_make_five = bool(Referee(9, rule, game.stones).five_points("black"))
        assert can_make_five == (found["code"] == "win" and found["win"]["length"] == 1)
        assert found["code"] != "calm" or not found["threats"]["name"]
    assert len(codes) > 1


@pytest.mark.compiled
@pytest.mark.parametrize(
    ("moves", "code", "answers"),
    [
        ("g8a1h8o1i8a15", "win", {"f8", "j8"}),
        ("a1g8c1h8a15i8", "defend", {"f8", "j8"}),
        (LOOKS_AWAY + "j8", "lost", None),
        ("h8i9", "build", None),
    ],
)
def test_a_hint_has_an_idea_an_area_and_a_move(moves, code, answers):
    hint = ask("coach.hint", position={"moves": moves})
    assert hint["code"] == code
    assert hint["move"] in (answers or hint["area"])
    assert hint["move"] in hint["area"]
    assert len(hint["area"]) == 16


@pytest.mark.compiled
def test_the_moment_is_the_first_move_of_the_last_lost_stretch():
    # White lets the first three go by, and wins with the second.
    moves = LOOKS_AWAY + "c12" + "j8m3o15m4o8m5a8m6m7m2"
    mistake = ask("coach.moment", position={"moves": moves}, winner="white")["mistake"]
    assert (mistake["played"], mistake["win"]["idea"]) == ("a8", "open_four")
    assert mistake["exercise"]["solution"][0] in ("m2", "m6")


def test_a_resignation_in_an_open_game_has_no_moment():
    found = ask("coach.moment", position={"moves": "h8"}, winner="white")
    assert found == {"mistake": None, "loss": None}


@pytest.mark.compiled
@pytest.mark.parametrize(
    ("colour", "goal", "played"), [("black", "defend", "o1"), ("white", "win", "o15")]
)
def test_each_side_s_mistake_becomes_an_exercise_that_can_be_solved(colour, goal, played):
    position = {"moves": LOOKS_AWAY + "o15j8"}
    (mistake,) = ask("coach.mistakes", position=position, colour=colour)["mistakes"]
    exercise = mistake["exercise"]
    assert (exercise["goal"], mistake["played"]) == (goal, played)
    verdicts = [
        ask("exercises.answer", position=exercise["position"], goal=goal, move=move)["outcome"]
        for move in (exercise["solution"][0], played)
    ]
    assert verdicts == (["solved", "loses"] if goal == "defend" else ["right", "stopped"])
