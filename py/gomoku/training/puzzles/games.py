"""The games to mine: those of `gomoku selfplay`, or new ones."""

import random
from collections.abc import Iterable, Iterator
from pathlib import Path

from gomoku.analysis.steps import after, to_line
from gomoku.engine.search import Limits
from gomoku.game.errors import MalformedError
from gomoku.game.game import Game
from gomoku.game.rules import Rule
from gomoku.players.algorithms import create_searcher
from gomoku.teaching.puzzles import SIZE
from gomoku.training.games import read_games
from gomoku.training.puzzles.mining import STONES

OPENING_STONES = 5


def games_to_mine(paths: Iterable[Path], seed: int) -> dict[Rule, Iterator[Game]]:
    """By rule, in a seeded order. Games on boards of another size are left out."""
    records: dict[Rule, list[str]] = {}
    for path in paths:
        for game in read_games(path):
            if game["size"] == SIZE:
                records.setdefault(Rule(game["rule"]), []).append(game["moves"])
    if not records:
        raise MalformedError("bad_games", f"puzzles need games on a {SIZE}x{SIZE} board")
    return {rule: _replay(rule, moves, seed) for rule, moves in records.items()}


def _replay(rule: Rule, games: list[str], seed: int) -> Iterator[Game]:
    for moves in random.Random(seed).sample(games, len(games)):
        yield after(Game(size=SIZE, rule=rule), *to_line(moves, SIZE))


def play_games(rule: Rule, limits: Limits, seed: int) -> Iterator[Game]:
    """Without end. The openings are random, so that one side soon has a win."""
    rng, searcher = random.Random(f"{rule} {seed}"), create_searcher()
    centre = [(x, y) for x in range(5, 10) for y in range(5, 10)]
    while True:
        game = Game(rng.sample(centre, OPENING_STONES), size=SIZE, rule=rule)
        while not game.is_over and len(game.moves) < STONES.stop:
            game.play(searcher.search(game, limits, seed=rng.getrandbits(32)).move, allow_foul=True)
        yield game
