"""Who acts, what they may do and how it ends, under each opening rule."""

import json
import random
from pathlib import Path

import pytest

from gomoku.game.clock import TimeControl
from gomoku.game.describe import describe_match, position_json
from gomoku.game.errors import GomokuError
from gomoku.game.game import Game
from gomoku.game.match import Match
from gomoku.game.opening_rules import OPENING_RULES
from gomoku.game.outcome import Outcome
from gomoku.game.points import point_name

TEN = " ".join(f"offer-{column}1" for column in "abcdefghij")


def match_of(opening_rule="free", actions="", rule="renju", **more):
    return Match(Game(rule=rule), opening_rule, actions.split(), **more)


def refusal(*arguments, **more):
    with pytest.raises(GomokuError) as caught:
        match_of(*arguments, **more)
    return caught.value


# A is the opener. The last letter is whoever makes the first ordinary move.
@pytest.mark.parametrize(
    ("opening_rule", "actions", "actors", "black"),
    [
        ("free", "", "A", "A"),
        ("pro", "h8 a1 k8", "ABAB", "A"),
        ("long-pro", "h8 h9 l8", "ABAB", "A"),
        ("swap", "a1 b2 c3 take-black", "AAABA", "B"),
        ("swap", "a1 b2 c3 take-white", "AAABB", "A"),
        ("swap2", "a1 b2 c3 take-black", "AAABA", "B"),
        ("swap2", "a1 b2 c3 place-two d4 e5 take-black", "AAABBBAB", "A"),
        ("swap2", "a1 b2 c3 place-two d4 e5 take-white", "AAABBBAA", "B"),
        ("rif", "h8 h9 j10 take-white a1 offer-b2 offer-c3 c3", "AAABBAABB", "A"),
        ("rif", "h8 h9 j10 take-black a1 offer-b2 offer-c3 b2", "AAABABBAA", "B"),
        ("yamaguchi", "h8 i9 f6 declare-1 take-black a2 offer-b2 b2", "AAAABABAA", "B"),
        (
            "soosyrv-8",
            "h8 i9 f6 take-black a2 declare-2 take-white offer-b2 offer-c3 c3",
            "AAABAABAABB",
            "A",
        ),
        (
            "taraguchi-10",
            "h8 take-black i9 take-white j10 take-white k11 take-white l12 take-black",
            "ABABABBABAB",
            "A",
        ),
        (
            "taraguchi-10",
            f"h8 take-white i9 take-black j10 take-white k5 offer-ten {TEN} c1",
            "ABBAABBA" + "A" * 10 + "BB",
            "A",
        ),
    ],
)
def test_the_order_of_each_opening(opening_rule, actions, actors, black):
    match = match_of(opening_rule, actions)
    turns = [*(deed.turn for deed in match.history), match.turn]
    assert "".join("AB"[turn.seat] for turn in turns) == actors
    assert [turn.kind == "move" for turn in turns] == [False] * len(match.history) + [True]
    assert match.colour_of("AB".index(black)) == "black"
    assert match.game.moves == Game([a for a in actions.split() if "-" not in a]).moves


