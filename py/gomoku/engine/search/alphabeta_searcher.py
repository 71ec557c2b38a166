"""The `alphabeta` searcher: principal variation search, deepened step by step."""

from collections import Counter
from collections.abc import Iterator

from gomoku.engine import constants as k
from gomoku.engine.board.board import to_point
from gomoku.engine.network.weights import Weights
from gomoku.engine.search.alphabeta import AlphaBetaPass
from gomoku.engine.search.deepening import Deepening
from gomoku.engine.search.dials import AlphaBetaDials
from gomoku.engine.search.engine_searcher import EngineSearcher, stones_to_win
from gomoku.engine.search.report import Candidate
from gomoku.engine.search.sidekick import Sidekick
from gomoku.engine.search.table import Table
from gomoku.engine.search.win_rates import Scale
from gomoku.game.points import Point

SHOWN = 12  # candidates in a report, unless more lines are asked for


class AlphaBeta(EngineSearcher):
    scale = Scale(1.6, 0.09, 0.64, 0.67, 0.89, 4.43, 1.79, 1.04, 0.41)
    fading = 0.07

    def __init__(self, memory_mb: int = 32, weights: Weights | None = None) -> None:
        super().__init__(weights, Sidekick(first_turn=8192, first_budget=1024))
        self.dials = AlphaBetaDials()
        self.table = Table(memory_mb)
        self._is_used = False

    @property
    def move(self) -> Point:
        return to_point(self._deepening.ranking()[0])

    @property
    def score(self) -> int:
        return self._value(self._deepening.ranking()[0])[0]

    def counted_visits(self) -> Counter[int]:
        return Counter(self._pass.root_visits())

    def forget(self) -> None:
        if self._is_used:
            self.table.clear()
        self._is_used = False

    def _build(self) -> None:
        self._pass = AlphaBetaPass(self._board, self._fitted, self.table, self.dials)

    def _begin(self) -> None:
        self._pass.reset()
        self._set_position()
        self.table.start_search()
        self._is_used = True
        self._deepening = Deepening(self._pass, list(self._root_priors()), self.task.lines)
        self._go_on()

    def _go_on(self) -> None:
        self._pass.abandon()
        deepening, focus, depth = self._deepening, self._focus(), self.task.limits.depth
        best = deepening.order[0]
        for cell in (best, focus):
            if self._root.makes_five(cell):
                deepening.scores[cell] = k.WIN - 1
        if not self._root.is_legal(best):
            deepening.scores[best] = -k.WIN + 2
        deepening.focus = focus
        self._steps: Iterator[bool] = iter(())
        if not self._is_settled(best):
            self._steps = deepening.steps(depth)
        elif focus and not self._is_settled(focus):
            self._steps = deepening.focus_steps(depth)

    def _is_settled(self, cell: int) -> bool:
        return cell in self.learned or self._root.makes_five(cell) or not self._root.is_legal(cell)

    def _focus(self) -> int:
        focus = super()._focus()
        return k.NO_CELL if focus in self.learned else focus

    def _note_proof(self, cell: int, plies: int) -> None:
        self._deepening.settle(cell, (k.WIN if plies > 0 else -k.WIN) - plies)
        self._go_on()

    def _run_slice(self) -> bool:
        self._deepening.pause_at = self._slice_end()
        more = next(self._steps, False)
        self.nodes, self.depth = self._board.plays, self._deepening.depth
        return more

    def _value(self, cell: int) -> tuple[int, bool]:
        """A root move's value, and whether that is only an upper bound."""
        deepening = self._deepening
        latest = self._pass.value_of(cell)
        if latest <= -k.PROVEN:
            return latest, False
        if cell in deepening.valued() and cell in deepening.scores:
            return deepening.scores[cell], False
        # Any other move was found no better than the lines, or was not worth a look.
        lines = deepening.order[: deepening.lines]
        bounds = [latest, *(deepening.scores.get(line, latest) for line in lines)]
        bound = min([b for b in bounds if b > -k.PROVEN])
        return self._root.estimate() if bound == k.UNKNOWN else min(bound, k.MAX_ESTIMATE), True

    def _own_candidates(self) -> list[Candidate]:
        deepening = self._deepening
        ranking = deepening.ranking()
        first = [c for c in dict.fromkeys([*ranking[: deepening.lines], deepening.focus]) if c]
        visits = self.counted_visits() + self._helped_visits
        rest = sorted(
            (c for c in ranking if visits[c] and c not in first), key=lambda c: -visits[c]
        )
        cells = first + rest[: max(0, SHOWN - len(first))]
        return [self._candidate(cell, visits[cell], cell == cells[0]) for cell in cells]

    def _candidate(self, cell: int, visits: int, is_best: bool) -> Candidate:
        value, is_bound = self._value(cell)
        proven = None
        if abs(value) >= k.PROVEN:
            proven = stones_to_win(k.WIN - value if value > 0 else -k.WIN - value)
        line = tuple(to_point(c) for c in self._root.extend([cell], self.table))
        rate = self._win_rate(value / k.UNIT, self.task.lines)
        return Candidate(line[0], rate, visits, line, proven, is_bound and not is_best)
