"""The shipped network: it sees how the threats on the board link up with the shapes round them.

`Sums` keeps a row for each cell. The positive sums are pooled, and three small layers turn the pool
into the heads and into a query, against which each cell's sums give its prior.
"""

from gomoku.engine import constants as k
from gomoku.engine import packed
from gomoku.engine.arrays import filled, zeros
from gomoku.engine.board.board import Board
from gomoku.engine.network.network import Network
from gomoku.engine.network.sums import Sums
from gomoku.engine.network.weights import Weights


class LinkNetwork(Network):
    def __init__(self, board: Board, weights: Weights) -> None:
        Network.__init__(self, board, weights)
        tables = weights.tables
        self.layers, self.biases = tables["layers"], tables["biases"]
        self.outputs, self.heads = tables["outputs"], tables["heads"]
        self.black, self.white = Sums(board, weights, k.BLACK), Sums(board, weights, k.WHITE)
        self.sums = self.black  # of the side to move
        self.hidden = filled((k.LAYERS + 1) * k.LANES)  # the pool, then each layer's output
        self.remembered = zeros("Q", k.REMEMBERED)
        self.key = 0
        self.view = -1  # nothing seen yet

    def value(self) -> int:
        """Moves in another order often reach a position again, so values are remembered."""
        slot, check = self.board.key & k.REMEMBERED - 1, self.board.key >> 20 | 1
        if self.remembered[slot] >> 20 != check:
            self._look()
            self._layer(1, 1)
            value = max(-k.MAX_ESTIMATE, min(k.MAX_ESTIMATE, self._head(k.VALUE)))
            doubt = max(0, 4 * self._head(k.DOUBT) + k.UNIT * k.USUAL_DOUBT + k.UNIT // 2) // k.UNIT
            word = min(doubt, k.DOUBTS - 1) << 16 | value + k.MAX_ESTIMATE
            self.remembered[slot] = check << 20 | word
        self.doubt = self.remembered[slot] >> 16 & k.DOUBTS - 1
        return (self.remembered[slot] & 65535) - k.MAX_ESTIMATE

    def draw_odds(self) -> int:
        self._look()
        self._layer(1, 1)
        return self._head(k.DRAW)

    def _head(self, head: int) -> int:
        if head == k.VALUE:
            row = packed.row_at(self.outputs, self.view * (k.LANES + 1))
        else:
            row = packed.row_at(self.heads, (self.view * (k.HEADS - 1) + head - 1) * (k.LANES + 1))
        total = row[k.LANES] * (1 << k.HIDDEN_BITS)
        for lane in range(k.LANES):
            both = self.hidden[k.LANES + lane] + _positive(self.hidden[2 * k.LANES + lane])
            total += both * row[lane]
        return total >> k.HIDDEN_BITS

    def rate(self, context: int, count: int) -> None:
        Network.rate(self, context, count)
        self._look()
        self._layer(2, 1)
        query = [0] * k.LANES
        for lane in range(k.LANES):
            query[lane] = self.hidden[3 * k.LANES + lane]
        for slot in range(count):
            cell = self.cells[slot]
            if self.board.shapes[cell] & k.TWO_OR_MORE:
                row = packed.row_at(self.sums.rows, self.sums.starts[cell])
                total = 0
                for lane in range(k.LANES):
                    total += _activity(row[lane]) * query[lane]
                self.priors[slot] += (total >> k.POINT_BITS) * k.UNIT >> k.HIDDEN_BITS

    def _look(self) -> None:
        """Bring the sums, the pool and the first layer up to date."""
        if self.key == self.board.key and self.view >= 0:
            return
        self.key, self.view = self.board.key, self.board.side % self.views
        self.sums = self.white if self.board.side else self.black
        self.sums.update()
        self._pool(self.sums.active_count)
        self._layer(0, 0)
        for lane in range(k.LANES):
            self.hidden[k.LANES + lane] = _positive(self.hidden[k.LANES + lane])

    def _pool(self, count: int) -> None:
        totals, part = [0] * k.LANES, [0] * k.LANES
        start = 0
        while start < count:
            for slot in range(start, min(start + k.POOLED_AT_ONCE, count)):
                row = packed.row_at(self.sums.rows, self.sums.starts[self.sums.active[slot]])
                for lane in range(k.LANES):
                    part[lane] += _activity(row[lane])
            for lane in range(k.LANES):
                totals[lane] += part[lane]
                part[lane] = 0
            start += k.POOLED_AT_ONCE
        for lane in range(k.LANES):
            self.hidden[lane] = min(totals[lane] >> k.POOL_BITS, k.MAX_HIDDEN)

    def _layer(self, layer: int, source: int) -> None:
        inputs, totals = [0] * k.LANES, [0] * k.LANES
        for lane in range(k.LANES):
            inputs[lane] = self.hidden[source * k.LANES + lane]
        first = (self.view * k.LAYERS + layer) * k.LANES
        for output in range(k.LANES):
            row = packed.row_at(self.layers, (first + output) * k.LANES)
            total = 1 << k.WEIGHT_BITS - 1
            for lane in range(k.LANES):
                total += inputs[lane] * row[lane]
            totals[output] = total
        for lane in range(k.LANES):
            totals[lane] = (totals[lane] >> k.WEIGHT_BITS) + self.biases[first + lane]
        for lane in range(k.LANES):
            self.hidden[(layer + 1) * k.LANES + lane] = max(
                min(totals[lane], k.MAX_HIDDEN), -k.MAX_HIDDEN
            )


def _positive(total: int) -> int:
    return total if total > 0 else 0


def _activity(total: int) -> int:
    return _positive(total) >> k.REACH_BITS
