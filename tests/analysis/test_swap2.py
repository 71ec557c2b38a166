import pytest

from gomoku.analysis.swap2 import swap2_steps
from gomoku.engine.search import Limits
from gomoku.engine.solver import finish
from gomoku.game.errors import MalformedError
from gomoku.game.game import Game

SMALL = Limits(nodes=600)


def decide(game, seed=1):
    return finish(swap2_steps(game, SMALL, seed))


@pytest.mark.parametrize(("size", "rule"), [(5, "freestyle"), (15, "standard"), (22, "renju")])
def test_it_opens_with_three_legal_stones(size, rule):
    choice = decide(Game(size=size, rule=rule))
    assert not choice.swap
    assert len(Game(choice.stones, size=size, rule=rule).moves) == 3


def test_openings_vary_and_a_seed_repeats_one():
    first, again, another = (decide(Game(size=9), seed) for seed in (1, 1, 2))
    assert first == again != another


@pytest.mark.parametrize("moves", ["h8a1h9", "h8a1h9a15i9"])
def test_it_takes_black_when_white_is_in_the_corners(moves):
    choice = decide(Game(moves))
    assert (choice.swap, choice.stones) == (True, ())


@pytest.mark.parametrize("moves", ["a1h8o15", "a1h8o15h9a15"])
def test_it_takes_white_when_black_is_in_the_corners(moves):
    game = Game(moves)
    choice = decide(game)
    assert not choice.swap
    (stone,) = choice.stones
    assert stone in game.legal_moves()


def test_it_hands_an_even_choice_back(monkeypatch):
    monkeypatch.setattr("gomoku.analysis.swap2._EVEN", 1)
    game = Game("h8h9h10")
    choice = decide(game)
    assert not choice.swap
    assert len(Game([*game.moves, *choice.stones]).moves) == 5


def test_other_stone_counts_are_refused():
    with pytest.raises(MalformedError, match="0, 3 or 5"):
        decide(Game("h8h9"))
