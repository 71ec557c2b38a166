"""The `mcts` searcher: playouts in a tree that is kept from one move to the next."""

import math
from dataclasses import replace

from gomoku.engine import constants as k
from gomoku.engine.board.board import to_cell, to_point
from gomoku.engine.network.weights import Weights
from gomoku.engine.search import Candidate
from gomoku.engine.search.dials import MctsDials
from gomoku.engine.search.engine_searcher import EngineSearcher, stones_to_win
from gomoku.engine.search.mcts import TreeSearch
from gomoku.engine.search.sidekick import Sidekick
from gomoku.engine.search.table import Table
from gomoku.engine.search.tree import Tree
from gomoku.engine.search.win_rates import Scale
from gomoku.game.game import Game
from gomoku.game.points import Point

SHOWN = 24
# A move's win rate is uncertain until it has this share of the best move's visits, kept within
# these counts. Half of the best move's visits always suffice.
THIN_SHARE, FEW_VISITS, ENOUGH_VISITS = 1 / 16, 10, 2000
TABLE_SHARE = 8  # the table gets this fraction of the memory
ROOT_SHARPNESS = 0.85  # the power to which the root's priors are raised

Row = tuple[int, int, int, float, int]


class Mcts(EngineSearcher):
    breadth = 1.0  # times the strongest amount of exploration
    scale = Scale(2.45, 0.1, 0.7, 0.63, 0.06, 4.38, 1.77, 1.03, 0.44)
    fading = 0.03

    def __init__(self, memory_mb: int = 64, weights: Weights | None = None) -> None:
        super().__init__(weights, Sidekick(first_turn=512, first_budget=1024))
        self.dials = MctsDials()
        table_mb = memory_mb // TABLE_SHARE
        self._tree, self.table = Tree(memory_mb - table_mb), Table(table_mb)
        self._previous: Game | None = None

    @property
    def move(self) -> Point:
        return to_point(_choice(self._rows())[1])

    @property
    def score(self) -> int:
        row = _choice(self._rows())
        if plies := row[4]:
            return (k.WIN if plies > 0 else -k.WIN) - plies
        return max(-k.MAX_ESTIMATE, min(k.MAX_ESTIMATE, round(self._log_odds(row) * k.UNIT)))

    @property
    def visits(self) -> dict[Point, int]:
        """Of the root's moves that are not proved to lose, the most visited first."""
        return {to_point(row[1]): row[2] for row in self._rows() if row[2] and row[4] >= 0}

    def forget(self) -> None:
        self._previous = None

    def _build(self) -> None:
        self._search = TreeSearch(
            self._board, self._fitted, self._tree, self.table, self.dials, self.breadth
        )

    def _begin(self) -> None:
        self._set_position()
        self._reuse_tree()
        self._inherited = self._tree_visits()
        priors = self._root_priors()
        top = max(priors.values())
        step = 1 - ROOT_SHARPNESS / k.UNIT
        odds = {cell: step ** (top - prior) for cell, prior in priors.items()}
        total = sum(odds.values())
        self._shares = {cell: round(share / total, 8) for cell, share in odds.items()}
        self._search.restart()
        self._go_on()

    def _go_on(self) -> None:
        focus = self._focus()
        if focus:
            self._shares.setdefault(focus, 0.0)
        self._tree.plant(self._shares)
        plies, winner = self._root.verdict()
        first = next(iter(self._shares))
        if plies > 0 and winner in self._shares:
            self._tree.prove(winner, plies)
        for cell in (first, focus):
            if self._root.makes_five(cell):
                self._tree.prove(cell, 1)
        if not self._root.is_legal(first):
            self._tree.prove(first, -2)
        self._search.attend(focus, min(self.task.lines, SHOWN))

    def _note_proof(self, cell: int, plies: int) -> None:
        self._shares.setdefault(cell, 0.0)
        self._go_on()
        self._tree.prove(cell, plies)

    def _reuse_tree(self) -> None:
        game, before = self.task.game, self._previous
        self._previous = game
        if (
            before is not None
            and before.first is game.first
            and len(self._symmetries) == 1  # or the visits would be split between twins
            and before.setup == game.setup
            and len(game.moves) > len(before.moves)
            and game.moves[: len(before.moves)] == before.moves
        ):
            self.table.start_search()
            self._tree.descend([to_cell(point) for point in game.moves[len(before.moves) :]])
        else:
            self._tree.clear()
            self.table.clear()

    def _run_slice(self) -> bool:
        wanted = self._slice_end() - self.nodes
        done = self._search.run(wanted, min(self.task.limits.depth or k.INFINITY, k.INFINITY))
        self.nodes += done
        self.depth = self._search.depth
        return done == wanted

    def _rows(self) -> list[Row]:
        return sorted(self._tree.child_rows(0), key=_rank, reverse=True)

    def _log_odds(self, row: Row) -> float:
        if not row[2]:
            return self._root.estimate() / k.UNIT
        rate = min(max(row[3] / row[2], 1e-6), 1 - 1e-6)
        return math.log(rate / (1 - rate))

    def _own_candidates(self) -> list[Candidate]:
        rows = self._rows()
        best = _choice(rows)
        shown = [best, *(row for row in rows if row[2] and row is not best)]
        del shown[max(SHOWN, self.task.lines) :]
        focus = self._focus()
        shown += [row for row in rows if row[1] == focus and row not in shown]
        real, counted = self._total_visits(), max(self._tree_visits(), 1)
        first, *others = (
            replace(
                self._candidate(row, best[2]), visits=row[2] and max(row[2] * real // counted, 1)
            )
            for row in shown
        )
        # The well-visited moves go by win rate, and the rest stay in order of visits.
        return [first, *sorted(others, key=lambda c: 0 if c.uncertain else -(c.win_rate or 0))]

    def _tree_visits(self) -> int:
        return sum(row[2] for row in self._tree.child_rows(0))

    def _total_visits(self) -> int:
        """A team's rides may run ahead of its playouts or lag them. The playouts are reported."""
        played = self._inherited + self._all_nodes
        return played if self._helped_nodes else min(self._tree_visits(), played)

    def _candidate(self, row: Row, best_visits: int) -> Candidate:
        _, _, visits, _, plies = row
        cells, log_odds = [row[1]], self._log_odds(row)
        while children := [child for child in self._tree.child_rows(row[0]) if child[2]]:
            if self._helped_nodes and 2 * sum(child[2] for child in children) < row[2] - 1:
                break  # another seat grew this subtree, and has posted its line in the table
            row = max(children, key=_rank)
            cells.append(row[1])
        line = tuple(to_point(cell) for cell in self._root.extend(cells, self.table))
        proven = stones_to_win(plies) if plies else None
        shown = self._win_rate(log_odds)
        wanted = min(max(best_visits * THIN_SHARE, FEW_VISITS), ENOUGH_VISITS, best_visits / 2)
        return Candidate(line[0], shown, visits, line, proven, uncertain=visits < wanted)


def _choice(ranked: list[Row]) -> Row:
    """Of the well-visited moves, the one whose win rate has the highest lower bound.

    Visits lag when a favourite has just been refuted.
    """
    _, _, most, _, plies = ranked[0]
    if plies or not most:
        return ranked[0]
    rivals = [row for row in ranked if not row[4] and row[2] * 8 >= most]
    return max(rivals, key=lambda row: row[3] / row[2] - 0.5 / math.sqrt(row[2]))


def _rank(row: Row) -> tuple[int, int]:
    """The quickest win, else the most visited move, else the slowest loss."""
    visits, plies = row[2], row[4]
    return (1 if plies > 0 else -1, -plies) if plies else (0, visits)
