"""The networks' kernels, and their files."""

import json
import random
from pathlib import Path

import pytest

from gomoku.engine import constants as k
from gomoku.engine.board.board import Board
from gomoku.engine.network.weights import Weights, load_weights
from gomoku.engine.search import Limits
from gomoku.engine.search.alphabeta_searcher import AlphaBeta
from gomoku.engine.search.root import Root
from gomoku.game.errors import MalformedError
from gomoku.game.game import Game
from gomoku.game.rules import Rule
from gomoku.game.symmetry import SYMMETRIES, transform
from positions import crowded_game

RELEASED = Path(__file__).parents[1] / "data" / "released"


def opinion(root, game):
    root.board.load(game)
    return root.estimate(), root.priors(10)


@pytest.mark.parametrize("rule", Rule)
def test_a_network_that_saw_other_positions_agrees_with_a_fresh_one(rule):
    weights = load_weights(rule)
    used = Root(Board(Game(size=9, rule=rule)), weights)
    for seed in range(6):
        game = crowded_game(seed, 9, rule, random.Random(seed).randint(0, 30))
        assert opinion(used, game) == opinion(Root(Board(game), weights), game)


def test_the_value_is_the_same_in_every_orientation():
    moves = Game("d9d8e10f9c11g7").moves
    root = Root(Board(Game()), load_weights(Rule.FREESTYLE))
    games = [Game([transform(p, symmetry, 15) for p in moves]) for symmetry in SYMMETRIES]
    (value,) = {opinion(root, game)[0] for game in games}
    assert 0 < abs(value) < k.MAX_ESTIMATE


@pytest.mark.parametrize("rule", Rule)
def test_shipped_weights_name_their_rule_and_survive_their_file(rule):
    weights = load_weights(rule)
    data = weights.to_bytes()
    assert json.loads(data.partition(b"\n")[0])["rule"] == weights.rule == rule
    assert Weights.from_bytes(data) == weights
    assert len(data) < 1_500_000


@pytest.mark.parametrize(("name", "value"), [("freestyle", 265), ("freestyle-2", 305)])
def test_weights_of_each_released_format_give_the_released_value(name, value):
    weights = Weights.from_bytes((RELEASED / f"{name}.weights").read_bytes())
    searcher = AlphaBeta(1, Weights.from_bytes(weights.to_bytes()))
    searcher.start(Game("d9d8e10f9"), Limits())
    assert searcher.score == value


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: b"not weights", "not a weights file"),
        (lambda data: data[:-9], "not a weights file"),
        (lambda data: data.replace(b'"format": 3', b'"format": 4'), "newer version"),
        (lambda data: data.replace(b'"mix_priors": [2', b'"mix_priors": [1'), "other shapes"),
    ],
)
def test_other_bytes_are_refused_with_the_cause(change, cause):
    with pytest.raises(MalformedError, match=cause):
        Weights.from_bytes(change(load_weights(Rule.RENJU).to_bytes()))
