"""The open part of a proof: positions, and a guess at the work that each still needs.

The attacker follows the move whose proof looks smallest. Of the defender's replies the hardest
comes first, so that a bad attack is given up early. Work is counted in stones tried.
"""

import math
from dataclasses import dataclass, field

from gomoku.engine import constants as k

FAILS = math.inf

COVER = 60_000  # about what it takes to go through the replies to one quiet move
EASY_SCORE, DOUBLING = 900, 110  # below this score, the proof doubles with every so many points
UNSEEN_REPLY = 40_000
SURPRISE = 0.6  # how far a move's being harder than it looked holds for the untried ones too
LOYALTY = 1.3  # another move must look so many times cheaper to take over
LOOK, LOOK_AGAIN, MOST_EFFORT = 6000, 6, 5  # look harder if the proof is worth so many such looks


def guess(score: int) -> float:
    """The work of proving a move that the search gives this score."""
    if score >= k.PROVEN:
        return COVER * (1 - 8 / (8 + k.WIN - score))
    return COVER * (1 + 2 ** min((EASY_SCORE - score) / DOUBLING, 40))


@dataclass(eq=False)
class Node:
    key: bytes
    is_attack: bool
    effort: int = -1  # of its latest task, if it has had one
    cost: float = 0  # the work still needed: 0 once it is proved
    spent: int = 0  # on it and below it
    searched: int = 0  # positions, likewise
    guesses: dict[int, float] = field(default_factory=dict)  # by move, until that has a cost
    is_complete: bool = True
    plan: bytes = b""
    plies: int = 0
    choice: int | None = None  # the attacker's move
    children: dict[int, "Node"] | None = None  # made when the search first passes through
    is_busy: bool = False

    @property
    def is_seen(self) -> bool:
        return self.effort >= 0

    @property
    def is_proved(self) -> bool:
        return self.is_seen and self.cost == 0

    @property
    def wants_task(self) -> bool:
        if not self.is_seen:
            return True
        may_look = self.is_attack and self.effort < MOST_EFFORT
        return may_look and self.cost > LOOK_AGAIN * (LOOK << 2 * self.effort + 2)

    def refresh(self) -> None:
        """Work out the cost from the children's."""
        if self.children is None:
            return
        if not self.is_attack:
            distinct = set(self.children.values())
            self.cost = sum(node.cost if node.is_seen else UNSEEN_REPLY for node in distinct)
            return
        costs = self._move_costs(self.children)
        best = min(costs, key=costs.__getitem__, default=None)
        if best is None or costs[best] * LOYALTY < costs.get(self.choice or 0, FAILS):
            self.choice = best
        self.cost = costs.get(self.choice or 0, FAILS)
        if self.cost == FAILS and not self.is_complete and self.effort < MOST_EFFORT:
            self.cost = guess(-k.MAX_ESTIMATE)

    def next_moves(self) -> list[int]:
        """Where to go on, the most urgent first."""
        children = self.children or {}
        if self.is_attack:
            return [self.choice] if self.choice in children else []
        unseen = [move for move, node in children.items() if not node.is_seen]
        rest = [move for move, node in children.items() if node.cost]
        return unseen + sorted(rest, key=lambda move: -children[move].cost)

    def _move_costs(self, children: dict[int, "Node"]) -> dict[int, float]:
        ratios = [
            (node.cost + node.spent) / self.guesses[move]
            for move, node in children.items()
            if node.is_seen and node.cost != FAILS
        ]
        surprise = max(1, min(ratios, default=1)) ** SURPRISE
        return {
            move: node.cost if node.is_seen else self.guesses[move] * surprise
            for move, node in children.items()
        }
