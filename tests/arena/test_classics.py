from random import Random

from gomoku.arena.classics import pruning_table, round_robin, round_robin_table, speed_table
from gomoku.classic.contest import Score
from gomoku.engine.search import Limits
from gomoku.game.game import Game


def cells(table):
    return [[cell.strip() for cell in row.split("|")[1:-1]] for row in table.splitlines()[2:]]


def test_a_round_robin_credits_the_winner_with_either_colour():
    # With one node, flat Monte Carlo plays at random.
    scores = round_robin(["classic-flat", "classic-greedy"], 9, Limits(nodes=1), 1, Random(1))
    assert scores["classic-greedy"]["classic-flat"] == Score(wins=2)
    assert cells(round_robin_table(scores)) == [
        ["1. `classic-greedy`", "", "2", "2 of 2", "100% (34% to 100%)"],
        ["2. `classic-flat`", "0", "", "0 of 2", "0% (0% to 66%)"],
    ]


def test_the_pruning_table_has_the_minimal_tree_for_perfect_order():
    perfect, shuffled, *_ = cells(pruning_table([Game("c3d3c4", size=6)], Random(1)))
    assert perfect[2:] == ["10,000", "199", "0.57 (0.57 to 0.57)"]
    assert 199 < int(shuffled[3].replace(",", "")) < 10_000


def test_the_speed_table_counts_nodes_to_the_same_depth():
    game = Game(size=5, black="a1b1 c2d2 a3b3e3 c4d4 a5b5", white="c1d1 a2b2e2 c3d3 a4b4 c5d5")
    # Three moves and then, with two replies to each, at most nine nodes more.
    assert [8 <= int(row[2]) <= 12 for row in cells(speed_table([game]))] == [True, True]
