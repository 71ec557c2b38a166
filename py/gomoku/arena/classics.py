"""Measures the classic algorithms, as the tables that the manual shows."""

from collections.abc import Sequence
from functools import partial
from itertools import combinations
from math import log, perm
from random import Random
from statistics import mean, median
from time import process_time

from tqdm import tqdm

from gomoku.classic.contest import Score, play_game, random_opening
from gomoku.classic.leaves import heuristic_value
from gomoku.classic.minimax import alphabeta, finish
from gomoku.classic.position import NarrowPosition
from gomoku.classic.trees import Tree, TreeState, best_first, random_tree
from gomoku.engine.search import Limits
from gomoku.game.game import Game
from gomoku.game.rules import Colour
from gomoku.players.algorithms import create_searcher

PLAYERS = (
    "alphabeta",
    "mcts",
    "classic-alphabeta",
    "classic-minimax",
    "classic-guided-uct",
    "classic-greedy",
    "classic-alphabeta-rollouts",
    "classic-uct",
    "classic-flat",
)
WIDTH, DEPTH = 10, 4  # of the trees on which pruning is measured
SPEED_DEPTH = 2


def round_robin(
    names: Sequence[str], size: int, limits: Limits, openings: int, rng: Random
) -> dict[str, dict[str, Score]]:
    """Each player's score against each other. A pairing plays its openings with both colours."""
    scores = {name: {other: Score() for other in names} for name in names}
    pairings = list(combinations(names, 2)) * openings
    for pairing in tqdm(pairings, desc="round robin", unit="opening", disable=None):
        opening = random_opening(size, rng)
        for black, white in (pairing, pairing[::-1]):
            game = Game(opening, size=size)
            for _ in play_game(game, [create_searcher(black), create_searcher(white)], limits, rng):
                pass
            scores[black][white].add(game, Colour.BLACK)
            scores[white][black].add(game, Colour.WHITE)
    return scores


def round_robin_table(scores: dict[str, dict[str, Score]]) -> str:
    totals = {
        name: Score(
            sum(score.wins for score in row.values()),
            sum(score.draws for score in row.values()),
            sum(score.losses for score in row.values()),
        )
        for name, row in scores.items()
    }
    ranking = sorted(totals, key=lambda name: -totals[name].points)
    rows = []
    for place, name in enumerate(ranking, 1):
        cells = ["" if other == name else f"{scores[name][other].points:g}" for other in ranking]
        total = totals[name]
        low, high = total.interval()
        share = f"{total.points / total.games:.0%} ({low:.0%} to {high:.0%})"
        rows.append([f"{place}. `{name}`", *cells, f"{total.points:g} of {total.games}", share])
    places = [str(place) for place in range(1, len(ranking) + 1)]
    return _table(["player", *places, "points", "share (95% interval)"], rows)


def pruning_table(positions: Sequence[Game], rng: Random) -> str:
    """Of n leaves, alpha-beta reads n to the power of the exponent."""

    def on_tree(tree: Tree) -> int:
        return finish(alphabeta(TreeState(tree), DEPTH, TreeState.result))[2]

    def on_board(game: Game, ordered: bool) -> int:
        position = NarrowPosition(game, WIDTH, ordered, rng.getrandbits(32))
        evaluate = partial(heuristic_value, player=position.player)
        return finish(alphabeta(position, DEPTH, evaluate))[2]

    trees = [random_tree(WIDTH, DEPTH, rng) for _ in positions]
    whole, played = WIDTH**DEPTH, perm(WIDTH, DEPTH)  # a point can be played only once
    samples = [
        ("random tree", "perfect", whole, [on_tree(best_first(tree)) for tree in trees]),
        ("random tree", "random", whole, [on_tree(tree) for tree in trees]),
        ("Gomoku", "heaviest first", played, [on_board(game, True) for game in positions]),
        ("Gomoku", "random", played, [on_board(game, False) for game in positions]),
    ]
    rows = []
    for game, order, leaves, read in samples:
        low, middle, high = (log(count, leaves) for count in (min(read), mean(read), max(read)))
        exponent = f"{middle:.2f} ({low:.2f} to {high:.2f})"
        rows.append([game, order, f"{leaves:,}", f"{mean(read):,.0f}", exponent])
    return _table(["game", "move order", "leaves", "read (mean)", "exponent (range)"], rows)


def speed_table(positions: Sequence[Game]) -> str:
    """What the two kinds of alpha-beta spend on reaching the same depth."""
    rows = []
    for name in ("classic-alphabeta", "classic-alphabeta-rollouts"):
        seconds, nodes = [], []
        for seed, game in enumerate(tqdm(positions, desc=name, unit="position", disable=None)):
            searcher = create_searcher(name)
            started = process_time()
            nodes.append(searcher.search(game, Limits(depth=SPEED_DEPTH), seed=seed).nodes)
            seconds.append(process_time() - started)
        spread = f"{median(seconds):.3f} ({min(seconds):.3f} to {max(seconds):.3f})"
        each = f"{1e6 * sum(seconds) / sum(nodes):.0f}"
        rows.append([f"`{name}`", spread, f"{median(nodes):,.0f}", each])
    time = f"CPU seconds to depth {SPEED_DEPTH}: median (range)"
    return _table(["player", time, "nodes (median)", "microseconds a node"], rows)


def _table(heads: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heads, ["---"] * len(heads), *rows))
