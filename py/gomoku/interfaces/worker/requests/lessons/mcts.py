"""The lessons on tree search by playouts: UCT phase by phase, and plain against guided."""

from collections.abc import Iterator
from functools import partial
from heapq import heappop, heappush
from typing import Any

from gomoku.classic.bandit import ucb
from gomoku.classic.guided import GuidedNode
from gomoku.classic.position import Position, WeightedPosition
from gomoku.classic.state import random_game
from gomoku.classic.uct import Node, Step, uct
from gomoku.game.game import Game
from gomoku.interfaces.worker.params import Json
from gomoku.interfaces.worker.requests.lessons.lesson import (
    Lesson,
    describe_rates,
    move_name,
    read_between,
    read_open_game,
    side_name,
)

MAX_PLAYOUTS = 10_000
NODES_DRAWN = 24
CHILDREN_DRAWN = 6
TERMS_SHOWN = 6


class _WatchedPosition(Position):
    """Plays its random games in Python, so that the page can show their moves."""

    outcome = 0.5

    def __init__(self, game: Game, seed: int) -> None:
        super().__init__(game, seed)
        self.played: list[int] = []

    def playout(self) -> float:
        self.outcome, self.played = random_game(self, self.rng)
        return self.outcome


def mcts(settings: Json, seed: int) -> Lesson:
    game = read_open_game(settings)
    c = read_between(settings, "c", 0.0, 10.0)
    position = _WatchedPosition(game, seed)
    root: Node[Position] = Node(1 - position.player)
    name = partial(move_name, size=game.size)

    def view(phase: str, path: list[Node[Position]]) -> Json:
        chooser = path[-2] if phase == "select" else root
        ended = phase in ("simulate", "backup")
        # One ranking for the board and the words, so that they agree on a tie.
        rates = describe_rates({n.move: n for n in root.children}, game, by_visits=True)
        return {
            **rates,
            "phase": phase,
            "path": [name(node.move) for node in path[1:]],
            "playout": [name(move) for move in position.played] if ended else [],
            "result": {1: "black", 0: "white", 0.5: "draw"}[position.outcome] if ended else None,
            "tree": _describe_tree(root, path, game.size),
            "choice": _describe_choice(chooser, c, game.size),
            "best": rates["candidates"][0]["move"] if root.visits else None,
        }

    yield partial(view, "ready", [root])
    for step in uct(position, root, position.rng, c):
        yield partial(view, *step)
        if root.visits == MAX_PLAYOUTS:
            return


def _describe_choice(node: Node[Position], c: float, size: int) -> Json:
    """The terms of UCB for a node's most visited children, and for the one selected next."""
    tried = [child for child in node.children if child.visits]
    tried.sort(key=lambda child: -ucb(child, node.visits, c))
    leading = [child for child in node.ranked() if child in tried[1:]][: TERMS_SHOWN - 1]
    rated = [
        (ucb(child, node.visits, c), child) for child in tried if child in (tried[0], *leading)
    ]
    rows = [
        {
            "move": move_name(child.move, size),
            "wins": child.wins,
            "visits": child.visits,
            "rate": child.rate,
            "bonus": bound - child.rate,
            "total": bound,
        }
        for bound, child in rated
    ]
    return {"side": side_name(1 - node.player), "visits": node.visits, "rows": rows}


def _describe_tree(root: Node[Position], path: list[Node[Position]], size: int) -> Json:
    """The path, and as many of the most visited nodes as a picture has room for."""
    active = {id(node) for node in path}
    drawn = set(active)
    queue = [(0, 0, root)]
    queued = 0
    while queue and len(drawn) < NODES_DRAWN:
        node = heappop(queue)[2]
        drawn.add(id(node))
        for child in node.ranked()[:CHILDREN_DRAWN]:
            queued += 1
            heappush(queue, (-child.visits, queued, child))

    def describe(node: Node[Position]) -> Json:
        children = sorted((n for n in node.children if id(n) in drawn), key=lambda n: n.move)
        return {
            "move": None if node is root else move_name(node.move, size),
            "side": side_name(node.player),
            "wins": node.wins,
            "visits": node.visits,
            "active": id(node) in active,
            "children": [describe(child) for child in children],
            "hidden": len(node.children) - len(children),
        }

    return describe(root)


def guidance(settings: Json, seed: int) -> Lesson:
    """A step is one playout each for plain and guided UCT."""
    game = read_open_game(settings)
    plain, guided = Position(game, seed), WeightedPosition(game, seed)
    roots: list[Node[Any]] = [Node(1 - plain.player), GuidedNode(1 - plain.player)]
    searches: list[Iterator[Step[Any]]] = [
        uct(position, root, position.rng)
        for position, root in zip((plain, guided), roots, strict=True)
    ]
    depths = [0, 0]

    def view() -> Json:
        tallies = [{child.move: child for child in root.children} for root in roots]
        reports = [describe_rates(each, game, by_visits=True) for each in tallies]
        return {"reports": reports, "depths": depths}

    yield view
    for _ in range(MAX_PLAYOUTS):
        for index, search in enumerate(searches):
            path = next(step.path for step in search if step.phase == "backup")
            depths[index] = max(depths[index], len(path) - 1)
        yield view
