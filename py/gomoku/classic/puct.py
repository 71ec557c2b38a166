"""PUCT, the search of AlphaZero: a network says where to look, and replaces the playout."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple, Protocol, Self

from gomoku.classic.monte_carlo import Tally
from gomoku.classic.state import share

PUCT_C = 1.5
MAX_EXPANDED = 20_000  # then the tree stops growing, but its leaves are still valued


class Advised(Protocol):
    """A game, changed in place, about which a network has an opinion."""

    @property
    def player(self) -> int: ...

    def play(self, move: int) -> None: ...

    def undo(self) -> None: ...

    def evaluate(self) -> tuple[float, dict[int, float]]:
        """Player 0's expected share, and a prior for each move. A finished game has no moves."""


class PriorNode(Tally):
    """A position in the tree. Its wins belong to `player`, who moved into it."""

    __slots__ = ("children", "move", "player", "prior")

    def __init__(self, player: int, move: int = -1, prior: float = 1.0) -> None:
        super().__init__()
        self.player, self.move, self.prior = player, move, prior
        self.children: list[Self] = []

    def value(self, child: Self) -> float:
        """Until it has been tried, a move is taken to be as good as the position."""
        return child.rate if child.visits else 1 - self.rate

    def bonus(self, child: Self, c: float) -> float:
        return c * child.prior * sqrt(self.visits) / (1 + child.visits)

    def select(self, c: float) -> Self:
        return max(self.children, key=lambda child: self.value(child) + self.bonus(child, c))

    def ranked(self) -> list[Self]:
        """The children, most visited first. That one is the move to play."""
        return sorted(self.children, key=lambda n: (n.visits, n.wins, n.prior), reverse=True)

    def line(self) -> list[int]:
        """This node's move and the most visited play after it."""
        tried = [child for child in self.ranked()[:1] if child.visits]
        return [self.move, *(tried[0].line() if tried else [])]


class Step(NamedTuple):
    phase: str
    path: list[PriorNode]  # from the root
    result: float | None = None


def puct(state: Advised, root: PriorNode, c: float = PUCT_C) -> Iterator[Step]:
    while True:
        node, path = root, [root]
        # Select: follow the highest value + bonus to a leaf.
        while node.children:
            node = node.select(c)
            state.play(node.move)
            path.append(node)
            yield Step("select", path)
        # Evaluate: the network values the leaf, and gives its moves their priors.
        result, priors = state.evaluate()
        if root.visits < MAX_EXPANDED:
            node.children = [PriorNode(state.player, *each) for each in priors.items()]
        yield Step("evaluate", path, result)
        # Back up: credit each node for the player who moved into it.
        for node in path:
            node.add(share(result, node.player))
        for _ in path[1:]:
            state.undo()
        yield Step("backup", path, result)
