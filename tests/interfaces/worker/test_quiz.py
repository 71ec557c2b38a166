from math import log, sqrt

import numpy as np
import pytest

from asking import ask
from gomoku import GomokuError

SEEDS = [f"7/{number}" for number in range(25)]


@pytest.mark.parametrize("kind", ["bandit", "mcts"])
def test_the_pick_follows_from_the_numbers_shown(kind):
    mistakes = set()
    for seed in SEEDS:
        asked = ask("quiz.pick", kind=kind, seed=seed)
        assert "mark" not in asked
        assert sum(arm["visits"] for arm in asked["arms"]) == asked["total"]
        by_hand = [
            round(w / n, 2) + round(asked["c"] * sqrt(log(asked["total"]) / n), 2)
            for w, n in (arm.values() for arm in asked["arms"])
        ]
        marks = [ask("quiz.pick", kind=kind, seed=seed, guess=n)["mark"] for n in range(4)]
        right = [n for n, mark in enumerate(marks) if mark["mistake"] is None]
        assert right == [by_hand.index(max(by_hand))]
        mistakes |= {mark["mistake"] for mark in marks}
    assert mistakes == {None, "greedy", "curious", "lower"}


def test_a_nodes_value_and_the_wrong_side():
    for seed in SEEDS:
        shape = {"seed": seed, "depth": 3, "width": 2}
        asked = ask("quiz.value", **shape)
        below = np.reshape(asked["leaves"], (2, 2, 2)).max(axis=2)
        children = below[int(asked["node"])] if asked["node"] else below.min(axis=1)
        right, wrong = sorted(children.tolist(), reverse=not asked["node"])
        assert ask("quiz.value", **shape, guess=right)["mark"]["mistake"] is None
        assert ask("quiz.value", **shape, guess=wrong)["mark"]["mistake"] == "side"


def test_the_cut_leaves_of_two_levels():
    for seed in SEEDS:
        shape = {"seed": seed, "depth": 2, "width": 3}
        rows = np.reshape(ask("quiz.cuts", **shape)["leaves"], (3, 3))
        cut = [
            3 * row + i
            for row in (1, 2)
            for i in (1, 2)
            if rows[row, :i].min() <= rows[:row].min(axis=1).max()
        ]
        assert ask("quiz.cuts", **shape, guess=cut)["mark"] == {"answer": cut, "mistake": None}
        missed = ask("quiz.cuts", **shape, guess=[])["mark"]["mistake"]
        assert (missed["leaf"], missed["cut"], missed["node"]) == (cut[0], True, str(cut[0] // 3))
        assert missed["window"][0] >= missed["window"][1]


def test_the_lessons_in_self_play_resume_from_their_weights():
    first = ask("zero.train", seed=3, number=1)
    trained = ask("zero.look", seed=3, moves=["c3"], weights=first["weights"])
    assert trained != ask("zero.look", seed=3, moves=["c3"])
    assert (len(trained["priors"]), sum(trained["priors"].values())) == (35, pytest.approx(1))
    three = ["a1", "f6", "b1", "f4", "c1", "d6"]
    won = ask("zero.reply", seed=3, moves=[*three, "d1"], weights=first["weights"])
    assert (won["over"], sorted(won["four"]), won["value"]) == (True, ["a1", "b1", "c1", "d1"], 1)
    for bad in ({"moves": ["c3", "c3"]}, {"moves": ["g7"]}, {"moves": [], "weights": "AAAA"}):
        with pytest.raises(GomokuError):
            ask("zero.look", seed=3, **bad)
