"""The solver's two questions, asked of the book too, and answered into it."""

from dataclasses import replace

from gomoku.analysis.forcing import find_win, stones_to_win
from gomoku.analysis.memory import Recollection
from gomoku.analysis.steps import Steps
from gomoku.book import Book, Entry, Place, Proof
from gomoku.engine.search import Limits
from gomoku.engine.solver import Defences, Solution, defence_steps
from gomoku.game.game import Game

STORED = "stored"  # the kind of a win that comes from the book. It may need quiet moves.


def win_steps(book: Book | None, game: Game, limits: Limits) -> Steps[tuple[Solution, int]]:
    """A win for the side to move, and the stones that it takes at the most."""
    rows = Recollection(book, game).rows() if book else []
    won = next((row for row in rows if (row.proven or 0) > 0), None)
    stored = won and (Solution("win", STORED, won.line, 0), won.proven or 0)
    if stored and stones_to_win(stored[0].line) == stored[1]:
        return stored
    win = yield from find_win(game, limits)
    if win.status != "win":
        return stored or (win, 0)
    if book:
        _keep_win(book, game, win)
    return win, stones_to_win(win.line)


def _keep_win(book: Book, game: Game, win: Solution) -> None:
    line, winner = win.line, game.to_move
    following = {line[0]: Entry(proof=Proof(winner, len(line) - 1, line[1:]))}
    book.store(game, Entry(proof=Proof(winner, len(line), line)), following)


def defences_steps(book: Book | None, game: Game, limits: Limits) -> Steps[Defences]:
    """A move that stops the threats is still no defence if the book proves that it loses."""
    found = yield from defence_steps(game, "vct", limits)
    if found.status != "threat" or not book:
        return found
    threat = found.threat.line
    with book.transaction():
        passed = Proof(game.to_move.other, len(threat), threat)
        book.store(Place.of(game).after(None), Entry(proof=passed))
        book.store(game, Entry(defences=(*found.moves, *found.undecided)))
    known = Recollection(book, game)
    lost = {p for row in known.proofs if (row.proven or 0) < 0 for p in (row.move, *row.twins)}
    moves, undecided = (
        tuple(move for move in some if move not in lost and not known.loss_by(move))
        for some in (found.moves, found.undecided)
    )
    return replace(found, moves=moves, undecided=undecided)
