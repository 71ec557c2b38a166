"""Questions on the classics, made from a seed and marked by the algorithms themselves."""

from itertools import count
from math import prod
from random import Random
from typing import Literal, NamedTuple

from gomoku.classic.bandit import Bandit, choose_arm, ucb
from gomoku.classic.minimax import Step, alphabeta, finish, minimax
from gomoku.classic.monte_carlo import Tally
from gomoku.classic.trees import TreeState, grow
from gomoku.classic.uct import Node, uct

C = 1.4
ARMS = 4
CLEAR_LEAD = 0.03  # so that working to two decimals finds the answer


class Pick(NamedTuple):
    """Which of these is next?"""

    arms: list[Tally]
    total: int
    answer: int

    @property
    def bounds(self) -> list[float]:
        return [ucb(arm, self.total, C) for arm in self.arms]

    def mistake(self, guess: int) -> Literal["greedy", "curious", "lower"] | None:
        """The way of thinking that leads to a wrong guess."""
        if guess == self.answer:
            return None
        if self.arms[guess].rate == max(arm.rate for arm in self.arms):
            return "greedy"
        rarest = min(arm.visits for arm in self.arms)
        return "curious" if self.arms[guess].visits == rarest else "lower"


def next_arm(rng: Random) -> Pick:
    while True:
        bandit = Bandit([rng.uniform(0.2, 0.8) for _ in range(ARMS)], rng.getrandbits(32))
        pulls = [*range(ARMS), *rng.choices(range(ARMS), k=rng.randint(8, 24))]
        for arm in pulls:
            bandit.pull(arm)
        if _is_clear(pick := Pick(bandit.arms, len(pulls), choose_arm(bandit.arms, C))):
            return pick


def next_child(rng: Random) -> Pick:
    """At the root of a real search of a random game."""
    while True:
        widths = [ARMS, 3, 3, 2]
        state = TreeState(grow(widths, rng.choices((0, 1), k=prod(widths))), rng.getrandbits(32))
        root: Node[TreeState] = Node(1)
        rounds = rng.randint(10, 30)
        next(_ for _ in uct(state, root, rng, C) if root.visits == rounds)
        answer = root.children.index(root.select(C))
        if _is_clear(pick := Pick(list(root.children), root.visits, answer)):
            return pick


def _is_clear(pick: Pick) -> bool:
    *_, second, first = sorted(pick.bounds)
    return first - second >= CLEAR_LEAD


def random_leaves(widths: list[int], rng: Random) -> list[int]:
    return rng.sample(range(1, 100), prod(widths))


def child_values(widths: list[int], leaves: list[int], path: list[int]) -> tuple[int, list[int]]:
    """A node's minimax value, and those of its children."""

    def value(moves: list[int]) -> int:
        state = TreeState(grow(widths, leaves))
        for move in moves:
            state.play(move)
        return round(finish(minimax(state, len(widths), TreeState.result, not state.player))[0])

    return value(path), [value([*path, child]) for child in range(widths[len(path)])]


class Fate(NamedTuple):
    """What alpha-beta does with a leaf, and the node whose window decides it."""

    cut: bool
    path: list[int]
    step: Step


def fates(widths: list[int], leaves: list[int]) -> list[Fate]:
    """For each leaf, from the left."""
    state = TreeState(grow(widths, leaves))
    found: list[Fate] = []
    for step in alphabeta(state, len(widths), TreeState.result):
        if step.kind == "leaf":
            found.append(Fate(False, state.path[:-1], step))
        elif step.kind == "cut":
            # What is left of the node's leaves, which end at a multiple of their number.
            left = -len(found) % prod(widths[len(state.path) :])
            found += [Fate(True, list(state.path), step)] * left
    return found


def leaves_with_a_cut(widths: list[int], rng: Random) -> list[int]:
    """A tree of one level has none."""
    tries = (random_leaves(widths, rng) for _ in count())
    return next(
        leaves
        for leaves in tries
        if len(widths) == 1 or any(fate.cut for fate in fates(widths, leaves))
    )
