from random import Random

import pytest

from gomoku.classic.heuristic import weight_map
from gomoku.classic.lines import EMPTY, MAXIMUM, LineWeights
from gomoku.classic.position import WeightedPosition
from gomoku.game.game import Game
from gomoku.game.points import to_point
from gomoku.game.rules import Rule


def weight(game, name, colour="white"):
    x, y = to_point(name, game.size)
    return weight_map(game, colour)[y, x]


@pytest.mark.parametrize(
    ("white", "black", "point", "expected"),
    [
        ("", "", "h8", 4),
        ("", "", "a1", 0.75),
        ("h8i8", "", "j8", 12),
        ("h8i8", "g8", "j8", 5.25),
        ("h8i8", "g8k8", "j8", 3),
        ("h8i8", "g8", "h8", 0),
        ("h8i8", "g8", "g8", 0),
        ("a1b1d1e1", "f1", "c1", MAXIMUM + 0.75),
    ],
)
def test_worked_weights_and_their_signs(white, black, point, expected):
    assert weight(Game(white=white, black=black), point) == expected
    assert weight(Game(white=black, black=white), point, "black") == -expected


@pytest.mark.parametrize(
    ("rule", "colour", "wins"),
    [
        ("freestyle", "black", True),
        ("standard", "black", False),
        ("standard", "white", False),
        ("renju", "black", False),
        ("renju", "white", True),
    ],
)
def test_six_weighs_the_maximum_only_where_it_wins(rule, colour, wins):
    game = Game(rule=rule, **{colour: "d8e8f8h8i8"})
    assert abs(weight(game, "g8", colour)) == (MAXIMUM if wins else 36) + 3


@pytest.mark.parametrize("rule", Rule)
@pytest.mark.parametrize("size", [5, 8, 22])
def test_weights_kept_through_play_and_undo_equal_the_whole_board_map(rule, size):
    rng = Random(size)
    game = Game(size=size, rule=rule)
    position = WeightedPosition(game)
    for _ in range(80):
        moves = position.moves()
        if position.path and (not moves or rng.random() < 0.25):
            position.undo()
            game.undo()
        else:
            position.play(rng.choice(moves))
            game.play(position.point(position.path[-1]))
        black, white = position.lines.weights
        assert (-weight_map(game, "black")).ravel().tolist() == black
        assert weight_map(game, "white").ravel().tolist() == white


def test_taking_a_stone_back_restores_a_long_run():
    lines = LineWeights(Game(white="a1b1c1"))
    before = [list(weights) for weights in lines.weights]
    lines.put(14 * 15 + 3, 0)
    assert lines.weights != before
    lines.put(14 * 15 + 3, EMPTY)
    assert lines.weights == before
