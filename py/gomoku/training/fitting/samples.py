"""Self-play games as arrays, one row for each position worth learning from."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path

import numpy as np
from tqdm import tqdm

from gomoku.engine import constants as k
from gomoku.engine.board.board import Board, to_cell
from gomoku.engine.network.weights import load_weights
from gomoku.engine.search.root import Root
from gomoku.game.errors import MalformedError
from gomoku.game.game import Game
from gomoku.game.points import split_names, to_point
from gomoku.game.rules import Rule
from gomoku.training.games import PlayedGame, read_games
from gomoku.training.positions import Array
from gomoku.training.spread import Spread

HELD_OUT_EVERY = 20  # games


@dataclass(frozen=True)
class Samples:
    size: int
    empty: Array  # the mixes of the empty board
    mixes: Array  # [position][own, opponent's][point]
    listed: Array  # [position][point]: in the move list
    context: Array
    view: Array  # the side to move
    recent: Array  # [position][last, the one before]: points
    best: Array  # the search's move
    score: Array
    result: Array  # 1, 0.5 or 0 for the side to move
    held_out: Array

    def where(self, mask: Array) -> "Samples":
        columns = (getattr(self, field.name)[mask] for field in fields(self)[2:])
        return Samples(self.size, self.empty, *columns)


def read_samples(paths: Sequence[Path], jobs: int) -> tuple[Rule, Samples]:
    """The games must share one rule and size."""
    games = [game for path in paths for game in read_games(path)]
    settings = {(game["rule"], game["size"]) for game in games}
    if len(settings) != 1:
        raise MalformedError("bad_games", "the files must hold games of one rule and one size")
    rule, size = settings.pop()
    start = Game(size=size, rule=rule)
    empty = _mixes(_root(start.rule, size), start)[0]
    read = Spread(jobs).map(_game_rows, list(enumerate(games)))
    rows = [row for game in tqdm(read, "reading", len(games), disable=None) for row in game]
    if not rows:
        raise MalformedError("bad_games", "the games hold no position to learn from")
    return start.rule, Samples(size, empty, *map(np.array, zip(*rows, strict=True)))


@cache
def _root(rule: Rule, size: int) -> Root:
    return Root(Board(Game(size=size, rule=rule)), load_weights(rule))


@cache
def _cells(size: int) -> Array:
    return np.array([to_cell((x, y)) for y in range(size) for x in range(size)])


def _mixes(root: Root, game: Game) -> Array:
    """Put the game on the root's board. Each point's own mix, and then the opponent's."""
    root.board.load(game)
    codes = np.array(root.board.codes, np.uint16).reshape(2, -1)[:, _cells(game.size)]
    return np.asarray(np.roll(codes, root.board.side, axis=0) & k.MIX_MASK, np.int16)


def _game_rows(numbered: tuple[int, PlayedGame]) -> list[tuple[object, ...]]:
    number, played = numbered
    size, moves = played["size"], split_names(played["moves"])
    opening = len(moves) - len(played["scores"])
    game = Game(moves[:opening], size=size, rule=played["rule"])
    root, rows = _root(game.rule, size), list[tuple[object, ...]]()
    searched = zip(split_names(played["best"]), played["scores"], strict=True)
    for move, (best, score) in zip(moves[opening:], searched, strict=True):
        mixes = _mixes(root, game)
        if root.verdict() == (0, k.NO_CELL):  # a five or a win on sight leaves nothing to learn
            listed = np.zeros(k.CELLS, bool)
            listed[list(root.priors(k.POINTS))] = True
            last, previous = game.moves[-1], game.moves[-2:][0]
            *recent, chosen = np.array([last, previous, to_point(best, size)]) @ (1, size)
            result = 0.5 if played["winner"] is None else float(played["winner"] == game.to_move)
            facts = listed[_cells(size)], root.context(), root.board.side, recent, chosen
            rows.append((mixes, *facts, score, result, number % HELD_OUT_EVERY == 0))
        game.play(move, allow_foul=True)
    return rows
