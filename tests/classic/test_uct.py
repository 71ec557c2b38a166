from random import Random

import pytest

from gomoku.classic import uct as uct_module
from gomoku.classic.guided import GuidedNode
from gomoku.classic.minimax import finish, minimax
from gomoku.classic.position import Position, WeightedPosition
from gomoku.classic.state import share
from gomoku.classic.trees import TreeState
from gomoku.classic.uct import Node, uct
from gomoku.game.game import Game


def grow(state, playouts, node_type=Node):
    root = node_type(1 - state.player)
    for step in uct(state, root, Random(1)):
        if step.phase == "backup" and root.visits == playouts:
            return root
    raise AssertionError("the search never ends by itself")


def test_after_h8_the_root_has_224_children():
    position = Position(Game("h8"))
    position.playout = lambda: 0.5  # the count does not depend on them, and they take the time
    root = grow(position, 230)
    assert len({child.move for child in root.children}) == len(root.children) == 224
    assert position.path == []


def test_the_phases_come_in_order():
    search = uct(TreeState([[1, 0]]), Node(1), Random(1))
    phases = [next(search).phase for _ in range(7)]
    assert phases == ["expand", "simulate", "backup", "select", "expand", "simulate", "backup"]


@pytest.mark.parametrize(("result", "rates"), [(1, (1, 0)), (0, (0, 1)), (0.5, (0.5, 0.5))])
def test_wins_belong_to_the_player_who_moved_into_the_node(result, rates):
    (first,) = grow(TreeState([[result]]), 10).children
    assert (first.rate, first.children[0].rate) == rates


def test_the_move_played_is_the_most_visited_not_the_best_rated():
    root = grow(TreeState([1, 1]), 2)
    lucky, tested = root.children
    tested.wins, tested.visits = 6, 10
    assert root.ranked() == [tested, lucky]


def solved_positions(count):
    """Small endgames in which exactly one move is best, and it does not win at once."""
    rng = Random(7)
    while count:
        game = Game(size=6)
        while len(game.stones) < 30 and not game.is_over:
            game.play(rng.choice(game.legal_moves()))
        position, values = Position(game), {}
        side = position.player
        for move in position.moves():
            position.play(move)
            search = minimax(position, 9, lambda end, side=side: share(end.result(), side), False)
            values[move] = 2 if position.winner is not None else finish(search)[0]
            position.undo()
        best = [move for move, value in values.items() if value == max(values.values())]
        if len(best) == 1 and values[best[0]] < 2:
            count -= 1
            yield game, best[0]


def test_uct_finds_the_minimax_move_on_solved_positions():
    for game, best in solved_positions(5):
        assert grow(Position(game), 600).ranked()[0].move == best


def test_a_full_tree_stops_growing_but_keeps_counting(monkeypatch):
    monkeypatch.setattr(uct_module, "MAX_NODES", 3)
    root = grow(TreeState([[1, 0], [0, 1]]), 50)
    assert sum(1 + len(child.children) for child in root.children) == 3
    assert sum(child.visits for child in root.children) == 50


def test_guided_uct_tries_heavy_points_often_and_light_ones_seldom():
    position = WeightedPosition(Game(size=7, black="c4d4", white="a1"), seed=1)
    root = grow(position, 150, GuidedNode)
    heaviest = max(map(position.weight, position.moves()))
    assert position.weight(root.children[0].move) == heaviest
    assert len(root.children) < len(position.moves()) / 3


def test_guided_uct_never_tries_a_worthless_point():
    game = Game(size=5, black="c1 a3 c3 b4 d4 e3 b5 e1", white="b1 a2 b2 c2 b3 c4 e4 d5 d3")
    position = WeightedPosition(game)
    worthless = {move for move in position.moves() if position.weight(move) == 0}
    root, tried = GuidedNode(1), set()
    root.visits = 10**15  # enough to afford any move that is worth anything
    while root.can_expand(position, position.rng):
        tried.add(root.expand(position, position.rng).move)
    assert worthless
    assert tried == set(position.moves()) - worthless
