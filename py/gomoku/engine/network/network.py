"""What a search asks of a network: a value for the position, and a prior for each move."""

from functools import cache

from gomoku.engine import constants as k
from gomoku.engine import packed
from gomoku.engine.arrays import filled
from gomoku.engine.board.board import Board
from gomoku.engine.network.weights import Weights

_SPAN = range(-k.STONE_REACH, k.STONE_REACH + 1)
SQUARE = [(dx, dy) for dy in _SPAN for dx in _SPAN]  # the offsets at which a stone is felt


def near_class(dx: int, dy: int) -> int:
    """Number an offset up to symmetry. Everything beyond five cells is class 0."""
    small, large = sorted((abs(dx), abs(dy)))
    return 0 if large > 5 else 1 + large * (large + 1) // 2 + small


def edge_class(x: int, y: int, size: int) -> int:
    """Number a point by its offset from the nearest corner. All far from the edges are alike."""
    return near_class(min(x, size - 1 - x, 5), min(y, size - 1 - y, 5))


@cache
def _near_classes() -> list[int]:
    """The near class of each difference between two cells, from -CELLS up."""
    half = k.STRIDE // 2
    steps = [divmod(difference + half, k.STRIDE) for difference in range(-k.CELLS, k.CELLS)]
    return [near_class(x - half, y) for y, x in steps]


class Network:
    """Follows one board. Values and priors are in UNITs of log-odds, for the side to move.

    Every network's priors start from two tables: a cell's mixes, and its distance from the last
    two stones.
    """

    def __init__(self, board: Board, weights: Weights) -> None:
        self.board = board
        self.views = weights.views
        self.mix_priors = weights.tables["mix_priors"]
        self.near_priors = weights.tables["near_priors"]
        self.near_classes = _near_classes()
        self.cells = filled(k.POINTS)
        self.priors = filled(k.POINTS)
        self.doubt = k.USUAL_DOUBT  # of the latest value, in grades

    def value(self) -> int:
        """Within MAX_ESTIMATE. A network with no evaluation of its own sees an even game."""
        return 0

    def draw_odds(self) -> int:
        """How much likelier than usual a draw is, in the same units."""
        return 0

    def context(self) -> int:
        """What the side to move faces. Each context has its own priors."""
        other = (self.board.side ^ 1) * 8
        if self.board.threat_counts[other + k.MAKES_OPEN_FOUR]:
            return k.FACING_THREE
        forks = self.board.threat_counts[other + k.MAKES_FOUR_THREE]
        forks += self.board.threat_counts[other + k.MAKES_DOUBLE_THREE]
        return k.FACING_FORK if forks else k.FACING_NOTHING

    def rate(self, context: int, count: int) -> None:
        """Fill `priors` for the first `count` of `cells`."""
        stones, own = self.board.count, self.board.side * k.CELLS
        last = k.CELLS - (self.board.history[stones - 1] if stones else k.NO_CELL)
        previous = k.CELLS - (self.board.history[stones - 2] if stones > 1 else k.NO_CELL)
        table = (self.board.side % self.views * k.CONTEXTS + context) * 2
        mixes, nears = table * k.MIXES, table * k.NEAR_CLASSES
        for slot in range(count):
            cell = self.cells[slot]
            mine, theirs = self.board.codes[own + cell], self.board.codes[own + cell ^ k.CELLS]
            self.priors[slot] = (
                self.mix_priors[mixes + packed.mix_of(mine)]
                + self.mix_priors[mixes + k.MIXES + packed.mix_of(theirs)]
                + self.near_priors[nears + self.near_classes[last + cell]]
                + self.near_priors[nears + k.NEAR_CLASSES + self.near_classes[previous + cell]]
            )
