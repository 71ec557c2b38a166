"""A plan: how one side wins by threats, whatever the other does. It holds moves and no position.

Forced moves are no part of a plan. Whoever can make five does, and whoever faces a five blocks it.
"""

import json
import zlib

from gomoku.game.points import Point

# Cells are numbered as on the engine's board, so that a plan needs no translating.
STRIDE, MARGIN = 32, 5
PASS = 0


def to_cell(point: Point | None) -> int:
    return PASS if point is None else (point[1] + MARGIN) * STRIDE + point[0] + MARGIN


def to_point(cell: int) -> Point:
    return cell % STRIDE - MARGIN, cell // STRIDE - MARGIN


def to_move(cell: int) -> Point | None:
    return None if cell == PASS else to_point(cell)


class Plan:
    """The attacker plays `move`, and goes on with `then`.

    If it is the defender's turn first, a reply in `replies` leads to that plan, and any other
    leaves this one in force.
    """

    __slots__ = ("move", "replies", "then")

    def __init__(
        self, move: int = PASS, then: "Plan | None" = None, replies: dict[int, "Plan"] | None = None
    ) -> None:
        self.move, self.then, self.replies = move, then or self, replies or {}


END = Plan()  # forced moves must do the rest


def encode(plan: Plan) -> bytes:
    """Compressed JSON: a row for each distinct plan, after those that it refers to.

    A row is the move, the number of `then`, and pairs of a reply and its plan's number. END is 0.
    """
    numbers, rows = {END: 0}, dict[tuple[int, ...], int]()

    def number(plan: Plan) -> int:
        if plan not in numbers:
            row = [plan.move, number(plan.then)]
            for reply, answer in plan.replies.items():
                row += reply, number(answer)
            numbers[plan] = rows.setdefault(tuple(row), len(rows) + 1)
        return numbers[plan]

    number(plan)
    return zlib.compress(json.dumps(list(rows), separators=(",", ":")).encode(), 1)


def decode(data: bytes) -> Plan:
    plans = [END]
    for move, then, *pairs in json.loads(zlib.decompress(data)):
        replies = {reply: plans[n] for reply, n in zip(pairs[::2], pairs[1::2], strict=True)}
        # Compiled code will index its board with the move.
        if type(move) is not int or not 0 <= move < STRIDE * STRIDE:
            raise ValueError("a move is off every board")
        plans.append(Plan(move, plans[then], replies))
    return plans[-1]
