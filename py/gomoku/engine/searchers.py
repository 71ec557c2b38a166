"""The playing searchers."""

from gomoku.engine.alphabeta_searcher import AlphaBeta
from gomoku.engine.mcts_searcher import Mcts

__all__ = ["AlphaBeta", "Mcts"]
