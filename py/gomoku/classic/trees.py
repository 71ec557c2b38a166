"""Games small enough to draw: nested lists whose leaves are what player 0 gets."""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias

from gomoku.classic.state import random_game

Tree: TypeAlias = "float | Sequence[Tree]"

# The worked example of alpha-beta: MAX at A chooses among MIN's B, C and D.
PRUNING_TREE: Tree = [[3, 12, 8], [2, 4, 6], [14, 5, 2]]

# Win rates in per cent. The first branch averages 60 but is worth 70; the second averages 40
# and is worth 80.
GREED_TREE: Tree = [[[70, 55, 40], [75, 65, 55]], [[90, 30, 15], [80, 15, 10]]]


class TreeState:
    """A walk down a tree. A move is the index of a child."""

    def __init__(self, tree: Tree, seed: int = 0) -> None:
        self.path: list[int] = []
        self._nodes = [tree]
        self._rng = Random(seed)

    @property
    def player(self) -> int:
        return len(self.path) % 2

    def moves(self) -> list[int]:
        node = self._nodes[-1]
        return list(range(len(node))) if isinstance(node, Sequence) else []

    def play(self, move: int) -> None:
        node = self._nodes[-1]
        assert isinstance(node, Sequence), "a leaf has no moves"
        self._nodes.append(node[move])
        self.path.append(move)

    def undo(self) -> None:
        self._nodes.pop()
        self.path.pop()

    def result(self) -> float:
        node = self._nodes[-1]
        assert not isinstance(node, Sequence), "only a leaf has a result"
        return node

    def playout(self) -> float:
        return random_game(self, self._rng)[0]


def grow(widths: Sequence[int], leaves: Sequence[float]) -> Tree:
    """The tree with these leaves, in which a node of the nth level has `widths[n]` children."""
    if not widths:
        return leaves[0]
    each = len(leaves) // widths[0]
    return [grow(widths[1:], leaves[at : at + each]) for at in range(0, len(leaves), each)]


def random_tree(branching: int, depth: int, rng: Random) -> Tree:
    if depth == 0:
        return rng.random()
    return [random_tree(branching, depth - 1, rng) for _ in range(branching)]


def best_first(tree: Tree, maximising: bool = True) -> Tree:
    """The same game with perfect move order: every node lists its best child first."""
    if not isinstance(tree, Sequence):
        return tree
    children = [best_first(child, not maximising) for child in tree]
    return sorted(children, key=_first_leaf, reverse=maximising)


def _first_leaf(tree: Tree) -> float:
    return _first_leaf(tree[0]) if isinstance(tree, Sequence) else tree
