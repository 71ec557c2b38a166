"""The lesson on PUCT, phase by phase, beside plain and guided UCT."""

from functools import partial

from gomoku.classic.lines import PLAYERS
from gomoku.classic.network import NetworkPosition
from gomoku.classic.puct import PriorNode
from gomoku.classic.puct import puct as search
from gomoku.interfaces.worker.params import Json
from gomoku.interfaces.worker.requests.lessons.lesson import (
    Lesson,
    describe_rates,
    move_name,
    read_between,
    read_open_game,
)
from gomoku.interfaces.worker.requests.lessons.mcts import TERMS_SHOWN, guidance

MAX_ROUNDS = 2000


def puct(settings: Json, seed: int) -> Lesson:
    game = read_open_game(settings)
    c = read_between(settings, "c", 0.0, 10.0)
    position = NetworkPosition(game, seed)
    root = PriorNode(1 - position.player)
    rivals = filter(None, guidance(settings, seed))
    rivals_view, depth = next(rivals), 0

    def view(phase: str, path: list[PriorNode], result: float | None = None) -> Json:
        chooser = path[-2] if phase == "select" else root
        return {
            **describe_rates({n.move: n for n in root.ranked()}, game, by_visits=True),
            "phase": phase,
            "path": [move_name(node.move, game.size) for node in path[1:]],
            "result": result,
            "rounds": root.visits,
            "depth": depth,
            "choice": _describe_choice(chooser, c, game.size),
            "rivals": rivals_view(),
        }

    yield partial(view, "ready", [root])
    for step in search(position, root, c):
        if step.phase == "backup":
            rivals_view, depth = next(rivals), max(depth, len(step.path) - 1)
        yield partial(view, *step)
        if root.visits == MAX_ROUNDS:
            return


def _describe_choice(node: PriorNode, c: float, size: int) -> Json:
    """The most visited children and the one that is selected next, by their totals."""
    shown = []
    if node.children and node.visits:
        chosen = node.select(c)
        shown = [chosen, *[child for child in node.ranked() if child is not chosen]][:TERMS_SHOWN]
    shown.sort(key=lambda child: -(node.value(child) + node.bonus(child, c)))
    rows = [
        {
            "move": move_name(child.move, size),
            "wins": child.wins,
            "visits": child.visits,
            "rate": node.value(child),
            "prior": child.prior,
            "bonus": node.bonus(child, c),
            "total": node.value(child) + node.bonus(child, c),
        }
        for child in shown
    ]
    return {"side": PLAYERS[1 - node.player].value, "visits": node.visits, "rows": rows}
