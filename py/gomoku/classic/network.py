"""The engine's trained network, as the classic searches and students' code see it."""

from collections.abc import Iterable
from math import dist, exp

from gomoku.classic.position import Position
from gomoku.classic.state import share
from gomoku.engine import constants as k
from gomoku.engine.board.board import to_point
from gomoku.engine.network.weights import load_weights
from gomoku.engine.search.engine_searcher import CENTRE_PULL
from gomoku.engine.search.root import Root
from gomoku.game.game import Game
from gomoku.game.points import Point

WIDTH = 24  # a search keeps so many of a node's moves: the rest have next to no prior


class NetworkPosition(Position):
    """The network was trained on quiet positions, so wins on sight and blocks are looked up."""

    def __init__(self, game: Game, seed: int = 0, only: Iterable[Point] = ()) -> None:
        super().__init__(game, seed, only)
        self._network = Root(self._board.board, load_weights(game.rule))

    def evaluate(self) -> tuple[float, dict[int, float]]:
        if self._is_over():
            return self.result(), {}
        return share(self.win_rate(), self.player), self.priors(WIDTH)

    def win_rate(self) -> float:
        """For the side to move."""
        if self._is_over():
            return share(self.result(), self.player)
        plies, block = self._network.verdict()
        if plies:
            return float(plies > 0)
        if not block:
            return 1 / (1 + exp(-self._network.estimate() / k.UNIT))
        self.play(self._move(block))
        rate = 1 - self.win_rate()
        self.undo()
        return rate

    def priors(self, most: int = k.POINTS) -> dict[int, float]:
        """For the likeliest legal moves. They sum to 1."""
        scores = self._scores(k.POINTS if self._only and not self.path else most)
        if self._only and not self.path:
            scores = {move: scores.get(move, min(scores.values())) for move in self._only}
        top = max(scores.values())
        odds = {move: exp((score - top) / k.UNIT) for move, score in scores.items()}
        total = sum(odds.values())
        return {move: each / total for move, each in odds.items()}

    def _scores(self, most: int) -> dict[int, float]:
        _, forced = self._network.verdict()
        if forced and self._network.is_legal(forced):
            return {self._move(forced): 0}
        if not self._board.board.count:  # no game that it learned from began so early
            centre = (self.size // 2, self.size // 2)
            return {move: -CENTRE_PULL * dist(self.point(move), centre) for move in self.moves()}
        scores = {self._move(cell): each for cell, each in self._network.priors(most).items()}
        return dict(scores) or dict.fromkeys(self._board.legal_moves(), 0)  # nothing defends

    def _is_over(self) -> bool:
        board = self._board.board
        if board.renju:  # Black may have only forbidden points left
            return not self._board.legal_moves()
        return self.winner is not None or board.count == self.size**2

    def _move(self, cell: int) -> int:
        x, y = to_point(cell)
        return y * self.size + x
