"""What the two playing searchers share: boards, the root's moves, and the pace of slices."""

import math
import random
from abc import abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from time import perf_counter

from gomoku.engine import constants as k
from gomoku.engine.board.board import Board, to_cell, to_point
from gomoku.engine.network.weights import Weights, load_weights
from gomoku.engine.search.report import Candidate, Report
from gomoku.engine.search.root import Root
from gomoku.engine.search.searcher import Searcher
from gomoku.engine.search.sidekick import Sidekick
from gomoku.engine.search.table import Table
from gomoku.engine.search.win_rates import Scale, believed_share
from gomoku.game.game import Game
from gomoku.game.points import Point
from gomoku.game.rules import Rule
from gomoku.game.symmetry import symmetries_of, transform

SLICE_SECONDS = 0.001
# On the clock, an only move gets just enough nodes for a fair estimate.
ONLY_MOVE_NODES = 5000
# Seeded noise on the root's priors. It reorders near-equal moves, so that games vary.
PRIOR_NOISE = 60
CENTRE_PULL = 120  # on an empty board, the prior lost with each step from the centre
FEW_MOVES = 12  # so many moves that are asked for by name all start level


def stones_to_win(plies: int) -> int:
    """A proof's length in plies, negative for a loss, as the winner's number of stones."""
    return (plies + 1) // 2 if plies > 0 else -((1 - plies) // 2)


def plies_to_win(stones: int) -> int:
    return 2 * stones - 1 if stones > 0 else 2 * stones


