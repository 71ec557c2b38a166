"""The line heuristic for the whole board at once."""

import numpy as np
from numpy.typing import NDArray

from gomoku.classic.lines import EDGE, EMPTY, PLAYERS, run_weight
from gomoku.game.game import Game
from gomoku.game.points import DIRECTIONS
from gomoku.game.rules import Colour, check_colour


def weight_map(game: Game, colour: Colour | str) -> NDArray[np.float64]:
    """Every point's weight for one colour, as `[y, x]`: White positive, Black negative.

    Stones weigh 0.

    >>> float(weight_map(Game(white="h8i8"), "white")[7, 9])
    12.0
    """
    colour, size = check_colour(colour), game.size
    # A margin as wide as the board lets every shifted view stay inside the array.
    padded = np.full((3 * size, 3 * size), EDGE)
    board = padded[size:-size, size:-size]
    board[:] = EMPTY
    for (x, y), stone in game.stones.items():
        board[y, x] = PLAYERS.index(stone)
    table = np.array(
        [
            [run_weight(length, ends, game.rule.run_wins(colour, length)) for ends in range(3)]
            for length in range(size + 1)
        ]
    )
    weights = np.zeros((size, size))
    for dx, dy in DIRECTIONS:
        length, open_ends = np.ones_like(board), np.zeros_like(board)
        for way in (1, -1):
            running, reach = board == EMPTY, 0
            while running.any():
                reach += way
                top, left = size + reach * dy, size + reach * dx
                seen = padded[top : top + size, left : left + size]
                open_ends += running & (seen == EMPTY)
                running &= seen == PLAYERS.index(colour)
                length += running
        weights += table[length, open_ends]  # a stone has no open end, so it weighs 0
    return weights if colour is Colour.WHITE else 0 - weights  # plain negation gives -0.0
