"""One round of learning: play against oneself, imitate the search, and take a test.

A round depends only on the network before it, the seed and its own number. So training can stop
after any round, and go on later to the same result.
"""

from collections.abc import Generator
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.random import Generator as Dice

from gomoku.classic.puct import PriorNode, puct
from gomoku.classic.state import share
from gomoku.classic.zero.game import FourInARow
from gomoku.classic.zero.network import POINTS, SIZE, Array, Network, gradient, untrained

GAMES = 20  # of self-play, in a round
TESTS = 8  # games against the untrained network, which searches just as long
SIMULATIONS = 40  # for a move
DARING_MOVES = 6  # so many are drawn by their visits, so that games differ
NOISE = 0.25  # of the root's priors, so that self-play tries what the network would not
LESSONS, BATCH, LEARNING_RATE = 48, 24, 0.006

T = TypeVar("T")
Work = Generator[tuple[str, FourInARow] | None, None, T]  # yields each move, and None in between

_GRID = np.arange(POINTS).reshape(SIZE, SIZE)
_SYMMETRIES = np.array([np.rot90(grid, n).ravel() for grid in (_GRID, _GRID.T) for n in range(4)])


class Example(NamedTuple):
    board: Array
    visits: Array  # the share of the search that each move got
    result: float  # for the side to move


class Round(NamedTuple):
    net: Network
    loss: float
    points: float  # out of TESTS


def first_network(seed: int) -> Network:
    return untrained(np.random.default_rng([seed, 0]))


def train_round(net: Network, seed: int, number: int) -> Work[Round]:
    """Rounds are numbered from 1."""
    dice = np.random.default_rng([seed, number])
    examples = []
    for _ in range(GAMES):
        examples += yield from self_play(net, dice)
    net, loss = yield from learn(net, examples, dice)
    points = yield from match(net, first_network(seed), TESTS, dice)
    return Round(net, loss, points)


def self_play(net: Network, dice: Dice) -> Work[list[Example]]:
    game, seen = FourInARow(net), []
    while not game.is_over:
        visits = yield from search(game, dice, NOISE)
        seen.append((game.board(), visits, game.player))
        game.play(choose(game, visits, dice))
        yield "self-play", game
    return [Example(board, visits, share(game.result(), who)) for board, visits, who in seen]


def learn(net: Network, examples: list[Example], dice: Dice) -> Work[tuple[Network, float]]:
    boards, visits, results = (np.array(part, np.float32) for part in zip(*examples, strict=True))
    visits = visits**2 / (visits**2).sum(axis=1, keepdims=True)  # a short search needs sharpening
    losses, usual = [], [np.zeros_like(part) for part in net]
    for lesson in range(1, LESSONS + 1):
        rows = dice.integers(len(examples), size=BATCH)
        turned = rows[:, None], dice.choice(_SYMMETRIES, BATCH)  # a turned board is as true
        loss, slopes = gradient(net, boards[turned], visits[turned], results[rows])
        # RMSProp: each weight's step is measured against the usual size of its own slope.
        usual = [old + (new**2 - old) / lesson for old, new in zip(usual, slopes, strict=True)]
        steps = (new / np.sqrt(old + 1e-8) for old, new in zip(usual, slopes, strict=True))
        net = Network(*(w - LEARNING_RATE * step for w, step in zip(net, steps, strict=True)))
        losses.append(loss)
        yield None
    return net, sum(losses) / LESSONS


def search(game: FourInARow, dice: Dice, noise: float = 0) -> Work[Array]:
    """The share of the visits that PUCT gives each point."""
    root = PriorNode(1 - game.player)
    for step in puct(game, root):
        if step.phase != "backup":
            continue
        if root.visits == 1:
            whims = dice.dirichlet([0.3] * len(root.children)).tolist()
            for child, whim in zip(root.children, whims, strict=True):
                child.prior += noise * (whim - child.prior)
        if root.visits > SIMULATIONS:
            break
        yield None
    visits = np.zeros(POINTS, np.float32)
    for child in root.children:
        visits[child.move] = child.visits / SIMULATIONS
    return visits


def choose(game: FourInARow, visits: Array, dice: Dice) -> int:
    odds = visits if len(game.path) < DARING_MOVES else visits == visits.max()
    return int(dice.choice(POINTS, p=odds / odds.sum()))


def match(net: Network, rival: Network, games: int, dice: Dice) -> Work[float]:
    """The points that `net` takes. It has each colour in turn."""
    points = 0.0
    for number in range(games):
        game, side = FourInARow(net), number % 2
        while not game.is_over:
            game.net = net if game.player == side else rival
            game.play(choose(game, (yield from search(game, dice)), dice))
            yield ("test-black", "test-white")[side], game
        points += share(game.result(), side)
    return points
