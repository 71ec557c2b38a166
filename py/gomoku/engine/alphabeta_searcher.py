"""The `alphabeta` searcher: iterative deepening over passes of principal variation search."""

from collections.abc import Generator, Iterator

from gomoku.engine import constants as k
from gomoku.engine.alphabeta import AlphaBetaPass
from gomoku.engine.board import to_point
from gomoku.engine.engine_searcher import EngineSearcher, logistic, stones_to_win
from gomoku.engine.search import Candidate
from gomoku.engine.table import Table
from gomoku.engine.weights import Weights
from gomoku.game.points import Point

MAX_DEPTH = 99
SHOWN = 12  # candidates in a report, unless more lines are asked for
WINDOW = 40  # half the first aspiration window
EXTRA_DEPTHS = 4  # searched after a proof, in case there is a shorter win or a longer defence
SCORE_PER_LOG_ODDS = 200


class AlphaBeta(EngineSearcher):
    def __init__(self, memory_mb: int = 32, weights: Weights | None = None) -> None:
        super().__init__(weights)
        self._table = Table(memory_mb)

    @property
    def move(self) -> Point:
        """The best move, without the cost of a report."""
        return to_point(self._order[0])

    @property
    def score(self) -> int:
        """Its value on the engine's own scale."""
        score = self._scores.get(self._order[0])
        return self._root.estimate() if score is None else score

    def forget(self) -> None:
        """Empty the table, so that the next search does not depend on earlier ones."""
        self._table.clear()

    def _begin(self) -> None:
        is_used = self._setting is not None
        if is_used:
            self._pass.reset()
        if self._set_position():
            if is_used:
                self.forget()
            self._pass: AlphaBetaPass = AlphaBetaPass(self._board, self._fitted, self._table)
            self._pass.reset()
        self._table.start_search()
        self._order = list(self._root_priors())
        self._scores: dict[int, int] = {}  # exact values, of the moves that have had one
        self._steps = self._deepen()
        best = self._order[0]
        if self._root.makes_five(best):
            self._scores[best] = k.WIN - 1
            self._steps = iter(())
        elif not self._root.is_legal(best):
            self._scores[best] = -k.WIN + 2
            self._steps = iter(())

    def _run_slice(self) -> bool:
        more = next(self._steps, False)
        self.nodes = self._board.plays
        return more

    def _deepen(self) -> Iterator[bool]:
        last_depth = min(self.task.limits.depth or MAX_DEPTH, MAX_DEPTH)
        lines = min(self.task.lines, len(self._order))
        depth = 0
        while depth < last_depth:
            depth += 1
            for line in range(lines):
                yield from self._find_line(line, depth)
            self.depth = depth
            if all(abs(self._scores[cell]) >= k.PROVEN for cell in self._order[:lines]):
                last_depth = min(last_depth, depth + EXTRA_DEPTHS)
            if self.score > -k.PROVEN:
                self._order[lines:] = self._pass.losers_last(self._order[lines:])
            yield True

    def _find_line(self, line: int, depth: int) -> Iterator[bool]:
        """Bring the best of the moves from place `line` on to that place, with an exact value."""
        guess = self._scores.get(self._order[line], 0)
        window = WINDOW if depth > 3 and abs(guess) < k.PROVEN else 2 * k.INFINITY
        alpha, beta = max(guess - window, -k.INFINITY), min(guess + window, k.INFINITY)
        while True:
            value = yield from self._run_pass(line, depth, alpha, beta)
            if alpha < value < beta:
                break
            window = 2 * window if abs(value) < k.PROVEN else 2 * k.INFINITY
            if value <= alpha:
                alpha = max(value - window, -k.INFINITY)
            else:
                beta = min(value + window, k.INFINITY)
        self._order[: line + 1] = sorted(self._order[: line + 1], key=lambda c: -self._scores[c])

    def _run_pass(self, line: int, depth: int, alpha: int, beta: int) -> Generator[bool, None, int]:
        self._pass.begin(self._order[line:], depth, alpha, beta)
        while True:
            is_done = self._pass.run(self._slice_end())
            value, cell = self._pass.outcome()
            if cell and (is_done or not line):
                self._scores[cell] = value
                self._order.remove(cell)
                self._order.insert(line, cell)
            if is_done:
                return value
            yield True

    def _candidates(self) -> list[Candidate]:
        lines = self.task.lines
        rest = sorted(self._order[lines:], key=lambda cell: -self._pass.result(cell)[2])
        cells = self._order[:lines] + rest[: max(0, SHOWN - lines)]
        return [self._candidate(cell, place < lines) for place, cell in enumerate(cells)]

    def _candidate(self, cell: int, is_line: bool) -> Candidate:
        value, _, visits = self._pass.result(cell)
        at_most = not (is_line and cell in self._scores)
        if not at_most:
            value = self._scores[cell]
        elif value == k.UNKNOWN:
            value, at_most = self._root.estimate(), cell != self._order[0]
        else:
            # A move outside the lines was found no better than the last of them.
            value = min(
                [value, *(self._scores.get(c, value) for c in self._order[: self.task.lines])]
            )
        proven = None
        if (self._pass.result(cell)[0] if at_most else value) <= -k.PROVEN:
            proven = stones_to_win(-k.WIN - (self._pass.result(cell)[0] if at_most else value))
        elif value >= k.PROVEN and not at_most:
            proven = stones_to_win(k.WIN - value)
        line = tuple(to_point(c) for c in self._root.extend([cell], self._table))
        estimate = max(-k.MAX_ESTIMATE, min(k.MAX_ESTIMATE, value))
        win_rate = logistic(estimate / SCORE_PER_LOG_ODDS)
        return Candidate(line[0], win_rate, visits, line, proven, at_most)
