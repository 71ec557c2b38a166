"""A look at the root before searching: its moves, their priors, and lines to show for them."""

from gomoku.engine import constants as k
from gomoku.engine import packed
from gomoku.engine.board.board import Board
from gomoku.engine.network.kinds import create_network
from gomoku.engine.network.weights import Weights
from gomoku.engine.search.moves import MoveLists
from gomoku.engine.search.table import Table
from gomoku.engine.solver.fours import FourSearch


class Root:
    """Has a board of its own, so it can answer while a search is paused deep in its tree."""

    def __init__(self, board: Board, weights: Weights) -> None:
        self.board = board
        self.network = create_network(board, weights)
        self.fours = FourSearch(board)
        self.moves = MoveLists(self.network)

    def estimate(self) -> int:
        return self.network.value()

    def draw_odds(self) -> int:
        return self.network.draw_odds()

    def verdict(self) -> tuple[int, int]:
        """`FourSearch.verdict` and its move."""
        plies = self.fours.verdict()
        return plies, self.fours.move

    def context(self) -> int:
        return self.network.context()

    def is_legal(self, cell: int) -> bool:
        return self.board.is_legal(packed.cell_of(cell))

    def makes_five(self, cell: int) -> bool:
        code = self.board.codes[self.board.side * k.CELLS + packed.cell_of(cell)]
        return packed.threat_of(code) == k.MAKES_FIVE

    def priors(self, limit: int) -> dict[int, int]:
        """The best legal moves with their priors, best first. Empty if a three has no defence."""
        self.moves.generate(0)
        found: dict[int, int] = {}
        entry = self.moves.best_below(0, k.ABOVE_ALL)
        while entry and len(found) < limit:
            if self.board.is_legal(packed.cell_of(entry)):
                found[packed.cell_of(entry)] = packed.rank_of(entry)
            entry = self.moves.best_below(0, entry)
        return found

    def extend(self, line: list[int], table: Table) -> list[int]:
        """Continue a line with forced moves, wins on sight and the table's moves."""
        played: list[int] = []
        while len(played) < 40:
            cell = line[len(played)] if len(played) < len(line) else self._expected(table)
            if not (0 <= cell < k.CELLS and self.board.is_legal(cell)):
                break
            is_five = self.makes_five(cell)
            self.board.play(cell)
            played.append(cell)
            if is_five:
                break
        for _ in played:
            self.board.undo()
        return played or line[:1]

    def _expected(self, table: Table) -> int:
        self.fours.verdict()
        if self.fours.move:
            return self.fours.move
        if table.probe(self.board.key, 0) and table.move:
            return table.move
        if self.fours.find(100):
            return self.fours.move
        if self.network.context() == k.FACING_THREE:
            self.moves.generate(0)
            return packed.cell_of(self.moves.best_below(0, k.ABOVE_ALL))
        return k.NO_CELL