class EngineSearcher(Searcher):
    scale: Scale
    fading: float  # as in `believed_share`
    table: Table
    before_slice: Callable[[], None] | None = None  # for a team's letters

    def __init__(self, weights: Weights | None, sidekick: Sidekick) -> None:
        self._sidekick = sidekick
        self._weights = weights
        self._setting: tuple[int, Rule] | None = None
        self._slice = 16

    @property
    @abstractmethod
    def move(self) -> Point:
        """The search's own best move, without the cost of a report."""

    @property
    @abstractmethod
    def score(self) -> int:
        """Its value on the engine's own scale."""

    def prepare(self, game: Game) -> None:
        if self._setting != (game.size, game.rule):
            self._fitted = self._weights or load_weights(game.rule)
            self._sidekick.set_up(game, self._fitted)
            self._board: Board = Board(game)
            self._root: Root = Root(Board(game), self._fitted)
            self._build()
            self.forget()
            self._setting = game.size, game.rule

    def report(self) -> Report:
        drawishness = self.scale.drawishness(self.task.game, self.draw_odds)
        return replace(super().report(), nodes=self._all_nodes, drawishness=drawishness)

    def counted_visits(self) -> Counter[int]:
        """Of each root move, the visits that a leader could not know of from its table."""
        return Counter()

    def count_help(self, nodes: int, visits: Mapping[int, int]) -> None:
        """Add a helper's work to the report. The limits count only the searcher's own."""
        self._helped_nodes += nodes
        self._helped_visits.update(visits)

    @property
    def _all_nodes(self) -> int:
        return self.nodes + self._helped_nodes

    def _total_visits(self) -> int:
        return self._all_nodes

    def _win_rate(self, log_odds: float, lines: int = 1) -> float:
        """From a score of this search, whose nodes were shared among so many lines."""
        share = believed_share(self._all_nodes // lines, self.fading)
        return self.scale.win_rate(log_odds, self.task.game, self.draw_odds, share)

    def learn(self, proof: Candidate) -> None:
        cell = self._stand_in(proof.move)
        self.learned[cell] = proof
        self._note_proof(cell, plies_to_win(proof.proven or 0))

    @abstractmethod
    def _note_proof(self, cell: int, plies: int) -> None:
        """Spend no more on this root move: it wins in so many plies, or loses if negative."""

    @abstractmethod
    def _build(self) -> None:
        """Make the kernel, for a new board."""

    def _set_position(self) -> None:
        game, only = self.task.game, self.task.only
        self._sidekick.start(game, wanted=not (only or self.table.seat))
        self._helped_nodes, self._helped_visits = 0, Counter[int]()
        self.table.news()  # of the last search, which may have had another rule
        self.learned: dict[int, Candidate] = {}
        self._board.load(game)
        self._root.board.load(game)
        self.draw_odds = self._root.draw_odds() / k.UNIT
        self._symmetries = [
            symmetry
            for symmetry in symmetries_of(game)
            if {transform(point, symmetry, game.size) for point in only} == set(only)
        ]
        if 0 < len(only) <= FEW_MOVES:  # each was asked for by name, and keeps its own row
            del self._symmetries[1:]

    def _root_priors(self) -> dict[int, int]:
        """The moves to choose among, likeliest first: at least one, and only a five if any."""
        noise = random.Random(self.task.seed)
        noisy = {c: prior + int(noise.random() * PRIOR_NOISE) for c, prior in self._moves().items()}
        priors: dict[int, int] = {}
        for cell in sorted(noisy, key=lambda cell: -noisy[cell]):
            if len(self._symmetries) == 1 or priors.keys().isdisjoint(self._twins(cell)):
                priors[cell] = noisy[cell]
        self._root_moves = priors
        self.has_choice = len(noisy) > 1
        return priors

    def _moves(self) -> dict[int, int]:
        if self.task.only:
            cells = [to_cell(point) for point in self.task.only]
            cells = [c for c in cells if self._root.makes_five(c)][:1] or cells
            usual = self._usual_moves() if len(cells) > FEW_MOVES else {}
            lowest = min(usual.values(), default=0)
            return {cell: usual.get(cell, lowest) for cell in cells}
        return self._usual_moves()

    def _usual_moves(self) -> dict[int, int]:
        game = self.task.game
        plies, cell = self._root.verdict()
        if not game.stones:
            distances = {p: math.dist(p, _centre(game)) for p in game.empty_points()}
            return {to_cell(p): -round(CENTRE_PULL * far) for p, far in distances.items()}
        if plies == 1 or (plies <= 0 and cell and self._root.is_legal(cell)):
            return {cell: 0}
        priors = self._root.priors(k.POINTS) or self._last_resort()
        if plies > 0:  # the priors were never fitted to wins on sight
            priors[cell] = max(priors.values()) + PRIOR_NOISE
        return priors

    def _twins(self, cell: int) -> list[int]:
        point, size = to_point(cell), self.task.game.size
        cells = {to_cell(transform(point, symmetry, size)) for symmetry in self._symmetries}
        return sorted(cells - {cell})

    def _focus(self) -> int:
        """The root move that stands for the task's focus, or NO_CELL."""
        point = self.task.focus or self._first_move()
        return k.NO_CELL if point is None else self._stand_in(point)

    def _stand_in(self, point: Point) -> int:
        cell = to_cell(point)
        return next((twin for twin in self._twins(cell) if twin in self._root_moves), cell)

    def _first_move(self) -> Point | None:
        """A game opens in the centre: no search sees far enough to tell it from its neighbours."""
        return None if self.task.game.stones or self.task.only else _centre(self.task.game)

    def _last_resort(self) -> dict[int, int]:
        """Nothing defends: block what can be blocked. A foul only if no legal move is left."""
        game = self.task.game
        cells = [to_cell(point) for point in game.legal_moves() or game.empty_points()]
        codes = self._board.codes[(self._board.side ^ 1) * k.CELLS :]
        return {max(cells, key=lambda cell: codes[cell]): 0}

    @abstractmethod
    def _run_slice(self) -> bool:
        """Search up to `_slice_end` and update `nodes` and `depth`. False when done."""

    @abstractmethod
    def _own_candidates(self) -> list[Candidate]:
        """The searcher's ranking, without the solver's help."""

    def _work(self) -> bool:
        if self.before_slice:
            self.before_slice()
        if self.nodes >= self._sidekick.next_turn:
            self._sidekick.work(self._slice)
            return True
        started, before = perf_counter(), self.nodes
        more = self._run_slice()
        if self.nodes - before >= self._slice:
            quick = perf_counter() - started < SLICE_SECONDS
            self._slice = min(self._slice * 2, 1 << 14) if quick else max(self._slice // 2, 1)
        return more and self.nodes < self._node_cap()

    def _node_cap(self) -> int:
        task = self.task
        cap = task.limits.nodes or 1 << 62
        is_idle = not (self.has_choice or task.only or task.focus or task.limits.time is None)
        return min(cap, ONLY_MOVE_NODES) if is_idle else cap

    def _slice_end(self) -> int:
        """The node count at which this slice should pause."""
        pause = min(self._node_cap(), self._pause_nodes, self._sidekick.next_turn)
        return max(self.nodes + 1, min(self.nodes + self._slice, pause))

    def _candidates(self) -> list[Candidate]:
        rows = {to_cell(candidate.move): candidate for candidate in self._own_candidates()}
        proofs = list(self.learned.items())
        if win := self._sidekick.win:
            proofs.append((self._stand_in(win.move), win))
        for cell, proof in proofs:
            own = rows.get(cell)
            if own is None or abs(own.proven or k.WIN) >= abs(proof.proven or 0):
                rows[cell] = replace(proof, visits=own.visits if own else 0)
        centre = self._first_move()
        ranked = sorted(rows.values(), key=lambda c: (_proof_order(c), c.move != centre))
        return [self._with_twins(c) for c in ranked] if len(self._symmetries) > 1 else ranked

    def _with_twins(self, candidate: Candidate) -> Candidate:
        return replace(candidate, twins=tuple(map(to_point, self._twins(to_cell(candidate.move)))))


def _proof_order(candidate: Candidate) -> float:
    """The quickest win first, and the quickest loss last."""
    return -1 / candidate.proven if candidate.proven else 0


def _centre(game: Game) -> Point:
    return game.size // 2, game.size // 2
