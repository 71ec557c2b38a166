"""Four in a row on 6x6, with a network to advise the search. A move is `y * 6 + x`."""

import numpy as np

from gomoku.classic.state import share
from gomoku.classic.zero.network import POINTS, SIZE, Array, Network, forward
from gomoku.game.points import DIRECTIONS

_ROWS = [
    [(y + i * dy) * SIZE + x + i * dx for i in range(4)]
    for y in range(SIZE)
    for x in range(SIZE)
    for dx, dy in DIRECTIONS
    if x + 3 * dx in range(SIZE) and y + 3 * dy in range(SIZE)
]
_ROWS_THROUGH = [[row for row in _ROWS if point in row] for point in range(POINTS)]


class FourInARow:
    def __init__(self, net: Network) -> None:
        self.net = net
        self.path: list[int] = []
        self.stones = [0] * POINTS  # 1 for player 0, and -1 for player 1
        self.four: list[int] = []

    @property
    def player(self) -> int:
        return len(self.path) % 2

    @property
    def is_over(self) -> bool:
        return bool(self.four) or len(self.path) == POINTS

    def play(self, move: int) -> None:
        stones = self.stones
        stones[move] = stone = -1 if self.player else 1
        self.path.append(move)
        for a, b, c, d in _ROWS_THROUGH[move]:
            if stone == stones[a] == stones[b] == stones[c] == stones[d]:
                self.four = [a, b, c, d]

    def undo(self) -> None:
        self.stones[self.path.pop()] = 0
        self.four = []

    def result(self) -> float:
        """Player 0's share. Whoever has to move after a four has lost."""
        return float(self.player) if self.four else 0.5

    def board(self) -> Array:
        """As the side to move sees it."""
        board = np.array(self.stones, np.float32)
        return -board if self.player else board

    def evaluate(self) -> tuple[float, dict[int, float]]:
        if self.is_over:
            return self.result(), {}
        priors, values, _, _ = forward(self.net, self.board()[None])
        free = {move: p for move, p in enumerate(priors[0].tolist()) if not self.stones[move]}
        return share(float(values[0]), self.player), free
