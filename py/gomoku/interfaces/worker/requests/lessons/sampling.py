"""The lessons on sampling: darts, flat Monte Carlo and the bandit."""

from itertools import islice
from math import pi
from random import Random

from gomoku.classic.bandit import Bandit, choose_arm, ucb
from gomoku.classic.monte_carlo import Tally, flat_monte_carlo, throw_darts
from gomoku.classic.position import Position
from gomoku.interfaces.worker.params import Json
from gomoku.interfaces.worker.requests.lessons.lesson import (
    Lesson,
    describe_rates,
    read_between,
    read_list,
    read_open_game,
)

MAX_DARTS = 100_000
DARTS_DRAWN = 2500
MAX_PLAYOUTS = 100_000
CHANCES = (0.2, 0.35, 0.45, 0.55, 0.75)
MAX_PULLS = 1000


def darts(settings: Json, seed: int) -> Lesson:
    hits = Tally()
    drawn: list[tuple[float, float, int]] = []
    errors: list[tuple[int, float]] = []

    def view() -> Json:
        estimate = 4 * hits.rate if hits.visits else None
        return {"hits": hits.wins, "estimate": estimate, "darts": drawn, "errors": errors}

    yield view
    for x, y, inside in islice(throw_darts(hits, Random(seed)), MAX_DARTS):
        if len(drawn) < DARTS_DRAWN:
            drawn.append((round(x, 3), round(y, 3), int(inside)))
        if not errors or hits.visits >= errors[-1][0] * 1.04:  # evenly spaced on a log axis
            errors.append((hits.visits, abs(4 * hits.rate - pi)))
        yield view


def flat(settings: Json, seed: int) -> Lesson:
    game = read_open_game(settings)
    position = Position(game, seed)
    tallies = {move: Tally() for move in position.moves()}

    def view() -> Json:
        return describe_rates(tallies, game, by_visits=False)

    yield view
    for _ in islice(flat_monte_carlo(position, tallies), MAX_PLAYOUTS):
        yield view


def bandit(settings: Json, seed: int) -> Lesson:
    """A step is one pull by UCB. The student's own pulls come with the settings."""
    c = read_between(settings, "c", 0.0, 10.0)
    chances = Random(seed).sample(CHANCES, len(CHANCES))
    student, machine = _Gambler(chances, seed), _Gambler(chances, seed)
    for arm in read_list(settings, "pulls", int, 0, len(CHANCES) - 1)[:MAX_PULLS]:
        student.pull(arm)

    def view() -> Json:
        total = len(machine.regrets) - 1
        return {
            "chances": chances,
            "student": student.describe(),
            "ucb": machine.describe(),
            "bounds": [ucb(arm, total, c) if arm.visits else None for arm in machine.arms],
            "next": choose_arm(machine.arms, c),
            "blind_regret": max(chances) - sum(chances) / len(chances),
        }

    yield view
    for _ in range(MAX_PULLS):
        machine.pull(choose_arm(machine.arms, c))
        yield view


class _Gambler(Bandit):
    """A bandit with a record of how the pulls went."""

    def __init__(self, chances: list[float], seed: int) -> None:
        super().__init__(chances, seed)
        self.regrets = [0.0]
        self.last: Json | None = None

    def pull(self, arm: int) -> bool:
        paid = super().pull(arm)
        self.regrets.append(round(self.regret, 2))
        self.last = {"arm": arm, "paid": paid}
        return paid

    def describe(self) -> Json:
        arms = [{"wins": arm.wins, "visits": arm.visits} for arm in self.arms]
        return {"arms": arms, "regrets": self.regrets, "last": self.last}
