"""Every playable algorithm, by name."""

import sys
from contextlib import AbstractContextManager, nullcontext, suppress
from importlib import import_module
from typing import NamedTuple

from gomoku.engine.limits import bad_setting
from gomoku.engine.search import Searcher
from gomoku.game.errors import MalformedError
from gomoku.players import levels

# Imported on first use: the page starts sooner, and some of these need numpy.
_SEARCHERS = {
    "alphabeta": ("gomoku.engine.search.alphabeta_searcher", "AlphaBeta"),
    "mcts": ("gomoku.engine.search.mcts_searcher", "Mcts"),
    "perfect": ("gomoku.players.perfect", "Perfect"),
    "classic-greedy": ("gomoku.classic.searchers", "Greedy"),
    "classic-flat": ("gomoku.classic.searchers", "Flat"),
    "classic-uct": ("gomoku.classic.searchers", "Uct"),
    "classic-guided-uct": ("gomoku.classic.searchers", "GuidedUct"),
    "classic-puct": ("gomoku.classic.searchers", "Puct"),
    "classic-minimax": ("gomoku.classic.searchers", "Minimax"),
    "classic-alphabeta": ("gomoku.classic.searchers", "AlphaBeta"),
    "classic-alphabeta-rollouts": ("gomoku.classic.searchers", "AlphaBetaRollouts"),
}

ALGORITHMS = tuple(_SEARCHERS)
THREADED = ("alphabeta", "mcts", "perfect")  # these can use several cores
MOST_THREADS = 64
LEVELS = tuple(f"level-{number}" for number in range(1, len(levels.LEVELS) + 1))


class _Constant(NamedTuple):
    kind: type[float]
    least: float
    most: float


_EXPLORATION = {"c": _Constant(float, 0, 1000)}
CONSTANTS = {
    "classic-uct": _EXPLORATION,
    "classic-guided-uct": _EXPLORATION,
    "classic-puct": _EXPLORATION,
    "classic-alphabeta-rollouts": {"playouts": _Constant(int, 1, 1000)},
}


def create_searcher(algorithm: str = "alphabeta") -> Searcher:
    """A name may be followed by constants, as in "classic-uct c=0.5"."""
    name, *words = str(algorithm).split() or [""]
    if name not in (*ALGORITHMS, *LEVELS):
        names = f"{', '.join(ALGORITHMS)} or {LEVELS[0]} to {LEVELS[-1]}"
        message = f"unknown algorithm {algorithm!r}: choose from {names}"
        raise MalformedError("bad_algorithm", message, algorithm=str(algorithm))
    constants = dict(_read_constant(name, word) for word in words)
    if name in LEVELS:
        return levels.LevelPlayer(LEVELS.index(name) + 1)
    module, kind = _SEARCHERS[name]
    searcher: Searcher = getattr(import_module(module), kind)(**constants)
    return searcher


def check_threads(algorithm: str, threads: int) -> None:
    most = 1 if sys.platform == "emscripten" else MOST_THREADS
    if type(threads) is not int or not 1 <= threads <= most:
        raise bad_setting("threads", threads, f"a whole number from 1 to {most}")
    if threads > 1 and algorithm.strip() not in THREADED:
        message = f"{algorithm} has one thread: only {', '.join(THREADED)} can have more"
        raise MalformedError("bad_algorithm", message, algorithm=algorithm)


def threaded(searcher: Searcher, algorithm: str, threads: int) -> AbstractContextManager[object]:
    """Within the block, the algorithm's searcher has so many threads."""
    check_threads(algorithm, threads)
    if threads == 1:
        return nullcontext()
    from gomoku.players.threads import Threads  # the browser lacks what it imports

    return Threads(searcher, threads)


def _read_constant(algorithm: str, word: str) -> tuple[str, float]:
    key, _, text = word.partition("=")
    known = CONSTANTS.get(algorithm, {})
    if key not in known:
        message = f"{algorithm} has no constant {key!r}: it takes {', '.join(known) or 'none'}"
        raise MalformedError("bad_algorithm", message, algorithm=f"{algorithm} {word}")
    kind, least, most = known[key]
    with suppress(ValueError):
        if least <= (value := kind(text)) <= most:
            return key, value
    raise bad_setting(key, text, f"a {'whole ' * (kind is int)}number from {least} to {most}")
