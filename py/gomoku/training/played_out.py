"""Positions with their results between strong players, which is what a win rate foretells."""

import random
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from gomoku.engine import constants as k
from gomoku.game.game import Game
from gomoku.game.points import split_names
from gomoku.game.rules import Rule
from gomoku.training.games import PlayedGame, read_games
from gomoku.training.playing import Engine, Manner
from gomoku.training.selfplay import fill
from gomoku.training.spread import Spread

STRONG = Engine("alphabeta", 20_000)
MANNER = Manner(central=0.4, slips=0, draw_fill=2 / 3)
# Each setting's share of the games.
SHARES = {
    (Rule.FREESTYLE, 15): 0.28,
    (Rule.FREESTYLE, 20): 0.06,
    (Rule.FREESTYLE, 11): 0.06,
    (Rule.STANDARD, 15): 0.28,
    (Rule.RENJU, 15): 0.32,
}
ONE_IN = 4  # of the positions: those of one game share its result, so more would add little
FIRST_MOVES = 60  # of a game: long draws would otherwise give most of the positions


class Sample(NamedTuple):
    game: Game
    result: float  # for the side to move
    source: str  # the game that it is from


def played_out(
    folder: Path, counts: Mapping[tuple[Rule, int], int], seed: int, spread: Spread
) -> list[Sample]:
    """From so many games of each rule and size. Those that the folder lacks are played."""
    samples: list[Sample] = []
    for (rule, size), count in counts.items():
        name = f"{rule}-{size}-seed-{seed}"
        path = folder / f"{name}.games"
        fill(path, count, STRONG, rule, size, name, spread, MANNER)
        for number, played in zip(range(count), read_games(path), strict=False):
            samples += _samples(played, f"{name}/{number}")
    return samples


def _samples(played: PlayedGame, source: str) -> Iterator[Sample]:
    """Each position has the same chance, however long its game went on. Proofs need no check."""
    rng, moves, scores = random.Random(source), split_names(played["moves"]), played["scores"]
    for number, score in enumerate(scores[:FIRST_MOVES], len(moves) - len(scores)):
        if rng.randrange(ONE_IN) == 0 and abs(score) < k.PROVEN:
            game = Game(moves[:number], size=played["size"], rule=played["rule"])
            result = 0.5 if played["winner"] is None else float(played["winner"] == game.to_move)
            yield Sample(game, result, source)
