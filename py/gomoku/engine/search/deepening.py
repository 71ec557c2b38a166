"""Iterative deepening: passes of alpha-beta, and the ranking of the root's moves between them."""

from collections.abc import Generator, Iterator

from gomoku.engine import constants as k
from gomoku.engine.search.alphabeta import AlphaBetaPass

MAX_DEPTH = 99
WINDOW = 40  # half the first aspiration window
EXTRA_DEPTHS = 4  # searched after a proof, in case there is a shorter win or a longer defence


class Deepening:
    """Its generators pause whenever the board has counted `pause_at` plays."""

    def __init__(self, search: AlphaBetaPass, order: list[int], lines: int) -> None:
        self._pass = search
        self.order = order
        self.lines = min(lines, len(order))
        self.scores: dict[int, int] = {}  # exact values, of the moves that have had one
        self.focus = k.NO_CELL  # a move that gets an exact value wherever it ranks
        self.depth = self.pause_at = 0

    def steps(self, last_depth: int | None) -> Iterator[bool]:
        """Go on from the depth reached."""
        last_depth = min(last_depth or MAX_DEPTH, MAX_DEPTH)
        if self.depth:
            yield from self.focus_steps(self.depth)
        while self.depth < last_depth:
            depth = self.depth + 1
            for line in range(self.lines):
                yield from self._find_line(line, depth)
            yield from self._value_focus(depth)
            self.depth = depth
            if all(abs(self.scores[cell]) >= k.PROVEN for cell in self.valued()):
                last_depth = min(last_depth, depth + EXTRA_DEPTHS)
            if self.scores[self.order[0]] > -k.PROVEN:
                self.order[self.lines :] = self._pass.losers_last(self.order[self.lines :])
            yield True

    def focus_steps(self, last_depth: int | None) -> Iterator[bool]:
        """Deepen the focus alone."""
        for depth in range(1, min(last_depth or MAX_DEPTH, MAX_DEPTH) + 1):
            yield from self._value_focus(depth)

    def settle(self, cell: int, score: int) -> None:
        """Put a proved win first, and search a proved loss no more. One move always stays."""
        others = [other for other in self.order if other != cell]
        self.order = others if others and score < 0 else [cell, *others]
        self.lines = min(self.lines, len(self.order))
        self.scores[cell] = score

    def valued(self) -> list[int]:
        """The moves whose values are kept exact."""
        return list(dict.fromkeys(c for c in [*self.order[: self.lines], self.focus] if c))

    def ranking(self) -> list[int]:
        """The order of search, but a move just proved to lose gives way to any that is not."""
        is_lost = self._pass.value_of(self.order[0]) <= -k.PROVEN
        return self._pass.losers_last(self.order) if is_lost else self.order

    def _value_focus(self, depth: int) -> Iterator[bool]:
        if self.focus and self.focus not in self.order[: self.lines]:
            self._pass.begin([self.focus], depth, -k.INFINITY, k.INFINITY)
            while not self._pass.run(self.pause_at):
                yield True
            self.scores[self.focus] = self._pass.outcome()[0]
            others = [cell for cell in self.order if cell != self.focus]
            self.order = [*others[: self.lines], self.focus, *others[self.lines :]]
            # Once as deep as the lines, it may take the place of one.
            if depth >= self.depth and all(cell in self.scores for cell in others[: self.lines]):
                self._sort(self.lines + 1)

    def _find_line(self, line: int, depth: int) -> Iterator[bool]:
        """Bring the best of the moves from place `line` on to that place, with an exact value."""
        guess = self.scores.get(self.order[line], 0)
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
        self._sort(line + 1)

    def _sort(self, count: int) -> None:
        self.order[:count] = sorted(self.order[:count], key=lambda cell: -self.scores[cell])

    def _run_pass(self, line: int, depth: int, alpha: int, beta: int) -> Generator[bool, None, int]:
        # Every update starts from these, so that a leader seen at a pause leaves no trace.
        order, scores, leader = self.order, self.scores, (0, k.NO_CELL)
        self._pass.begin(order[line:], depth, alpha, beta)
        while True:
            is_done = self._pass.run(self.pause_at)
            value, cell = self._pass.outcome()
            if cell and (is_done or not line) and (value, cell) != leader:
                leader = value, cell
                self.scores = {**scores, cell: value}
                self.order = [*order[:line], cell, *(c for c in order[line:] if c != cell)]
            if is_done:
                return value
            yield True
