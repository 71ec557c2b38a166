"""Monte Carlo tree search with UCT: a bandit at every node of a growing tree."""

from array import array
from collections.abc import Iterator
from random import Random
from typing import Generic, NamedTuple, Self, TypeVar

from gomoku.classic.bandit import DEFAULT_C, ucb
from gomoku.classic.monte_carlo import Tally
from gomoku.classic.state import State, share

S = TypeVar("S", bound=State)

MAX_NODES = 100_000  # then the tree stops growing, but the playouts go on


class Node(Tally, Generic[S]):
    """A position in the tree. Its wins belong to `player`, who moved into it."""

    __slots__ = ("children", "move", "player", "untried")

    def __init__(self, player: int, move: int = -1) -> None:
        super().__init__()
        self.player = player
        self.move = move
        self.children: list[Self] = []
        self.untried: array[int] | None = None  # listed late: most nodes stay leaves

    def can_expand(self, state: S, rng: Random) -> bool:
        if self.untried is None:
            self.untried = array("H", state.moves())
        return len(self.untried) > 0

    def expand(self, state: S, rng: Random) -> Self:
        assert self.untried
        move = self.untried.pop(rng.randrange(len(self.untried)))
        self.children.append(type(self)(state.player, move))
        return self.children[-1]

    def select(self, c: float) -> Self:
        return max(self.children, key=lambda child: ucb(child, self.visits, c))

    def ranked(self) -> list[Self]:
        """The children, most visited first. That one is the move to play."""
        return sorted(self.children, key=lambda child: (child.visits, child.wins), reverse=True)

    def line(self) -> list[int]:
        """This node's move and the most visited play after it."""
        node, moves = self, [self.move]
        while node.children:
            node = max(node.children, key=lambda child: (child.visits, child.wins))
            moves.append(node.move)
        return moves


class Step(NamedTuple, Generic[S]):
    phase: str
    path: list[Node[S]]  # from the root


def uct(state: S, root: Node[S], rng: Random, c: float = DEFAULT_C) -> Iterator[Step[S]]:
    room = MAX_NODES
    while True:
        node, path = root, [root]
        # Select: follow the highest UCB until a move is untried.
        while node.children and not (room and node.can_expand(state, rng)):
            node = node.select(c)
            state.play(node.move)
            path.append(node)
            yield Step("select", path)
        # Expand: give that move a node.
        if room and node.can_expand(state, rng):
            node = node.expand(state, rng)
            state.play(node.move)
            path.append(node)
            room -= 1
            yield Step("expand", path)
        # Simulate: play at random to the end.
        result = state.playout()
        yield Step("simulate", path)
        # Back up: credit each node for the player who moved into it.
        for node in path:
            node.add(share(result, node.player))
        for _ in path[1:]:
            state.undo()
        yield Step("backup", path)
