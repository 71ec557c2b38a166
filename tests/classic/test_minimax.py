from functools import partial
from math import ceil, inf, log
from random import Random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gomoku.classic.contest import random_opening
from gomoku.classic.leaves import heuristic_value
from gomoku.classic.minimax import alphabeta, average, finish, follow_averages, minimax
from gomoku.classic.position import NarrowPosition
from gomoku.classic.trees import GREED_TREE, PRUNING_TREE, TreeState, best_first, random_tree
from gomoku.game.game import Game
from gomoku.game.rules import Rule


def solve(algorithm, tree):
    return finish(algorithm(TreeState(tree), 99, TreeState.result))


def test_the_worked_example_reads_seven_of_nine_leaves():
    assert solve(minimax, PRUNING_TREE) == (3, [0, 0], 9)
    assert solve(alphabeta, PRUNING_TREE) == (3, [0, 0], 7)


def test_the_worked_example_has_these_windows_and_leaves():
    state = TreeState(PRUNING_TREE)
    steps = [(list(state.path), step) for step in alphabeta(state, 2, TreeState.result)]

    def windows(path):
        return [(s.alpha, s.beta) for at, s in steps if at == path and s.kind == "update"]

    assert steps[0][1][2:] == (-inf, inf)
    assert windows([1]) == [(3, 2)]
    assert windows([2]) == [(3, 14), (3, 5), (3, 2)]
    assert [s.value for _, s in steps if s.kind == "leaf"] == [3, 12, 8, 2, 14, 5, 2]


def test_a_closed_window_cuts_even_when_its_ends_are_equal():
    assert solve(alphabeta, [[3], [3, 9]])[2] == 2


def test_the_best_average_ends_at_70_and_minimax_at_80():
    assert [average(TreeState(branch)) for branch in GREED_TREE] == [60, 40]
    a, b, c = follow_averages(TreeState(GREED_TREE))
    assert (a, GREED_TREE[a][b][c]) == (0, 70)
    value, line, _ = solve(minimax, GREED_TREE)
    assert (value, line[:2]) == (80, [1, 1])
    assert 90 in GREED_TREE[1][0]  # where the opponent does not go


@given(st.recursive(st.integers(-3, 3), lambda tree: st.lists(tree, min_size=1, max_size=4)))
def test_alphabeta_equals_minimax_on_ragged_trees_with_ties(tree):
    full, pruned = solve(minimax, tree), solve(alphabeta, tree)
    assert pruned[:2] == full[:2]
    assert pruned[2] <= full[2]


@pytest.mark.parametrize("rule", Rule)
@pytest.mark.parametrize("seed", range(3))
def test_alphabeta_equals_minimax_on_positions(rule, seed):
    rng = Random(seed)
    game = Game(random_opening(7, rng), size=7, rule=rule)
    for _ in range(4):
        game.play(rng.choice(game.legal_moves()))
    evaluate = partial(heuristic_value, player=1)
    value, _, leaves = finish(minimax(NarrowPosition(game, 7, False), 3, evaluate))
    for ordered in (False, True):
        pruned = finish(alphabeta(NarrowPosition(game, 7, ordered), 3, evaluate))
        assert pruned[0] == value
        assert pruned[2] < leaves


@pytest.mark.parametrize("b", [2, 3, 5])
@pytest.mark.parametrize("d", range(1, 6))
def test_perfect_order_reads_the_minimal_tree(b, d):
    tree = best_first(random_tree(b, d, Random(b * d)))
    assert solve(alphabeta, tree)[2] == b ** ceil(d / 2) + b ** (d // 2) - 1


def test_random_order_reads_about_the_three_quarters_power():
    """The power is the limit for deep trees, so compare two depths to cancel the constant."""
    rng = Random(1)
    shallow, deep = (
        mean(solve(alphabeta, random_tree(2, depth, rng))[2] for _ in range(25))
        for depth in (8, 12)
    )
    assert log(deep / shallow, 2**4) == pytest.approx(0.75, abs=0.07)
