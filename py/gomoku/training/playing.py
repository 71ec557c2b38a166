"""The games of training: the engine against itself, and one network against another."""

import json
import math
import random
import threading
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from gomoku.engine import constants as k
from gomoku.engine.network.weights import Weights
from gomoku.engine.search import Limits
from gomoku.engine.search.alphabeta_searcher import AlphaBeta
from gomoku.engine.search.engine_searcher import EngineSearcher
from gomoku.engine.search.mcts_searcher import Mcts
from gomoku.game.game import Game
from gomoku.game.points import Point, join_names
from gomoku.game.rules import Rule
from gomoku.players.balance import fair_opening
from gomoku.training.games import MOST_VISITED, PlayedGame

SEARCHERS: dict[str, type[AlphaBeta | Mcts]] = {"alphabeta": AlphaBeta, "mcts": Mcts}

# A lopsided opening decides the game whoever plays it, so it teaches and tells little.
OPENING_NODES, GATE_OPENING_NODES = 30, 150  # for each node of a move, up to 500


@dataclass(frozen=True)
class Manner:
    central: float = 0.15  # of the openings: people open in the centre, which is seldom fair
    slips: float = 0.04  # of the moves: the search values many poor ones, so games must hold some
    draw_fill: float = 0.5  # of the board: a game still level this late is called a draw


TRAINING = Manner()


@dataclass(frozen=True)
class Engine:
    """Plain data, so that it can travel to another process or machine."""

    algorithm: str
    nodes: int
    weights: bytes | None = None  # a file's content; None for the shipped ones
    dials: tuple[tuple[str, float], ...] = ()  # those that differ from the shipped ones


def self_play(engine: Engine, rule: Rule, size: int, seed: str, manner: Manner = TRAINING) -> str:
    """One line of a self-play file."""
    rng, searcher = random.Random(seed), _searcher(engine)
    if rng.random() < manner.central:
        game = _central_opening(rng, size, rule)
    else:
        game = _opening(engine, rng, size, rule, OPENING_NODES)
    searcher.forget()
    best, scores, visits = [], [], []
    while _goes_on(game, manner):
        _think(searcher, game, engine.nodes, rng)
        best.append(searcher.move)
        scores.append(searcher.score)
        visits.append(_visits(searcher, size))
        slips = rng.random() < manner.slips and abs(scores[-1]) < k.PROVEN
        game.play(_slip(rng, searcher) if slips else best[-1])
    played: PlayedGame = {
        "rule": rule,
        "size": size,
        "moves": join_names(game.moves, size),
        "winner": game.winner,
        "best": join_names(best, size),
        "scores": scores,
        "visits": visits,
    }
    return json.dumps(played) + "\n"


def play_pair(engines: tuple[Engine, Engine], rule: Rule, size: int, seed: str) -> float:
    """The first engine's share of two games from one opening, one with each colour."""
    rng = random.Random(seed)
    searchers = [_searcher(engine, seat) for seat, engine in enumerate(engines)]
    opening, points = _opening(engines[1], rng, size, rule, GATE_OPENING_NODES), 0.0
    for colour in (opening.to_move, opening.to_move.other):
        game = opening.copy()
        for searcher in searchers:
            searcher.forget()
        while _goes_on(game, TRAINING):
            mover = game.to_move is not colour
            _think(searchers[mover], game, engines[mover].nodes, rng)
            game.play(searchers[mover].move)
        points += 0.5 if game.winner is None else game.winner is colour
    return points / 2


def _visits(searcher: EngineSearcher, size: int) -> tuple[str, list[int]]:
    """None where the move was proved best, and so needed few."""
    counts = searcher.visits if isinstance(searcher, Mcts) and searcher.score < k.PROVEN else {}
    moves = list(counts)[:MOST_VISITED]
    return join_names(moves, size), [counts[move] for move in moves]


def _opening(engine: Engine, rng: random.Random, size: int, rule: Rule, effort: int) -> Game:
    judge = _searcher(replace(engine, algorithm="alphabeta", dials=()))
    return fair_opening(rng, size, rule, judge, effort * min(engine.nodes, 500))


def _searcher(engine: Engine, seat: int | None = None) -> AlphaBeta | Mcts:
    searcher = _own_searcher(replace(engine, dials=()), seat, threading.get_ident())
    for name, value in (shipped_dials(engine.algorithm) | dict(engine.dials)).items():
        setattr(searcher.dials, name, value)
    return searcher


@cache
def shipped_dials(algorithm: str) -> dict[str, float]:
    dials = SEARCHERS[algorithm](1).dials
    return {name: getattr(dials, name) for name in dir(dials) if not name.startswith("_")}


@lru_cache(maxsize=64)
def _own_searcher(engine: Engine, _seat: int | None, _thread: int) -> AlphaBeta | Mcts:
    """One for each thread: a Dask worker may run several."""
    weights = None if engine.weights is None else Weights.from_bytes(engine.weights)
    return SEARCHERS[engine.algorithm](1 + engine.nodes // 10_000, weights)


def _goes_on(game: Game, manner: Manner) -> bool:
    return not game.is_over and len(game.moves) < manner.draw_fill * game.size**2


def _think(searcher: EngineSearcher, game: Game, nodes: int, rng: random.Random) -> None:
    searcher.start(game, Limits(nodes=nodes), seed=rng.getrandbits(32))
    searcher.advance(math.inf)


def _central_opening(rng: random.Random, size: int, rule: Rule) -> Game:
    """One to five stones, each within two points of the centre."""
    near = range(size // 2 - 2, size // 2 + 3)
    points = rng.sample([(x, y) for x in near for y in near], rng.randint(1, 5))
    return Game(points, size=size, rule=rule)


def _slip(rng: random.Random, searcher: EngineSearcher) -> Point:
    moves = [c.move for c in searcher.report().candidates if not c.proven]
    return rng.choice(moves or [searcher.move])
