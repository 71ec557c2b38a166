"""A fixed search workload. Every build must give the same signature for it."""

import zlib
from time import perf_counter

from gomoku.engine.search import Limits
from gomoku.engine.search.alphabeta_searcher import AlphaBeta
from gomoku.engine.search.mcts_searcher import Mcts
from gomoku.game.game import Game

SIGNATURE_DEPTH = 5
SPEED_DEPTH = 18

POSITIONS = (
    ("d9d8e10f9c11g7", 15, "freestyle"),
    ("k3j5l4m4k2j6l2i4k6", 15, "freestyle"),
    ("r4q6o3p5s7", 20, "freestyle"),
    ("c4e5d2f3b6d6", 15, "standard"),
    ("h8h9j10i8g10i10i9k11", 15, "renju"),
)


def run(depth: int) -> dict[str, float]:
    """Nodes and seconds are alpha-beta's. The signature also covers a short tree search."""
    alphabeta, mcts = AlphaBeta(16), Mcts(1)
    nodes, seconds, facts = 0, 0.0, []
    for moves, size, rule in POSITIONS:
        game = Game(moves, size=size, rule=rule)
        alphabeta.start(game, Limits(depth=depth), seed=1)
        started = perf_counter()
        alphabeta.advance(3600)
        seconds += perf_counter() - started
        nodes += alphabeta.nodes
        visits = [
            (c.move, c.visits) for c in mcts.search(game, Limits(nodes=100), seed=1).candidates
        ]
        facts.append((alphabeta.nodes, alphabeta.move, alphabeta.score, visits))
    return {"signature": zlib.crc32(repr(facts).encode()), "nodes": nodes, "seconds": seconds}
