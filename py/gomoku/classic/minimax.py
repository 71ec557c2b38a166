"""Minimax, alpha-beta, and the averages that they improve on.

`evaluate` values a leaf for the maximising side. While a step is being looked at, `state` stands
at the node that the step is about.
"""

from collections.abc import Callable, Generator
from math import inf
from typing import NamedTuple, TypeVar

from gomoku.classic.state import State

S = TypeVar("S", bound=State)


class Step(NamedTuple):
    kind: str  # "enter", "leaf", "update" or "cut"
    value: float
    alpha: float = -inf
    beta: float = inf


Search = Generator[Step, None, tuple[float, list[int]]]  # ends with the value and the best line


def minimax(
    state: S, depth: int, evaluate: Callable[[S], float], maximising: bool = True
) -> Search:
    moves = state.moves() if depth else []
    if not moves:
        value = evaluate(state)
        yield Step("leaf", value)
        return value, []
    best, line = -inf if maximising else inf, []
    yield Step("enter", best)
    for move in moves:
        state.play(move)
        value, rest = yield from minimax(state, depth - 1, evaluate, not maximising)
        state.undo()
        if value > best if maximising else value < best:
            best, line = value, [move, *rest]
        yield Step("update", best)
    return best, line


def alphabeta(
    state: S,
    depth: int,
    evaluate: Callable[[S], float],
    maximising: bool = True,
    alpha: float = -inf,  # what MAX can already get elsewhere
    beta: float = inf,  # what MIN can already get elsewhere
) -> Search:
    moves = state.moves() if depth else []
    if not moves:
        value = evaluate(state)
        yield Step("leaf", value, alpha, beta)
        return value, []
    best, line = -inf if maximising else inf, []
    yield Step("enter", best, alpha, beta)
    for move in moves:
        state.play(move)
        value, rest = yield from alphabeta(state, depth - 1, evaluate, not maximising, alpha, beta)
        state.undo()
        if maximising and value > best:
            best, line, alpha = value, [move, *rest], max(alpha, value)
        if not maximising and value < best:
            best, line, beta = value, [move, *rest], min(beta, value)
        yield Step("update", best, alpha, beta)
        if alpha >= beta:
            yield Step("cut", best, alpha, beta)
            break
    return best, line


def average(state: State) -> float:
    """The result to expect if both sides move at random: what flat Monte Carlo tends to."""
    values = []
    for move in state.moves():
        state.play(move)
        values.append(average(state))
        state.undo()
    return sum(values) / len(values) if values else state.result()


def follow_averages(state: State) -> list[int]:
    """The line in which each side takes the child with the best average for itself."""
    rates = {}
    for move in state.moves():
        state.play(move)
        rates[move] = average(state)
        state.undo()
    if not rates:
        return []
    move = (min if state.player else max)(rates, key=rates.__getitem__)
    state.play(move)
    rest = follow_averages(state)
    state.undo()
    return [move, *rest]


def finish(search: Search) -> tuple[float, list[int], int]:
    """Run a search to its end: the value, the best line and the number of leaves read."""
    leaves = 0
    while True:
        try:
            leaves += next(search).kind == "leaf"
        except StopIteration as end:
            value, line = end.value
            return value, line, leaves
