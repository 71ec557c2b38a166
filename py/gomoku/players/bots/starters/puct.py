"""PUCT, the search of AlphaZero: the engine's network gives the priors and values the leaves."""

from collections.abc import Iterator
from math import sqrt

import numpy as np

import gomoku
from gomoku import Game

C = 1.5  # higher trusts the priors for longer
WIDTH = 12  # moves kept in each position

Point = tuple[int, int]


class Node:
    def __init__(self, prior: float) -> None:
        self.prior = prior
        self.wins, self.visits = 0.0, 0  # the wins are those of the side that moved into it
        self.children: dict[Point, Node] = {}

    def score(self, move: Point) -> float:
        child = self.children[move]
        value = child.wins / child.visits if child.visits else 1 - self.wins / self.visits
        return value + C * child.prior * sqrt(self.visits) / (1 + child.visits)


def expand(node: Node, game: Game) -> float:
    """Give a leaf its children. Returns the win rate of the side that moved into it."""
    if game.is_over:
        return 0.5 if game.winner is None else 1.0
    win_rate, priors = gomoku.evaluate(game)
    for index in np.argsort(-priors, axis=None)[:WIDTH]:
        y, x = divmod(int(index), game.size)
        if priors[y, x] > 0:
            node.children[x, y] = Node(float(priors[y, x]))
    return 1 - win_rate


def grow(root: Node, game: Game) -> None:
    path = [node := root]
    while node.children:  # select
        game.play(move := max(node.children, key=node.score))
        path.append(node := node.children[move])
    value = expand(node, game)  # evaluate
    for node in reversed(path):  # back up
        node.visits += 1
        node.wins += value
        value = 1 - value


def choose(game: Game) -> Iterator[list[tuple[Point, float, int]]]:
    root = Node(1.0)
    while True:  # it is stopped when its time is up
        grow(root, game.copy())
        rated = [(m, n.wins / n.visits, n.visits) for m, n in root.children.items() if n.visits]
        yield sorted(rated, key=lambda candidate: (-candidate[2], -candidate[1]))
