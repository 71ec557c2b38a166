"""The small network of release 1.0, whose weights users may hold: one layer over all cells' mixes.

Every cell adds a row of numbers to a set of sums. They are brought up to date on demand, from the
position that was last asked about, so the board does no work for this network.
"""

from gomoku.engine import constants as k
from gomoku.engine import packed
from gomoku.engine.board.board import Board
from gomoku.engine.network.network import Network
from gomoku.engine.network.weights import Weights


class MixNetwork(Network):
    def __init__(self, board: Board, weights: Weights) -> None:
        Network.__init__(self, board, weights)
        self.rows = weights.tables["rows"]
        self.outputs = list(weights.tables["outputs"])
        self.sums = list(weights.tables["biases"])
        # The biases are the sums of the empty board, which the board's undo log leads back to.
        self.seen = [self.board.codes[place] for place in range(2 * k.CELLS)]
        for entry in range(self.board.log_starts[self.board.count] - 1, -1, -1):
            cell = self.board.log_cells[entry]
            self.seen[cell] = self.board.log_before[2 * entry]
            self.seen[k.CELLS + cell] = self.board.log_before[2 * entry + 1]

    def value(self) -> int:
        for row in range(self.board.size):
            first = packed.cell_at(0, row)
            for cell in range(first, first + self.board.size):
                self._update(cell, k.BLACK)
                self._update(k.CELLS + cell, k.WHITE)
        view = self.board.side * k.MIX_LANES
        total = 0
        for lane in range(k.MIX_LANES):
            total += max(self.sums[view + lane], 0) * self.outputs[view + lane]
        return max(-k.MAX_ESTIMATE, min(k.MAX_ESTIMATE, total >> 10))

    def _update(self, place: int, colour: int) -> None:
        code = self.board.codes[place]
        if code != self.seen[place]:
            old, new = _row(self.seen[place], colour), _row(code, colour)
            self.seen[place] = code
            for lane in range(2 * k.MIX_LANES):
                self.sums[lane] += self.rows[new + lane] - self.rows[old + lane]


def _row(code: int, colour: int) -> int:
    return (colour * k.MIXES + packed.mix_of(code)) * 2 * k.MIX_LANES
