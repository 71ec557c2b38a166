import random

import pytest

from gomoku.arena.match.statistics import Sprt, elo, expected_score, score_interval


def random_pair(generator, score, lopsided=0.3):
    """Black's edge helps the first engine in one game as much as it hurts in the other."""
    edge = generator.uniform(0, lopsided)
    return [float(generator.random() < score + shift) for shift in (edge, -edge)]


def test_elo_matches_the_rating_table():
    assert elo(0.5) == 0
    assert elo(0.75) == pytest.approx(190.85, abs=0.01)
    assert expected_score(-400) == pytest.approx(1 / 11)
    assert elo(0) is elo(1) is None


def test_the_interval_holds_the_true_score_95_times_in_100():
    generator = random.Random(1)
    intervals = [
        score_interval([random_pair(generator, 0.6) for _ in range(50)]) for _ in range(1000)
    ]
    assert 930 <= sum(low <= 0.6 <= high for low, high in intervals) <= 975


@pytest.mark.parametrize("pair", [[1, 1], [0, 0], [1, 0], [0.5, 0.5], [1]])
def test_a_few_equal_results_are_not_certainty(pair):
    low, high = score_interval([pair] * 3)
    assert 0 <= low <= sum(pair) / len(pair) <= high <= 1
    assert high - low > 0.3


@pytest.mark.parametrize(("gap", "right"), [(0, "H0"), (80, "H1")])
def test_sprt_errs_about_5_times_in_100(gap, right):
    generator, test, wrong = random.Random(2), Sprt(0, 80), 0
    for _ in range(300):
        pairs = []
        while not (verdict := test.verdict(pairs)):
            pairs.append(random_pair(generator, expected_score(gap)))
        wrong += verdict != right
    assert 3 <= wrong <= 21


def test_sprt_waits_for_the_second_game_of_a_pair():
    assert Sprt(0, 50).log_likelihood_ratio([[1]] * 100) == 0
