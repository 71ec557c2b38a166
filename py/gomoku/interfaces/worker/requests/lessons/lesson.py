"""What the lessons have in common.

A lesson is a generator over `(settings, seed)`. It yields a view first and after each step, and
None during a long step. A view is a function that describes the present state for the page, and is
only called for the step that gets drawn.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeVar

from gomoku.classic.lines import PLAYERS
from gomoku.classic.monte_carlo import Tally
from gomoku.game.errors import IllegalMoveError, MalformedError
from gomoku.game.game import Game
from gomoku.game.points import point_name
from gomoku.interfaces.worker.params import Json, bad_request, read
from gomoku.interfaces.worker.positions import GameIn

View = Callable[[], Json]
Lesson = Iterator[View | None]

N = TypeVar("N", int, float)


def read_between(settings: Json, key: str, low: N, high: N) -> N:
    return between(key, read(settings, key, type(low)), low, high)


def between(key: str, value: N, low: N, high: N) -> N:
    if not low <= value <= high:
        raise bad_setting(key, f"from {low} to {high}")
    return value


def read_list(settings: Json, key: str, kind: type[N], low: N, high: N) -> list[N]:
    return [read_between({key: value}, key, kind(low), high) for value in read(settings, key, list)]


def bad_setting(key: str, wanted: str) -> MalformedError:
    return bad_request(key, f"{key} must be {wanted}")


def read_open_game(settings: Json) -> Game:
    return open_game(read(settings, "position", GameIn))


def open_game(game: Game) -> Game:
    if not game.legal_moves():
        raise IllegalMoveError("game_over", "the game is already over")
    return game


def move_name(move: int, size: int) -> str:
    return point_name((move % size, move // size), size)


def describe_rates(tallies: Mapping[int, Tally], game: Game, *, by_visits: bool) -> Json:
    """The moves tried so far, best first, in the shape of a search report."""
    tried = [(move, tally) for move, tally in tallies.items() if tally.visits]
    tried.sort(key=lambda item: (item[1].visits * by_visits, item[1].rate), reverse=True)
    candidates = [
        {"move": move_name(move, game.size), "win_rate": tally.rate, "visits": tally.visits}
        for move, tally in tried
    ]
    return {"side": game.to_move.value, "candidates": candidates}


def describe_board(game: Game) -> Json:
    stones = {point_name(point, game.size): colour.value for point, colour in game.stones.items()}
    return {
        "size": game.size,
        "stones": stones,
        "last": point_name(game.moves[-1], game.size) if game.moves else None,
        "winning_line": [point_name(point, game.size) for point in game.winning_line],
    }


def side_name(player: int) -> str:
    return PLAYERS[player].value
