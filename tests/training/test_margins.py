import pytest

from gomoku.interfaces.cli.main import main
from gomoku.training.margins import LEAST_COST, REAL_COST, mistake_cases, rows, swap2_cases


def test_cases_are_grouped_by_their_first_figure():
    cases = [(0.01, 1), (0.5, 0), (0.03, 1), (0.02, 0)]
    assert rows(cases, (0.03, 0.1, 0.2)) == [(2, [0.015, 0.5]), (1, [0.03, 1]), (1, [0.5, 0])]


@pytest.mark.compiled
def test_a_swap2_opening_is_played_out_both_ways():
    [(lead, taking, placing)] = swap2_cases(2000, "1")
    assert 0 <= lead < 0.5
    assert {taking, placing} <= {0, 0.5, 1}


@pytest.mark.compiled
def test_a_longer_search_confirms_the_largest_mistakes():
    cases = [case for seed in "123" for case in mistake_cases(500, seed)]
    assert min(cases)[0] >= LEAST_COST
    assert max(cases)[1] >= REAL_COST


def test_bad_counts_are_refused(capsys):
    assert main(["margins", "swap2", "--games", "0"]) == 2
    assert "games" in capsys.readouterr().err
