from itertools import islice
from math import log, pi, sqrt
from random import Random

import pytest

from gomoku.classic.bandit import Bandit, choose_arm, ucb
from gomoku.classic.contest import Score
from gomoku.classic.minimax import average
from gomoku.classic.monte_carlo import Tally, flat_monte_carlo, throw_darts
from gomoku.classic.position import Position
from gomoku.game.game import Game


def run(steps, count):
    assert len(list(islice(steps, count))) == count


def test_the_share_of_darts_tends_to_a_quarter_of_pi():
    hits = Tally()
    run(throw_darts(hits, Random(1)), 40_000)
    assert hits.rate == pytest.approx(pi / 4, abs=0.007)  # three standard errors


def test_flat_monte_carlo_tends_to_each_moves_exact_average():
    game = Game(size=5, black="a1b1c1 a3b3c3 e2 a4 d4 b5", white="a2b2c2 d2 b4c4 e4 a5 c5 e5")
    position = Position(game, seed=1)
    tallies = {move: Tally() for move in position.moves()}
    run(flat_monte_carlo(position, tallies), 300 * len(tallies))
    assert len({round(tally.rate, 1) for tally in tallies.values()}) > 1
    for move, tally in tallies.items():
        position.play(move)
        assert tally.visits == 300
        assert tally.rate == pytest.approx(average(position), abs=0.06)
        position.undo()


def test_ucb_adds_a_bonus_to_the_rate_not_to_the_count():
    assert ucb(Tally(3, 4), 10) == pytest.approx(0.75 + sqrt(2) * sqrt(log(10) / 4))
    assert choose_arm([Tally(40, 100), Tally(1, 2)], c=0) == 1


def test_ucb_tries_each_arm_once_and_then_its_regret_grows_ever_slower():
    bandit = Bandit([0.2, 0.8, 0.5], seed=1)
    pulls, regrets = [], []
    for _ in range(4000):
        pulls.append(choose_arm(bandit.arms))
        bandit.pull(pulls[-1])
        regrets.append(bandit.regret)
    assert pulls[:3] == [0, 1, 2]
    assert regrets[2] == pytest.approx(0.9)
    assert pulls.count(1) > 3600
    assert regrets[-1] - regrets[1999] < regrets[1999] / 2


@pytest.mark.parametrize(
    ("score", "expected"),
    [
        (Score(), (0, 1)),
        (Score(wins=10), (0.7225, 1)),
        (Score(wins=50, losses=50), (0.4038, 0.5962)),
        (Score(wins=7, draws=2, losses=1), (0.4902, 0.9433)),
    ],
)
def test_wilson_interval(score, expected):
    assert score.interval() == pytest.approx(expected, abs=1e-4)
