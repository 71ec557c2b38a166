"""Self-play games as arrays: one row for each position that the network would be asked about."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from gomoku.engine import constants as k
from gomoku.engine.board.patterns import code_table, shape_table
from gomoku.game.points import split_names, to_point
from gomoku.game.rules import Rule
from gomoku.training.games import MOST_VISITED, PlayedGame, read_games

Array = NDArray[Any]
View = tuple[Rule, int]  # a rule, and under Renju the side to move

VIEWS: tuple[View, ...] = (
    (Rule.FREESTYLE, 0),
    (Rule.STANDARD, 0),
    (Rule.RENJU, 0),
    (Rule.RENJU, 1),
)
STEPS = ((1, 0), (0, 1), (1, 1), (1, -1))  # the board's four directions

HELD_OUT_EVERY = 25  # games
LOOK_AHEAD = 0.75  # of a target comes from the next position's, and in the end from the result
CHOSEN = 0.25  # of the priors' target; the rest follows the visits
SHARPNESS = 1.5  # their power, since the search flattens its priors


@dataclass(frozen=True)
class Positions:
    """Of one view and one size. Points are `y * size + x`, and all is seen by the side to move."""

    shapes: Array  # [position][point]: as the board packs them, but with the mover's first
    stones: Array  # [position][point]: 1 for the mover's, 2 for the opponent's
    context: Array
    recent: Array  # [position][last, the one before]: points
    moves: Array  # [position][place]: the search's move, then its most visited ones
    shares: Array  # of its choice that went to each; all 0 where every move loses
    target: Array  # the chance of winning
    is_drawn: Array  # its game, in the end
    held_out: Array

    def __len__(self) -> int:
        return len(self.target)

    def rows(self, chosen: Array) -> "Positions":
        return Positions(*(getattr(self, field.name)[chosen] for field in fields(self)))

    @staticmethod
    def join(parts: Sequence["Positions"]) -> "Positions":
        names = [field.name for field in fields(Positions)]
        return Positions(*(np.concatenate([getattr(p, name) for p in parts]) for name in names))


def read_positions(paths: Iterable[Path]) -> dict[tuple[View, int], Positions]:
    """By view and size."""
    groups = defaultdict(list)
    for path in paths:
        games = list(read_games(path))
        scale = _score_scale(games)
        for number, game in enumerate(tqdm(games, path.name, unit="game", disable=None)):
            for view, part in game_positions(game, scale, number % HELD_OUT_EVERY == 0).items():
                groups[view, game["size"]].append(part)
    return {key: Positions.join(groups.pop(key)) for key in list(groups)}


def game_positions(game: PlayedGame, scale: float, held_out: bool) -> dict[View, Positions]:
    rule, size = Rule(game["rule"]), game["size"]
    moves, best = _points(game["moves"], size), _points(game["best"], size)
    numbers = np.arange(len(moves) - len(best), len(moves))
    stones = np.zeros((len(numbers), size * size), np.int32)
    stones[:, moves] = (np.arange(len(moves)) < numbers[:, None]) * (1 + np.arange(len(moves)) % 2)
    shapes = _shapes(stones.reshape(-1, size, size), rule).reshape(stones.shape)
    white = numbers % 2 == 1
    shapes[white] = shapes[white] >> 4 & k.BLACK_SHAPES | (shapes[white] & k.BLACK_SHAPES) << 4
    restricted = (rule is Rule.RENJU) & np.stack([~white, white])[:, :, None]
    own, other = (codes(shapes >> 4 * i, restricted[i]) >> k.THREAT_SHIFT for i in range(2))
    forks = ((other == k.MAKES_FOUR_THREE) | (other == k.MAKES_DOUBLE_THREE)).any(axis=1)
    scores = np.array(game["scores"])
    positions = Positions(
        shapes,
        np.where(white[:, None], -stones % 3, stones).astype(np.int8),
        np.where((other == k.MAKES_OPEN_FOUR).any(axis=1), k.FACING_THREE, forks * k.FACING_FORK),
        np.stack([moves[numbers - 1], moves[np.maximum(numbers - 2, 0)]], axis=1),
        *_choices(game, best),
        _targets(scores * scale, moves[numbers] == best, white, game["winner"]),
        np.full(len(numbers), game["winner"] is None),
        np.full(len(numbers), held_out),
    )
    # A five to make or to block, or an open four to make, is seen without a network.
    is_open = (own.max(axis=1) < k.MAKES_OPEN_FOUR) & (other.max(axis=1) < k.MAKES_FIVE)
    if rule is not Rule.RENJU:
        return {(rule, 0): positions.rows(is_open)}
    return {(rule, side): positions.rows(is_open & (white == side)) for side in range(2)}


def codes(shapes: Array, restricted: Array | bool = False) -> Array:
    """The board's code of the shapes in each byte's low half."""
    table = np.frombuffer(code_table(), np.uint16)
    own = shapes & k.BLACK_SHAPES
    own |= own >> 4
    pairs = table.take(own & 255) * k.PAIRS + table.take(own >> 16 & 255)
    return np.asarray(table.take(k.SHAPE_PAIRS + pairs + restricted * k.PAIRS**2))


def _points(names: str, size: int) -> Array:
    points = [to_point(name, size) for name in split_names(names)]
    return np.array([y * size + x for x, y in points], int)


def _choices(game: PlayedGame, best: Array) -> tuple[Array, Array]:
    """Partly the move that the search chose, and partly how it spread its visits."""
    moves = np.zeros((len(best), 1 + MOST_VISITED), np.int16)
    shares = np.zeros(moves.shape, np.float32)
    moves[:, 0], shares[:, 0] = best, 1
    for row, (names, visits) in enumerate(game["visits"]):
        if visits:
            odds = np.array(visits) ** SHARPNESS
            moves[row, 1 : 1 + len(odds)] = _points(names, game["size"])
            shares[row, : 1 + len(odds)] = CHOSEN, *((1 - CHOSEN) * odds / odds.sum())
    shares[np.array(game["scores"]) <= -k.PROVEN] = 0
    return moves, shares


def _shapes(stones: Array, rule: Rule) -> Array:
    size, table = stones.shape[1], np.frombuffer(shape_table(rule), np.uint8)
    walled = np.pad(stones, [(0, 0), *[(k.MARGIN, k.MARGIN)] * 2], constant_values=k.WALL)
    offsets = [offset for offset in range(-k.MARGIN, k.MARGIN + 1) if offset]
    shapes = np.zeros(stones.shape, np.uint32)
    for direction, (dx, dy) in enumerate(STEPS):
        keys = np.zeros_like(stones)
        for place, offset in enumerate(offsets):
            x, y = k.MARGIN + offset * dx, k.MARGIN + offset * dy
            keys |= walled[:, y : y + size, x : x + size] << 2 * place
        shapes |= table.take(keys).astype(np.uint32) << 8 * direction
    return np.asarray(shapes * (stones == 0))


def _targets(log_odds: Array, followed: Array, white: Array, winner: str | None) -> Array:
    """Each search's chance, drawn towards what came later for as long as its moves were played."""
    chances = 1 / (1 + np.exp(np.where(white, 1, -1) * log_odds.clip(-20, 20)))
    later = {"black": 1.0, "white": 0.0, None: 0.5}[winner]
    for number in reversed(range(len(chances))):
        if followed[number] and abs(log_odds[number]) < 20:
            chances[number] += LOOK_AHEAD * (later - chances[number])
        later = chances[number]
    return np.asarray(np.where(white, 1 - chances, chances), np.float32)


def _score_scale(games: list[PlayedGame]) -> float:
    """What turns this file's scores into log-odds: each network has its own confidence."""
    scores, results = [], []
    for game in games[:2000]:
        last_mover = ("white", "black")[len(split_names(game["moves"])) % 2]
        result = 0.5 if game["winner"] is None else float(game["winner"] == last_mover)
        for back, score in enumerate(reversed(game["scores"])):
            if abs(score) < k.PROVEN:
                scores.append(score / k.UNIT)
                results.append(1 - result if back % 2 else result)
    return best_factor(np.array(scores), np.array(results)) / k.UNIT


def best_factor(log_odds: Array, results: Array) -> float:
    """The multiplier of the log-odds under which the results are likeliest."""
    factors = np.arange(0.2, 3, 0.02)
    losses = [(np.logaddexp(0, f * log_odds) - results * f * log_odds).sum() for f in factors]
    return float(factors[np.argmin(losses)])
