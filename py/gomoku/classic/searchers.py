"""The classics as playable searchers: limits, slices and reports around the textbook code."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Generator, Iterator
from functools import partial
from math import inf
from time import perf_counter
from typing import Any, Generic, NamedTuple, TypeVar
from weakref import proxy

from gomoku.classic.bandit import DEFAULT_C
from gomoku.classic.guided import GuidedNode
from gomoku.classic.leaves import PLAYOUTS_PER_LEAF, heuristic_value, playout_value, stones_to_win
from gomoku.classic.lines import MAXIMUM
from gomoku.classic.minimax import Search, alphabeta, minimax
from gomoku.classic.monte_carlo import Tally, flat_monte_carlo
from gomoku.classic.network import NetworkPosition
from gomoku.classic.position import OrderedPosition, Position, WeightedPosition
from gomoku.classic.puct import MAX_EXPANDED, PUCT_C, PriorNode, puct
from gomoku.classic.uct import MAX_NODES, Node, uct
from gomoku.engine.network.weights import load_weights
from gomoku.engine.search import Candidate, Searcher
from gomoku.game.game import Game
from gomoku.game.points import Point

P = TypeVar("P", bound=Position)

SLICE_SECONDS = 0.002


class _Classic(Searcher, Generic[P]):
    """Drives a generator that yields once for each node or playout."""

    position_type: type[P]

    @abstractmethod
    def _reset(self) -> None:
        """Forget the last search."""

    @abstractmethod
    def _search(self) -> Iterator[None]:
        """The work of this one."""

    @abstractmethod
    def _rated(self) -> list[Candidate]:
        """The moves that have been looked at, best first."""

    def _begin(self) -> None:
        self._position = self.position_type(self.task.game, self.task.seed, self.task.only)
        self._side = self._position.player
        self._moves = self._position.moves()
        self._position.rng.shuffle(self._moves)  # the seed settles ties
        if isinstance(self._position, WeightedPosition):
            self._moves.sort(key=self._position.weight, reverse=True)
        self._reset()
        # Paused work that held its searcher would keep a dropped one's tree in memory.
        work = type(self)._search(proxy(self))
        self._steps = work if self._moves else iter(())

    def _work(self) -> bool:
        pause = perf_counter() + SLICE_SECONDS
        for _ in self._steps:
            self.nodes += 1
            if self.nodes == self.task.limits.nodes or perf_counter() >= pause:
                return True
        return False

    def _candidates(self) -> list[Candidate]:
        if rated := self._rated():
            return rated
        # Nothing is rated yet, or Renju has left Black only forbidden points.
        line = self._points(self._moves) or self.task.game.empty_points()
        return [Candidate(line[0], None, 0, (line[0],))]

    def _points(self, moves: list[int]) -> tuple[Point, ...]:
        return tuple(map(self._position.point, moves))

    def _sampled(self, tally: Tally, moves: list[int]) -> Candidate:
        line = self._points(moves)
        return Candidate(line[0], tally.rate, tally.visits, line)


def heuristic_score(searcher: Searcher) -> float | None:
    """What a classic that knows no win rates makes of its best move."""
    return searcher.score() if isinstance(searcher, Greedy | _Deepening) else None


class Greedy(_Classic[WeightedPosition]):
    """Plays the heaviest point, and its own five before a block. It looks no further."""

    position_type = WeightedPosition

    def _reset(self) -> None:
        own = self._position.lines.weights[self._side]
        self._moves.sort(key=lambda move: own[move] < MAXIMUM)
        self.depth = 1

    def score(self) -> float:
        return self._position.weight(self._moves[0]) if self._moves else 0

    def _search(self) -> Iterator[None]:
        return (None for _ in self._moves)

    def _rated(self) -> list[Candidate]:
        return [Candidate(point, None, 1, (point,)) for point in self._points(self._moves[:10])]


class Flat(_Classic[Position]):
    """Flat Monte Carlo. It has no depth, so a depth limit counts playouts for each move."""

    position_type = Position

    def _reset(self) -> None:
        self._tallies = {move: Tally() for move in self._moves}
        self.depth = 1

    def _search(self) -> Iterator[None]:
        wanted = (self.task.limits.depth or inf) * len(self._moves)
        for _ in flat_monte_carlo(self._position, self._tallies):
            yield
            if self.nodes >= wanted:
                return

    def _rated(self) -> list[Candidate]:
        tried = [(move, tally) for move, tally in self._tallies.items() if tally.visits]
        tried.sort(key=lambda item: (item[1].rate, item[1].visits), reverse=True)
        return [self._sampled(tally, [move]) for move, tally in tried]


class _TreeSearch(_Classic[P]):
    node_type: type[Node[Any]]

    def __init__(self, c: float = DEFAULT_C) -> None:
        self._c = c

    def _reset(self) -> None:
        self._root = self.node_type(1 - self._side)

    def _search(self) -> Iterator[None]:
        limit = self.task.limits.depth
        for phase, path in uct(self._position, self._root, self._position.rng, self._c):
            if phase == "backup":
                self.depth = max(self.depth, len(path) - 1)
                yield
                # A tree that is full, or holds the whole game, never gets any deeper.
                if limit and (self.depth >= limit or self.nodes >= MAX_NODES):
                    return

    def _rated(self) -> list[Candidate]:
        return [self._sampled(child, child.line()) for child in self._root.ranked()]


class Uct(_TreeSearch[Position]):
    """Plain UCT with random playouts. It knows no tactics, so it may overlook a four."""

    position_type = Position
    node_type = Node


class GuidedUct(_TreeSearch[WeightedPosition]):
    position_type = WeightedPosition
    node_type = GuidedNode


class Puct(_Classic[NetworkPosition]):
    """The engine's network in the textbook search, with no proofs and no table."""

    position_type = NetworkPosition

    def __init__(self, c: float = PUCT_C) -> None:
        self._c = c

    def prepare(self, game: Game) -> None:
        load_weights(game.rule)

    def _reset(self) -> None:
        self._root = PriorNode(1 - self._side)
        self._rounds = (
            s.path for s in puct(self._position, self._root, self._c) if s.phase == "backup"
        )
        next(self._rounds)  # the first only values the root, and its priors choose a move already

    def _search(self) -> Iterator[None]:
        limit = self.task.limits.depth
        for path in self._rounds:
            self.depth = max(self.depth, len(path) - 1)
            yield
            if limit and (self.depth >= limit or self.nodes >= MAX_EXPANDED):
                return

    def _rated(self) -> list[Candidate]:
        ranked = self._root.ranked()
        tried = [self._sampled(child, child.line()) for child in ranked if child.visits]
        likeliest = self._points([child.move for child in ranked[:1]])
        return tried or [Candidate(point, None, 0, (point,)) for point in likeliest]


