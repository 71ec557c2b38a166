"""Gomoku and Renju: rules, search, a forced-win solver, review and records.

>>> import gomoku
>>> game = gomoku.Game("h8a1i8a2j8a3k8g8", rule="standard")
>>> game.play(gomoku.best_move(game))
>>> print(game.winner)
black

The names in `__all__` are the public API. Submodules may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from gomoku.game.errors import GomokuError, IllegalMoveError, MalformedError
from gomoku.game.game import Game
from gomoku.game.points import point_name
from gomoku.game.rules import Colour, Foul, Rule

if TYPE_CHECKING:
    from gomoku.api import (
        analyse,
        best_move,
        evaluate,
        even_moves,
        find_defences,
        find_notes,
        prove,
        review,
        solve,
        transform,
    )
    from gomoku.records import read_records, write_record

__version__ = "2.0.0"

__all__ = [
    "Colour",
    "Foul",
    "Game",
    "GomokuError",
    "IllegalMoveError",
    "MalformedError",
    "Rule",
    "analyse",
    "best_move",
    "evaluate",
    "even_moves",
    "find_defences",
    "find_notes",
    "point_name",
    "prove",
    "read_records",
    "review",
    "solve",
    "transform",
    "write_record",
]


def __getattr__(name: str) -> object:
    # The engine loads on first use, so that the rules alone are quick to import.
    if name in __all__:
        module = "records" if name in ("read_records", "write_record") else "api"
        return getattr(import_module(f"gomoku.{module}"), name)
    raise AttributeError(f"module 'gomoku' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
