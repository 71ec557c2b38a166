"""Test positions: the labelled files, and seeded random ones."""

import json
import random
from pathlib import Path

from gomoku.game.game import Game
from referee import Referee


def labelled(name):
    path = Path(__file__).parent / "data" / f"{name}.json"
    return json.loads(path.read_text(encoding="utf-8"))["positions"]


def crowded_game(seed, size, rule, stones, span=None, black_share=0.5, first=None):
    """Up to `stones` set-up stones in one square of the board. Nobody has a four."""
    generator = random.Random(seed)
    span = span or size
    left, top = (generator.randint(0, size - span) for _ in range(2))
    referee = Referee(size, rule)
    square = [(left + x, top + y) for x in range(span) for y in range(span)]
    for point in generator.sample(square, stones):
        colour = "black" if generator.random() < black_share else "white"
        if not referee.fives_after(point, colour) and not referee.makes_five(point, colour):
            referee.stones[point] = colour
    black = [point for point, colour in referee.stones.items() if colour == "black"]
    white = [point for point, colour in referee.stones.items() if colour == "white"]
    first = first or generator.choice(["black", "white"])
    return Game(size=size, rule=rule, black=black, white=white, first=first)