class _Score(NamedTuple):
    value: float
    line: list[int]
    at_most: bool


def _counted(
    search: Search, visits: Counter[int], move: int
) -> Generator[None, None, tuple[float, list[int]]]:
    while True:
        try:
            step = next(search)
        except StopIteration as end:
            result: tuple[float, list[int]] = end.value
            return result
        if step.kind in ("enter", "leaf"):
            visits[move] += 1
            yield


class _Deepening(_Classic[P]):
    """Searches one move deep, then two, and so on, so that there is always an answer."""

    prunes = True
    values_are_rates = False

    @abstractmethod
    def _reply(self, depth: int, alpha: float) -> Search:
        """Search the opponent's answers to the move just played."""

    def _reset(self) -> None:
        self._scores: list[_Score] = []
        self._visits: Counter[int] = Counter()

    def score(self) -> float | None:
        if self.values_are_rates or not self._scores or stones_to_win(self._scores[0].value):
            return None
        return self._scores[0].value

    def _search(self) -> Iterator[None]:
        game = self.task.game
        to_the_end = game.size**2 - len(game.stones)
        for depth in range(1, min(self.task.limits.depth or to_the_end, to_the_end) + 1):
            # Half of the first pass is better than nothing; half of a later one is not used.
            scores = self._scores if depth == 1 else []
            for move in self._moves:
                alpha = -inf
                if self.prunes and len(scores) >= self.task.lines:
                    alpha = scores[self.task.lines - 1].value
                self._position.play(move)
                value, rest = yield from _counted(self._reply(depth - 1, alpha), self._visits, move)
                self._position.undo()
                scores.append(_Score(value, [move, *rest], depth > 1 and value <= alpha))
                scores.sort(key=lambda score: -score.value)
            self._scores, self.depth = scores, depth
            self._moves = [score.line[0] for score in scores]
            if stones_to_win(scores[0].value):
                return

    def _rated(self) -> list[Candidate]:
        candidates = []
        for value, moves, at_most in self._scores:
            proven = stones_to_win(value)
            if at_most and value > 0:
                proven = None  # "no better than a win" proves nothing
            rate = min(max(value, 0), 1) if self.values_are_rates else None
            line = self._points(moves)
            bound = at_most and rate is not None
            candidates.append(Candidate(line[0], rate, self._visits[moves[0]], line, proven, bound))
        return candidates


class Minimax(_Deepening[WeightedPosition]):
    position_type = WeightedPosition
    prunes = False

    def _reply(self, depth: int, alpha: float) -> Search:
        return minimax(self._position, depth, partial(heuristic_value, player=self._side), False)


class AlphaBeta(_Deepening[OrderedPosition]):
    """The line heuristic orders the moves and values the leaves."""

    position_type = OrderedPosition

    def _reply(self, depth: int, alpha: float) -> Search:
        evaluate = partial(heuristic_value, player=self._side)
        return alphabeta(self._position, depth, evaluate, False, alpha)


class AlphaBetaRollouts(_Deepening[Position]):
    """Random games value the leaves. It knows nothing of the heuristic."""

    position_type = Position
    values_are_rates = True

    def __init__(self, playouts: int = PLAYOUTS_PER_LEAF) -> None:
        self._playouts = playouts

    def _reply(self, depth: int, alpha: float) -> Search:
        seconds = self.task.limits.time
        deadline = inf if seconds is None else self._started + seconds
        evaluate = partial(
            playout_value, player=self._side, deadline=deadline, playouts=self._playouts
        )
        return alphabeta(self._position, depth, evaluate, False, alpha)
