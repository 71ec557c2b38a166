import numpy as np
import pytest

from gomoku.classic.zero import training
from gomoku.classic.zero.game import FourInARow
from gomoku.classic.zero.network import POINTS, Network, forward, gradient
from gomoku.game.steps import finish

NET = training.first_network(1)


def played(*moves):
    game = FourInARow(NET)
    for move in moves:
        game.play(move)
    return game


@pytest.mark.parametrize("row", [(0, 1, 2, 3), (5, 11, 17, 23), (14, 21, 28, 35), (3, 8, 13, 18)])
def test_four_in_a_row_wins(row):
    a, b, c, d = row
    game = played(a, 30, b, 32, c, 34)
    assert not game.is_over
    game.play(d)
    assert (sorted(game.four), game.evaluate()) == (list(row), (1, {}))
    game.undo()
    assert not game.is_over


def test_a_row_does_not_go_round_the_edge():
    assert not played(4, 30, 5, 32, 6, 34, 7).is_over


def test_the_priors_cover_the_empty_points():
    _, priors = played(0, 7).evaluate()
    assert set(priors) == set(range(POINTS)) - {0, 7}
    assert sum(priors.values()) == pytest.approx(1)


@pytest.mark.parametrize("part", Network._fields)
def test_the_gradient_is_the_slope_of_the_loss(part):
    boards = np.array([played(14, 15, 20).board(), played(0, 8).board()])
    visits, results = np.eye(POINTS)[[21, 9]], np.array([0.0, 1.0])
    net = Network(*(weights.astype(float) for weights in NET))
    way = np.random.default_rng(1).normal(size=getattr(net, part).shape)

    def loss(step):
        moved = net._replace(**{part: getattr(net, part) + step * way})
        return gradient(moved, boards, visits, results)[0]

    slope = (getattr(gradient(net, boards, visits, results)[1], part) * way).sum()
    assert (loss(1e-6) - loss(-1e-6)) / 2e-6 == pytest.approx(slope, rel=1e-3)


def test_a_round_depends_only_on_its_network_seed_and_number(monkeypatch):
    for name in ("GAMES", "TESTS", "LESSONS"):
        monkeypatch.setattr(training, name, 1)
    first, again, other = (finish(training.train_round(NET, 1, number)) for number in (1, 1, 2))
    assert np.array_equal(first.net.filters, again.net.filters)
    assert not np.array_equal(first.net.filters, other.net.filters)


def test_learning_moves_the_priors_to_the_visits_however_the_board_is_turned():
    example = training.Example(played(7, 35, 8, 30).board(), np.eye(POINTS)[9], 1.0)
    net, _ = finish(training.learn(NET, [example], np.random.default_rng(1)))
    turned = example.board.reshape(6, 6).T.reshape(1, POINTS)
    priors, values, _, _ = forward(net, turned)
    assert (priors.argmax(), values[0] > 0.9) == (19, True)
