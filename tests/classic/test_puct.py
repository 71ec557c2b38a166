from math import sqrt

import numpy as np
import pytest

import gomoku
from gomoku import Game, GomokuError
from gomoku.classic.network import NetworkPosition
from gomoku.classic.puct import PriorNode, puct

OPENING = Game("h8i9g9i7i8")
FORBIDDEN = Game(size=7, rule="renju", black="b4c4d5d6", white="a1g1")


def test_a_child_is_chosen_by_its_value_and_its_bonus():
    root = PriorNode(1)
    root.wins, root.visits = 4, 16
    known, promising = root.children = [PriorNode(0, 0, 0.1), PriorNode(0, 1, 0.9)]
    known.wins, known.visits = 12, 15
    assert (root.value(known), root.value(promising)) == (0.8, 0.75)
    assert root.bonus(known, 2) == pytest.approx(2 * 0.1 * sqrt(16) / 16)
    assert (root.select(0), root.select(2)) == (known, promising)


def test_every_visit_but_the_first_goes_to_a_child():
    position = NetworkPosition(OPENING)
    root = PriorNode(1 - position.player)
    for step in puct(position, root):
        if step.phase == "backup" and root.visits == 40:
            break
    assert position.path == []
    assert sum(child.visits for child in root.children) == 39
    assert sum(child.prior for child in root.children) == pytest.approx(1)


def test_it_stops_an_open_three_and_uses_its_own():
    three = "h8a1i8a15j8"
    assert gomoku.best_move(Game(three), algorithm="classic-puct", nodes=40) in [(6, 7), (10, 7)]
    report = gomoku.analyse(Game(three + "o1"), algorithm="classic-puct", nodes=40)
    assert report.move in [(6, 7), (10, 7)]
    assert report.win_rate > 0.9


@pytest.mark.parametrize(
    "game", [Game(), Game(size=5), OPENING, FORBIDDEN, Game("h8a1i8a2j8a3k8", rule="standard")]
)
def test_the_priors_sum_to_one_over_the_legal_points(game):
    win_rate, priors = gomoku.evaluate(game)
    assert 0 <= win_rate <= 1
    assert priors.shape == (game.size, game.size)
    assert priors.sum() == pytest.approx(1)
    assert not priors[~game.legal_mask().astype(bool)].any()


def test_priors_are_indexed_by_row_and_then_column():
    blocking = gomoku.evaluate(Game("b1a1c1a9d1o9e1"))
    assert np.argwhere(blocking.priors).tolist() == [[14, 5]]


def test_the_win_rate_is_for_the_side_to_move():
    stones = {"black": "h8i8h9i9", "white": "a1o1a15o15"}
    black, white = (gomoku.evaluate(Game(**stones, first=side)) for side in ("black", "white"))
    assert black.win_rate > 0.8 > 0.3 > white.win_rate


@pytest.mark.parametrize(
    ("game", "code"), [("h8", "bad_game"), (Game(black="a1b1c1d1e1"), "game_over")]
)
def test_what_has_no_next_move_is_refused(game, code):
    with pytest.raises(GomokuError) as caught:
        gomoku.evaluate(game)
    assert caught.value.code == code
