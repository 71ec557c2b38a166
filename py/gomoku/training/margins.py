"""The evidence for two thresholds on the win rate.

`swap2` plays each opening out twice: after taking the better colour, and after placing two stones.
`mistakes` reviews a level's games, and asks a longer search what each doubted move really cost.
"""

import random
from bisect import bisect
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import NamedTuple

from gomoku.analysis.forcing import Line
from gomoku.analysis.readings import Question, Want, read_steps
from gomoku.analysis.review import Review
from gomoku.engine.search import Limits
from gomoku.game.game import Game
from gomoku.game.match import Match
from gomoku.game.rules import Rule
from gomoku.game.steps import finish
from gomoku.players.algorithms import create_searcher
from gomoku.players.balance import fair_opening
from gomoku.players.decisions import Budget
from gomoku.players.player import SearchingPlayer

SIZE = 15
DRAW_AFTER = 110  # stones
MOVE_NODES = 3000
CHOOSER = 1  # the seat that answers Swap2's first three stones
REVIEWED = "level-6"  # it errs often, but never overlooks a three
LONGER = 8  # times the review's budget
LEAST_COST, REAL_COST = 0.05, 0.1

Case = tuple[float, ...]  # what the engine saw, and then a figure for each column


def swap2_cases(nodes: int, seed: str) -> list[Case]:
    rng, player = random.Random(seed), SearchingPlayer(create_searcher())
    match = Match(Game(size=SIZE), "swap2")

    def budget(nodes: int) -> Budget:
        return Budget(Limits(nodes=nodes), rng.getrandbits(32))

    def score_after(action: str) -> float:
        played = match.after(action)
        while not (outcome := played.outcome()) and len(played.game.stones) < DRAW_AFTER:
            effort = budget(nodes if played.in_opening else MOVE_NODES)
            played = played.after(*finish(player.decide(played, effort)).actions)
        winner = outcome and outcome.winner
        return 0.5 if winner is None else float(winner is played.colour_of(CHOOSER))

    match = match.after(*finish(player.decide(match, budget(nodes))).actions)
    options = finish(player.decide(match, budget(nodes))).options
    rate, action = max((o.win_rate, o.actions[0]) for o in options if o.win_rate is not None)
    return [(rate - 0.5, score_after(action), score_after("place-two"))]


def mistake_cases(nodes: int, seed: str) -> list[Case]:
    rng, searcher, level = random.Random(seed), create_searcher(), create_searcher(REVIEWED)
    game, limits = fair_opening(rng, SIZE, Rule.FREESTYLE, searcher, nodes), Limits(nodes=nodes)
    while not game.is_over and len(game.stones) < DRAW_AFTER:
        game.play(level.search(game, Limits(), seed=rng.getrandbits(32)).move)
    review = Review(game)
    finish(review.steps(searcher, limits))

    def rate(number: int, without: Line = ()) -> float:
        question = Question(Want.BEST, number, without=without, effort=LONGER)
        return finish(read_steps(searcher, game, question, limits)).value.win_rate

    cases: list[Case] = []
    for move in review.moves:
        if move.cost >= LEAST_COST and not (move.before.proved or move.after.proved):
            cost = max(0, rate(move.number - 1, (move.move,)) - (1 - rate(move.number)))
            cases.append((move.cost, cost, cost >= REAL_COST))
    return cases


class Study(NamedTuple):
    cases: Callable[[int, str], list[Case]]
    edges: tuple[float, ...]  # between the table's rows
    headings: tuple[str, ...]


STUDIES = {
    "swap2": Study(swap2_cases, (0.03, 0.06, 0.1, 0.2), ("lead seen", "taking it", "placing two")),
    "mistakes": Study(
        mistake_cases,
        (0.1, 0.15, 0.2, 0.3),
        ("cost shown", "cost found", f"found {REAL_COST:.0%} or more"),
    ),
}


def rows(cases: Sequence[Case], edges: Sequence[float]) -> list[tuple[int, list[float]]]:
    """The number of cases between each two edges, and the mean of each of their figures."""
    groups = [[c for c in cases if bisect(edges, c[0]) == row] for row in range(len(edges) + 1)]
    return [(len(g), [fmean(column) for column in zip(*g, strict=True)]) for g in groups if g]
