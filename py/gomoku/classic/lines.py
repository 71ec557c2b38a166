"""The line heuristic, point by point. `heuristic.py` has it for the whole board, in numpy."""

from gomoku.game.game import Game
from gomoku.game.points import DIRECTIONS
from gomoku.game.rules import Colour

MAXIMUM = 10_000.0  # more than four directions can reach without a win
PLAYERS = (Colour.BLACK, Colour.WHITE)
EMPTY, EDGE = 2, 3  # beside the players 0 and 1


def run_weight(length: int, open_ends: int, wins: bool) -> float:
    """What one direction adds to the weight of a point."""
    if wins:
        return MAXIMUM
    if open_ends == 2:
        return length * length
    if open_ends == 1:
        return length * length / 4
    return 0


class LineWeights:
    """Both players' weights, without sign, kept up to date as stones come and go.

    Points are `y * size + x`, and `weights[player][point]` is 0 on a stone.
    """

    def __init__(self, game: Game) -> None:
        size = game.size
        area = size * size
        # The cell after the last point stands for everything off the board.
        self._cells = [EMPTY] * area + [EDGE]
        for (x, y), colour in game.stones.items():
            self._cells[y * size + x] = PLAYERS.index(colour)
        self._links = [
            (_neighbours(size, dx, dy), _neighbours(size, -dx, -dy)) for dx, dy in DIRECTIONS
        ]
        self._table = [
            [
                [run_weight(length, ends, game.rule.run_wins(colour, length)) for ends in range(3)]
                for length in range(size + 1)
            ]
            for colour in PLAYERS
        ]
        self.weights = [[0.0] * area for _ in PLAYERS]
        self._parts = [[[0.0] * area for _ in DIRECTIONS] for _ in PLAYERS]
        for point in range(area):
            for direction in range(len(DIRECTIONS)):
                self._weigh(point, direction)

    def run(self, point: int, player: int, direction: int) -> tuple[int, int]:
        """The length and the open ends of the run that a stone on `point` would be part of."""
        cells = self._cells
        length, open_ends = 1, 0
        for onward in self._links[direction]:
            end = onward[point]
            while cells[end] == player:
                length += 1
                end = onward[end]
            open_ends += cells[end] == EMPTY
        return length, open_ends

    def part(self, point: int, player: int, direction: int) -> float:
        """One direction's share of a weight."""
        return self._parts[player][direction][point]

    def put(self, point: int, content: int) -> None:
        """Place a player's stone, or with `EMPTY` take one away."""
        cells = self._cells
        cells[point] = content
        for direction, links in enumerate(self._links):
            self._weigh(point, direction)
            for onward in links:
                # Only the first point past the neighbouring run can see this one.
                end = onward[point]
                neighbour = cells[end]
                while cells[end] == neighbour < EMPTY:
                    end = onward[end]
                if cells[end] == EMPTY:
                    self._weigh(end, direction)

    def _weigh(self, point: int, direction: int) -> None:
        for player in (0, 1):
            weight = 0.0
            if self._cells[point] == EMPTY:
                length, open_ends = self.run(point, player, direction)
                weight = self._table[player][length][open_ends]
            parts = self._parts[player][direction]
            self.weights[player][point] += weight - parts[point]  # quarters add up exactly
            parts[point] = weight


def _neighbours(size: int, dx: int, dy: int) -> list[int]:
    span = range(size)
    return [
        (y + dy) * size + x + dx if x + dx in span and y + dy in span else size * size
        for y in span
        for x in span
    ]
