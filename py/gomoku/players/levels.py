"""The playing levels: MCTS with a fixed number of playouts, so they are the same on any device."""

import math
import random
from dataclasses import dataclass, replace
from itertools import accumulate

from gomoku.engine import constants as k
from gomoku.engine import packed
from gomoku.engine.search import Limits
from gomoku.engine.search.mcts_searcher import Mcts


@dataclass(frozen=True)
class Level:
    playouts: int
    score: float  # against the level below
    breadth: float = 1  # more spreads the visits over more moves: weaker, and more to watch
    lapses: float = 0  # the share of moves at which it looks only where a beginner would


# How the scores were measured: docs/maintainers/strength.md.
LEVELS = (
    Level(24, score=0.5, breadth=7, lapses=1),
    Level(32, score=0.665, breadth=7, lapses=0.61),
    Level(40, score=0.67, breadth=7, lapses=0.36),
    Level(56, score=0.685, breadth=7, lapses=0.2),
    Level(90, score=0.685, breadth=10, lapses=0.07),
    Level(150, score=0.71, breadth=7),
    Level(290, score=0.715, breadth=6),
    Level(750, score=0.785, breadth=3),
    Level(1_200, score=0.82),
    Level(5_500, score=0.785),
    Level(24_000, score=0.78),
    Level(150_000, score=0.79),
)

_STEPS = accumulate(400 * math.log10(level.score / (1 - level.score)) for level in LEVELS)
# On Elo's scale. Only the gaps are measured: where the first level stands is a convention.
RATINGS = {f"level-{number}": 600 + round(step) for number, step in enumerate(_STEPS, 1)}

IMPULSES = 3  # the moves that occur to it in a lapse
IMPULSE_STEP = 300  # and how much less each is favoured than the one before
ONLY_MOVE_PLAYOUTS = 500
_PLAYOUTS_PER_MB = 8000


class LevelPlayer(Mcts):
    """A lapse rests on the rule's shapes alone, so it stays the same under any network."""

    def __init__(self, number: int) -> None:
        self._level = LEVELS[number - 1]
        self.breadth = self._level.breadth
        super().__init__(memory_mb=1 + self._level.playouts // _PLAYOUTS_PER_MB)

    def _begin(self) -> None:
        self.forget()  # a seed must give the same move after an undo or a reload
        super()._begin()
        asked, playouts = self.task.limits, self._level.playouts
        if not (self.has_choice or self.task.only):
            playouts = min(playouts, ONLY_MOVE_PLAYOUTS)
        limits = Limits(asked.time, min(asked.nodes or playouts, playouts), asked.depth)
        self.task = replace(self.task, limits=limits)

    def _moves(self) -> dict[int, int]:
        game = self.task.game
        rng = random.Random(self.task.seed * 1000 + len(game.stones))
        plies, cell = self._root.verdict()
        sees_five = cell and plies <= 1
        if self.task.only or sees_five or not game.stones or rng.random() >= self._level.lapses:
            return super()._moves()
        impulses = self._impulses(rng)
        return {c: -place * IMPULSE_STEP for place, c in enumerate(impulses)} or super()._moves()

    def _impulses(self, rng: random.Random) -> list[int]:
        """Build on the own stones near the action, with half an eye on the opponent's lines."""
        board = self._root.board
        shapes, own = board.shapes, board.side
        attention = rng.random() ** 3

        def appeal(cell: int) -> float:
            mine, theirs = (
                sum(_APPEAL[packed.shape_of(shapes[cell], d, colour)] for d in range(4))
                for colour in (own, 1 - own)
            )
            return (mine + attention * theirs) * (1 + rng.random())

        stones = board.stones
        legal = [cell for cell in range(k.CELLS) if self._root.is_legal(cell)]
        touching = [c for c in legal if any(stones[c + step] < k.EMPTY for step in _AROUND)]
        return sorted(touching or legal, key=appeal, reverse=True)[:IMPULSES]


_AROUND = [dx + dy * k.STRIDE for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
# By shape: a beginner counts stones in a row, and cares less whether the ends are open.
_APPEAL = (0, 0, 0, 0, 2, 3, 3, 3, 6, 6, 8, 9, 14, 24, 100, 0)
