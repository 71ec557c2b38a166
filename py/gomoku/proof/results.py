"""What a run of the prover comes to."""

from dataclasses import dataclass
from typing import Any, Literal

from gomoku.book import Book, Entry, Place, Proof
from gomoku.game.game import Game
from gomoku.game.points import Point, point_name
from gomoku.game.rules import Colour
from gomoku.proof.outline import shipped_outline
from gomoku.proof.steps import reachable_steps
from gomoku.proof.walking import Branch

Status = Literal["win", "loss", "budget"]


@dataclass(frozen=True)
class Result:
    """For the side to move. `positions` are those of the proof, or else those searched so far."""

    status: Status
    positions: int
    plies: int | None = None  # to the five, at the most
    line: tuple[Point, ...] = ()  # against the defences that last longest
    shipped: bool = False  # the proof came with the program
    checked: bool = False
    exhausted: bool = False  # no attack of either side is left to try

    @property
    def move(self) -> Point | None:
        return self.line[0] if self.status == "win" else None

    def to_json(self, size: int) -> dict[str, Any]:
        line = [point_name(point, size) for point in self.line]
        return {**vars(self), "move": line[0] if self.move else None, "line": line}


def stored_result(game: Game, book: Book) -> Result | None:
    """The book's proof of this very position. It is also carried back to the earlier ones."""
    place = Place.of(game)
    branch = Branch.at(book, place)
    if branch is None:
        return None
    positions = sum(1 for _ in reachable_steps(book, place.key))
    return _kept(game, book, branch.winner, branch.plies, branch.line(), positions, False)


def shipped_result(game: Game, book: Book) -> Result | None:
    outline = shipped_outline(game)
    known = outline.find(Place.of(game)) if outline else None
    if known is None:
        return None
    return _kept(game, book, known.winner, known.plies, known.line(), known.count(), True)


def _kept(
    game: Game,
    book: Book,
    winner: Colour,
    plies: int,
    line: tuple[Point, ...],
    positions: int,
    shipped: bool,
) -> Result:
    book.store(game, Entry(proof=Proof(winner, plies, line)))
    return Result("win" if winner is game.to_move else "loss", positions, plies, line, shipped)
