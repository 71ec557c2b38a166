"""A proved loss told in shapes: which one the winner had, or was allowed to make."""

from dataclasses import dataclass
from typing import Literal

from gomoku.analysis.forcing import Line
from gomoku.analysis.steps import after
from gomoku.game.game import Game
from gomoku.teaching.shapes import Shape, five_points, name_of, shapes_at, threats_of

# "left": it stood on the board already. "allowed": the next move makes it. "forced": a later one
# does. "forbidden": a four that Black may not block.
How = Literal["left", "allowed", "forced", "forbidden"]


@dataclass(frozen=True)
class Loss:
    """`shapes` decide the game, and stand on the board after `plies` moves of `line`."""

    how: How
    shapes: list[Shape]
    line: Line
    plies: int


def tell_loss(game: Game, line: Line) -> Loss:
    """`line` is the win of the side to move, up to its five."""
    if len(line) == 1:
        return Loss("left", threats_of(game, game.to_move), line, 0)
    made = [shapes_at(after(game, *line[:ply]), line[ply]) for ply in range(0, len(line) - 2, 2)]
    last = len(made) - 1
    if len(five_points(after(game, *line[: 2 * last]), line[2 * last])) == 1:
        return Loss("forbidden", made[last], line, 2 * last + 1)
    if name_of(made[last]) == "open_four":
        # Players name the fork that left a three standing, not the open four that it became.
        four = next(shape for shape in made[last] if shape.kind == "open_four")
        for turn in reversed(range(last)):
            if len(made[turn]) > 1 and _grows_into(made[turn], four):
                return Loss("forced" if turn else "allowed", made[turn], line, 2 * turn + 1)
        if _grows_into(standing := threats_of(game, game.to_move), four):
            return Loss("left", standing, line, 0)
    return Loss("forced" if last else "allowed", made[last], line, 2 * last + 1)


def _grows_into(shapes: list[Shape], four: Shape) -> bool:
    return any(set(shape.stones) < set(four.stones) for shape in shapes)
