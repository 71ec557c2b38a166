import random

import pytest

from asking import ask
from gomoku.analysis.steps import after
from gomoku.teaching.collection import load_puzzle, offered
from gomoku.teaching.losses import tell_loss
from gomoku.teaching.shapes import name_of
from referee import LINES, Referee

pytestmark = pytest.mark.compiled


@pytest.mark.parametrize(
    ("black", "white", "how", "shape", "at"),
    [
        ("e8f8g8h8", "d8", "left", "four", None),
        ("f8g8i8", "a1", "left", "broken_three", None),
        ("e6f6g7g8", "f7h9e5e7", "allowed", "double_three", "g6"),
        ("e7f7g7h8h9", "d7d4e4f4f6", "allowed", "four_three", "h7"),
        ("d6e6f6g5g4g3", "c6g2d5e7h3f4", "allowed", "double_four", "g6"),
        ("d9e9f9g8g7h6i6", "c9g10c3d3e3i5h7", "forced", "four_three", "g6"),
    ],
)
def test_a_loss_is_told_by_the_shape_that_decides_it(black, white, how, shape, at):
    loss = ask("coach.loss", position={"black": black, "white": white})["loss"]
    assert (loss["how"], loss["shapes"]["name"], loss["winner"]) == (how, shape, "black")
    assert (loss["line"][loss["plies"] - 1] if loss["plies"] else None) == at


@pytest.mark.parametrize("moves", ["h8i9", "a1h8a2h9a3h10a4h11a5"])
def test_nothing_is_told_without_a_win_to_come(moves):
    assert ask("coach.loss", position={"moves": moves}) == {"loss": None}


def test_the_shape_is_on_the_referee_s_board_when_it_is_said_to_be():
    wins = [entry.id for entry in offered() if entry.theme != "defence"]
    told = set()
    for puzzle in map(load_puzzle, random.Random(1).sample(wins, 60)):
        loss, side = tell_loss(puzzle.game, puzzle.line), str(puzzle.game.to_move)
        name = name_of(loss.shapes)
        told |= {loss.how, name}
        assert (loss.how == "forbidden") == (puzzle.theme == "forbidden")
        game = after(puzzle.game, *loss.line[: max(loss.plies - 1, 0)])
        if loss.how == "left":
            assert all(game.stones[p] == side for shape in loss.shapes for p in shape.stones)
            continue
        referee, move = Referee(15, puzzle.rule, game.stones), loss.line[loss.plies - 1]
        fives = len(referee.fives_after(move, side))
        quiet = [line for line in LINES if not referee.fours(move, side, line)]
        threes = sum(bool(referee.straight_four_points(move, side, line)) for line in quiet)
        assert {
            "four": fives == 1,
            "four_three": fives == 1 and threes,
            "double_three": fives == 0 and threes > 1,
            "double_four": fives > 1,
            "open_four": fives > 1,
        }[name]
    assert told >= {"allowed", "forced", "forbidden", "four_three", "double_three"}
