"""The lessons on minimax and alpha-beta: drawn trees, and leaves counted on the board."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import product
from math import isinf, prod
from random import Random

from gomoku.classic.exercises import random_leaves
from gomoku.classic.leaves import heuristic_value, stones_to_win
from gomoku.classic.minimax import Search, alphabeta, average, follow_averages, minimax
from gomoku.classic.position import NarrowPosition
from gomoku.classic.trees import GREED_TREE, PRUNING_TREE, Tree, TreeState, grow
from gomoku.interfaces.worker.params import Json, read
from gomoku.interfaces.worker.requests.lessons.lesson import (
    Lesson,
    bad_setting,
    between,
    move_name,
    read_between,
    read_list,
    read_open_game,
)

MOST_LEAVES = 27
WIDTH = 10
LEAVES_PER_STEP = 10


def greed(settings: Json, seed: int) -> Lesson:
    tree = _read_tree(GREED_TREE, settings, seed)
    averages = {key: average(TreeState(branch)) for key, branch in _branches(tree)}
    greedy = _key(follow_averages(TreeState(tree)))
    return _walk(tree, minimax, {"averages": averages, "greedy": greedy})


def pruning(settings: Json, seed: int) -> Lesson:
    return _walk(_read_tree(PRUNING_TREE, settings, seed), alphabeta, {})


def _walk(tree: Tree, algorithm: Callable[..., Search], facts: Json) -> Lesson:
    state = TreeState(tree)
    search = algorithm(state, 99, TreeState.result)
    widths, leaves = _flattened(tree)
    seen: dict[str, Json] = {}
    shown: Json = {"kind": "ready", "at": None, "line": None, "read": 0}

    def view() -> Json:
        return {**facts, **shown, "widths": widths, "leaves": leaves, "seen": seen}

    while True:
        yield view
        try:
            kind, value, alpha, beta = next(search)
        except StopIteration as end:
            shown |= {"kind": "done", "at": None, "line": _key(end.value[1])}
            yield view
            return
        key = _key(state.path)
        window = [_finite(alpha), _finite(beta)]
        seen[key] = {"value": _finite(value), "window": window, "cut": kind == "cut"}
        shown |= {"kind": kind, "at": key, "read": shown["read"] + (kind == "leaf")}


def _key(path: list[int]) -> str:
    return "".join(map(str, path))


def _finite(value: float) -> float | None:
    return None if isinf(value) else value  # JSON has no infinity


def _branches(tree: Tree, key: str = "") -> Iterator[tuple[str, Tree]]:
    yield key, tree
    if isinstance(tree, Sequence):
        for index, child in enumerate(tree):
            yield from _branches(child, f"{key}{index}")


def _flattened(tree: Tree) -> tuple[list[int], list[float]]:
    """Its widths and its leaves."""
    branches = list(_branches(tree))
    leftmost = [node for key, node in branches if not key.strip("0")]
    widths = [len(node) for node in leftmost if isinstance(node, Sequence)]
    return widths, [node for _, node in branches if not isinstance(node, Sequence)]


def even_widths(depth: int, width: int) -> list[int]:
    widths = [between("width", width, 2, 5)] * between("depth", depth, 1, 4)
    if prod(widths) > MOST_LEAVES:
        raise bad_setting("depth", f"so small that there are at most {MOST_LEAVES} leaves")
    return widths


def _read_tree(example: Tree, settings: Json, seed: int) -> Tree:
    """The example, or a random tree of the depth and width asked for. Leaves may be given."""
    widths, leaves = _flattened(example)
    if settings.get("depth") is not None:
        widths = even_widths(read(settings, "depth", int), read(settings, "width", int))
        leaves = list(random_leaves(widths, Random(seed)))
    if settings.get("leaves") is not None:
        leaves = list(read_list(settings, "leaves", int, 0, 100))
    if len(leaves) != prod(widths):
        raise bad_setting("leaves", f"{prod(widths)} numbers")
    return grow(widths, leaves)


def counts(settings: Json, seed: int) -> Lesson:
    """Search one tree four ways, side by side: pruning and ordering, each off and on."""
    game = read_open_game(settings)
    depth = read_between(settings, "depth", 1, 6)
    rows: list[Json] = []
    running: list[tuple[Json, Search]] = []
    for pruned, ordered in product((False, True), repeat=2):
        position = NarrowPosition(game, WIDTH, ordered, seed)
        evaluate = partial(heuristic_value, player=position.player)
        unknown = dict.fromkeys(("move", "value", "proven"))
        rows.append({"pruning": pruned, "ordering": ordered, "nodes": 0, "leaves": 0, **unknown})
        running.append((rows[-1], (alphabeta if pruned else minimax)(position, depth, evaluate)))
        yield None
    points = [move_name(move, game.size) for move in position.moves()]

    def view() -> Json:
        return {"rows": rows, "points": points, "side": game.to_move.value}

    yield view
    while running:
        for row, search in running:
            _read_some_leaves(row, search, game.size)
        running = [(row, search) for row, search in running if row["move"] is None]
        yield view


def _read_some_leaves(row: Json, search: Search, size: int) -> None:
    goal = row["leaves"] + LEAVES_PER_STEP
    try:
        while row["leaves"] < goal:
            kind = next(search).kind
            row["nodes"] += kind in ("enter", "leaf")
            row["leaves"] += kind == "leaf"
    except StopIteration as end:
        value, line = end.value
        row |= {"value": value, "proven": stones_to_win(value), "move": move_name(line[0], size)}
