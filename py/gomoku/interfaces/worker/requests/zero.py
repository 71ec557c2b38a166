"""The lesson in which a network learns from nothing. The page keeps the weights."""

from base64 import b64decode, b64encode
from time import perf_counter
from typing import TypedDict

import numpy as np

from gomoku.classic.zero import training
from gomoku.classic.zero.game import FourInARow
from gomoku.classic.zero.network import SIZE, Network
from gomoku.game.errors import IllegalMoveError
from gomoku.game.points import to_point
from gomoku.interfaces.worker.handlers import Job, Reporting, Steps, request
from gomoku.interfaces.worker.params import bad_request
from gomoku.interfaces.worker.requests.lessons.lesson import between, move_name

_FRAME_SECONDS = 0.1
_PAUSE_SECONDS = 0.01


class Scene(TypedDict):
    """A game of four in a row, and the network's opinion of it."""

    moves: list[str]
    four: list[str]
    over: bool
    value: float  # Black's share
    priors: dict[str, float]


class Playing(TypedDict):
    doing: str  # "self-play", "test-black" or "test-white"
    scene: Scene


class Round(TypedDict):
    weights: str
    loss: float
    points: float
    games: int  # of the test
    played: int  # against itself


@request
def train(seed: int, number: int, weights: str | None = None) -> Reporting[Playing, Round]:
    """Round `number`, from the weights that the round before it gave."""
    work = training.train_round(_network(seed, weights), seed, between("number", number, 1, 10**6))
    drawn = paused = perf_counter()
    while True:
        try:
            played = next(work)
        except StopIteration as end:
            net, loss, points = end.value
            break
        if played and perf_counter() > drawn + _FRAME_SECONDS:
            yield {"doing": played[0], "scene": _scene(played[1])}
            drawn = paused = perf_counter()
        elif perf_counter() > paused + _PAUSE_SECONDS:
            yield None
            paused = perf_counter()
    return {
        "weights": b64encode(b"".join(part.astype("<f4").tobytes() for part in net)).decode(),
        "loss": loss,
        "points": points,
        "games": training.TESTS,
        "played": training.GAMES,
    }


@request
def look(seed: int, moves: list[str], weights: str | None = None) -> Scene:
    return _scene(_game(seed, moves, weights))


@request
def reply(job: Job, seed: int, moves: list[str], weights: str | None = None) -> Steps[Scene]:
    """The game after the network's move, if it is not over. It searches as long as in training."""
    game = _game(seed, moves, weights)
    if not game.is_over:
        visits = yield from job.finish(training.search(game, np.random.default_rng(seed)))
        game.play(int(visits.argmax()))
    return _scene(game)


def _network(seed: int, weights: str | None) -> Network:
    first = training.first_network(between("seed", seed, 0, 2**32 - 1))
    if weights is None:
        return first
    try:
        *ends, _ = np.cumsum([part.size for part in first])
        parts = np.split(np.frombuffer(b64decode(weights), "<f4"), ends)
        return Network(*(new.reshape(old.shape) for new, old in zip(parts, first, strict=True)))
    except ValueError:
        raise bad_request("weights", "these are not the weights of this network") from None


def _game(seed: int, moves: list[str], weights: str | None) -> FourInARow:
    game = FourInARow(_network(seed, weights))
    for name in moves:
        x, y = to_point(name, SIZE)
        if game.is_over:
            raise IllegalMoveError("game_over", "the game is already over")
        if game.stones[y * SIZE + x]:
            raise IllegalMoveError("occupied", f"{name} is already occupied", move=name)
        game.play(y * SIZE + x)
    return game


def _scene(game: FourInARow) -> Scene:
    value, priors = game.evaluate()
    return {
        "moves": [move_name(move, SIZE) for move in game.path],
        "four": [move_name(move, SIZE) for move in game.four],
        "over": game.is_over,
        "value": value,
        "priors": {move_name(move, SIZE): prior for move, prior in priors.items()},
    }
