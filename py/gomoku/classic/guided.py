"""Guided UCT: the same search, with the line heuristic saying where to look."""

from array import array
from math import sqrt
from random import Random
from typing import Self

from gomoku.classic.bandit import ucb
from gomoku.classic.position import WeightedPosition
from gomoku.classic.uct import Node


class GuidedNode(Node[WeightedPosition]):
    """Tries heavy points early and often, light ones late and seldom, worthless ones never."""

    __slots__ = ("heaviest", "interest")

    heaviest: float  # the greatest weight among this node's moves
    interest: float  # this move's weight, as a share of the greatest beside it

    def can_expand(self, state: WeightedPosition, rng: Random) -> bool:
        if self.untried is None:
            moves = state.moves()
            moves = [move for move in moves if state.weight(move)] or moves
            rng.shuffle(moves)
            self.untried = array("H", sorted(moves, key=state.weight))
            self.heaviest = state.weight(self.untried[-1]) if moves else 0
        if not self.untried:
            return False
        # The more visits a node has had, the lighter the moves it can afford to try.
        return self._interest(state, self.untried[-1]) * sqrt(self.visits) >= len(self.children)

    def expand(self, state: WeightedPosition, rng: Random) -> Self:
        assert self.untried
        child = type(self)(state.player, self.untried.pop())
        child.interest = self._interest(state, child.move)
        self.children.append(child)
        return child

    def select(self, c: float) -> Self:
        return max(self.children, key=lambda child: ucb(child, self.visits, c * child.interest))

    def _interest(self, state: WeightedPosition, move: int) -> float:
        return state.weight(move) / self.heaviest if self.heaviest else 1