@pytest.mark.parametrize(
    ("opening_rule", "actions", "code"),
    [
        ("pro", "h9", "outside_area"),
        ("pro", "h8 h9 j10", "inside_area"),
        ("long-pro", "h8 h9 k8", "inside_area"),
        ("rif", "h8 h10", "outside_area"),
        ("rif", "h8 h9 k8", "outside_area"),
        ("rif", "h8 h9 h10 a1", "bad_action"),
        ("rif", "h8 h9 h10 place-two", "bad_action"),
        ("rif", "h8 h9 h10 take-white pass", "bad_action"),
        ("rif", "h8 h9 h10 take-white h7 a1", "bad_action"),
        ("rif", "h8 h9 h10 take-white h7 offer-h7", "occupied"),
        ("rif", "h8 h9 h10 take-white h7 offer-g7 offer-g7", "symmetric_offer"),
        ("rif", "h8 h9 h10 take-white h7 offer-g7 offer-i7", "symmetric_offer"),
        ("rif", "h8 i9 j10 take-white g7 offer-h9 offer-i8", "symmetric_offer"),
        ("rif", "h8 h9 h10 take-white g8 offer-g7 offer-i7 a1", "not_offered"),
        ("soosyrv-8", "h8 h9 h10 take-white h7 declare-9", "bad_action"),
        ("taraguchi-10", "h8 take-white h9 take-black h10 take-white h12", "outside_area"),
        ("free", "offer-h8", "bad_action"),
        ("free", "h8 h9 pass", "bad_action"),
        ("free", "h8 accept-draw", "bad_action"),
        ("free", "h8 time-out", "bad_action"),
        ("free", "h8 white-offers-draw h9", "bad_action"),
        ("free", "h8 white-offers-draw decline-draw white-offers-draw", "bad_action"),
        ("free", "h8 black-resigns h9", "game_over"),
        ("free", "h8 z9", "off_board"),
    ],
)
def test_the_last_action_is_refused(opening_rule, actions, code):
    error = refusal(opening_rule, actions)
    assert (error.code, error.details["index"]) == (code, len(actions.split()) - 1)


def test_a_start_that_does_not_suit_the_opening_rule():
    assert refusal("swap3").code == "bad_opening_rule"
    for start, code in (Game("h8"), "opening_needs_empty"), (Game(size=7), "opening_needs_size"):
        with pytest.raises(GomokuError) as caught:
            Match(start, "long-pro")
        assert caught.value.code == code


@pytest.mark.parametrize("opening_rule", OPENING_RULES)
def test_exactly_the_listed_actions_are_taken(opening_rule):
    rng = random.Random(opening_rule)
    for size in (OPENING_RULES[opening_rule].min_size, 10):
        names = [point_name(point, size) for point in Game(size=size).empty_points()]
        words = ["take-black", "place-two", "offer-ten", "declare-2", "pass", "black-offers-draw"]
        match = Match(Game(size=size, rule="renju"), opening_rule)
        while match.in_opening:
            listed = {*match.turn_actions(), *match.side_actions()}
            for action in [*names, *(f"offer-{name}" for name in names), *words]:
                if action in listed:
                    assert match.after(action).actions[-1] == action
                else:
                    with pytest.raises(GomokuError):
                        match.act(action)
            match.act(rng.choice(match.turn_actions()))
        again = Match(match.start, opening_rule, match.actions)
        assert describe_match(again) == describe_match(match)


@pytest.mark.parametrize(
    ("actions", "outcome"),
    [
        ("a1 b1 a2 b2 a3 b3 a4 b4 a5", Outcome("black", "five")),
        ("h8 black-resigns", Outcome("white", "resignation")),
        ("h8 black-offers-draw accept-draw", Outcome(None, "agreement")),
        ("h8 black-offers-draw decline-draw h9", None),
        ("h8 h9 h10 pass pass", Outcome(None, "passes")),
        ("h8 h9 h10 pass black-offers-draw decline-draw pass", Outcome(None, "passes")),
        ("h8 h9 h10 pass a1 pass", None),
    ],
)
def test_outcomes(actions, outcome):
    assert match_of(actions=actions).outcome() == outcome


def test_a_pass_is_renjus_alone_and_hands_over_the_move():
    view = describe_match(match_of(actions="h8 h9 h10 pass a1"))
    assert view["stones"][-1] == {"point": "a1", "colour": "black", "number": 5}
    assert (view["turn"]["seat"], view["turn"]["stone"], view["turn"]["number"]) == (1, "white", 6)
    assert refusal(actions="h8 h9 h10 pass", rule="standard").code == "bad_action"


def test_black_with_only_forbidden_points_has_lost():
    rows = ["XXX.XX", "OOXXOO", "XXOOXX", "OOXXOO", "XXOOXX", "OOXXOO"]
    black, white = (
        [(x, y) for y, row in enumerate(rows) for x in range(6) if row[x] == mark] for mark in "XO"
    )
    game = Game(size=6, rule="renju", black=black, white=white)
    assert game.outcome() == Match(game).outcome() == Outcome("white", "trapped")
    assert (game.is_over, game.winner) == (True, "white")
    assert not game.as_setup("white").is_over
    game.play("d6", allow_foul=True)  # as a record may have it
    assert game.outcome() == Outcome("white", "foul")
    assert position_json(game)["moves"] == ""


def test_a_turn_of_several_stones_earns_one_increment():
    clock = TimeControl(60, 5)
    match = match_of("swap", "h8 h9 h10 take-white a1", clock=clock, times=[1, 2, 3, 10, 20])
    assert (match.time_left(0), match.time_left(1)) == (59, 35)


def test_offering_a_draw_does_not_stop_ones_clock():
    actions = "h8 white-offers-draw decline-draw"
    match = match_of(actions=actions, clock=TimeControl(60, 5), times=[1, 2, 30])
    assert (match.time_left(0), match.time_left(1)) == (64, 28)


@pytest.mark.parametrize(("action", "seconds"), [("h9", 61), ("time-out", 0)])
def test_a_flag_falls(action, seconds):
    match = match_of(actions=f"h8 {action}", clock=TimeControl(60, 5), times=[1, seconds])
    assert (match.outcome(), match.time_left(1)) == (Outcome("black", "time"), 0)
    assert match.actions == ("h8", "time-out")


@pytest.mark.parametrize(
    ("done", "undone", "humans", "stops"),
    [
        ("h8 h9 h10 take-black", "a1 a2 a3", [0], (2, 6)),
        ("h8 h9 h10 take-black a1 a2", "a3", [0], (4, 7)),
        ("h8 h9 h10", "take-white a1 a2", [1], (None, 4)),
        ("h8 h9 h10 take-black a1 white-resigns", "", [0], (5, None)),
        ("h8 h9", "h10 h10", [], (1, 3)),
    ],
)
def test_undo_and_redo_rest_where_a_person_acts(done, undone, humans, stops):
    view = describe_match(match_of("swap2", done), undone.split(), humans)
    assert (view["undo"], view["redo"]) == stops


def test_the_view_of_an_offer():
    view = describe_match(match_of("rif", "h8 h9 h10 take-black h7 offer-g7"))
    turn = json.loads(json.dumps(view))["turn"]
    assert (turn["kind"], turn["seat"], turn["left"], turn["prefix"]) == ("offer", 1, 1, "offer-")
    assert len(turn["points"]) == 225 - 4 - 2
    assert (view["offered"], view["colours"]) == (["g7"], ["white", "black"])


def test_the_released_pages_games_keep_their_meaning():
    stored = json.loads((Path(__file__).parent.parent / "data" / "storage-v1.json").read_text())
    resigned, swapped = (
        Match(Game(**data["start"]), "swap2" if data["swap2"] else "free", data["actions"])
        for data in (stored[f"gomoku:game:{key}"]["data"] for key in "ab")
    )
    assert resigned.outcome() == Outcome("white", "resignation")
    assert (swapped.turn.seat, swapped.turn.colour) == (0, "white")


@pytest.mark.parametrize(
    ("stones", "first", "twin", "other"),
    [
        ("h8 h9 i8 take-white i9", "g8", "j8", "g9"),  # a mirror between two columns
        ("h8 i9 i8 take-white h9", "f7", "k7", "k8"),
        ("h8 i9 j9 take-white i8", "g7", "k10", "k7"),  # a half turn
        ("h8 h9 i9 take-white i8", "g8", "i10", "g9"),  # a diagonal
    ],
)
def test_offers_differ_under_every_symmetry_of_the_stones(stones, first, twin, other):
    match = match_of("rif", f"{stones} offer-{first}")
    assert f"offer-{twin}" not in match.turn_actions()
    with pytest.raises(GomokuError) as caught:
        match.act(f"offer-{twin}")
    assert (caught.value.code, caught.value.details["twin"]) == ("symmetric_offer", first)
    match.act(f"offer-{other}")
    stored = match_of("rif", f"{stones} offer-{first} offer-{twin} {twin}")
    assert point_name(stored.game.moves[-1], 15) == twin
