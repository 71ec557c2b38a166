"""Opening study: which moves to rank, and which make a position even."""

from dataclasses import dataclass
from typing import Any

from gomoku.analysis.forcing import Line
from gomoku.analysis.memory import Recollection, remember
from gomoku.analysis.readings import final_value
from gomoku.analysis.steps import Steps, after, search_steps, to_line
from gomoku.book import Book
from gomoku.engine.limits import bad_setting
from gomoku.engine.search import Limits, Searcher
from gomoku.game.errors import IllegalMoveError, MalformedError
from gomoku.game.game import Game, Points
from gomoku.game.points import point_name
from gomoku.game.symmetry import canonical, twins
from gomoku.players.algorithms import create_searcher
from gomoku.players.balance import placements
from gomoku.players.decisions import Budget, scaled
from gomoku.players.judge import Judge, judging_searcher, seen_by

EVEN_LIMITS = Limits(time=5)
_GOOD_MOVES, _RANKING = 12, 0.1  # that are ranked first, and the share of the budget for that
_ROUNDS = ((12, 0.15), (8, 0.2), (5, 0.2), (5, 0.35))  # the trials kept after each, and its share


def moves_to_weigh(game: Game, only: Points = (), exclude: Points = ()) -> Line:
    """What a searcher takes as `only`. A point that is excluded takes its twins with it."""
    chosen = to_line(only, game.size)
    barred = {twin for point in to_line(exclude, game.size) for twin in twins(game, point)}
    if not barred or game.is_over:
        return chosen
    left = tuple(point for point in chosen or game.legal_moves() if point not in barred)
    if not left:
        raise MalformedError("all_excluded", "every move is excluded")
    return left


@dataclass(frozen=True)
class EvenMoves:
    moves: Line
    black_win_rate: float  # after them

    def to_json(self, size: int) -> dict[str, Any]:
        names = [point_name(point, size) for point in self.moves]
        return {"moves": names, "black_win_rate": round(self.black_win_rate, 4)}


def even_steps(
    game: Game,
    count: int,
    limits: Limits,
    among: Line = (),
    seed: int | None = None,
    book: Book | None = None,
) -> Steps[list[EvenMoves]]:
    """The next move, or the next two, that leave the game nearest to even. The best come first.

    A short search can be wrong by fifty points. So the trials go through rounds, in which fewer
    get more, and every one that is listed has had the longest search.
    """
    if type(count) is not int or count not in (1, 2):
        raise bad_setting("count", count, "1 or 2")
    if game.is_over:
        raise IllegalMoveError("game_over", "the game is already over")
    searcher = create_searcher()
    report = yield from search_steps(
        searcher, game, scaled(limits, _RANKING), lines=_GOOD_MOVES, only=among
    )
    good: dict[Line, float] = {
        (row.move,): seen_by(game.to_move, row.win_rate or 0) for row in report.candidates
    }
    judge = Judge(judging_searcher(), Budget(scaled(limits, _RANKING), seed))
    runs = dict.fromkeys(list(good)[:_GOOD_MOVES] if count == 1 else ())
    runs |= dict.fromkeys((yield from placements(game, [among] * count, judge)))
    trials = list({canonical(after(game, *run))[0]: run for run in reversed(runs)}.values())
    rates: dict[Line, float] = {}
    for number, (kept, share) in enumerate(_ROUNDS):
        for run in trials:
            each = scaled(limits, share / len(trials))
            rates[run] = yield from _black_rate(searcher, after(game, *run), each, book)
        trials.sort(key=lambda run: abs(rates[run] - 0.5))
        if not number:  # the ranking's values are surer than a first glance
            trials.sort(key=lambda run: min(abs(rates[run] - 0.5), abs(good.get(run, 1) - 0.5)))
        del trials[kept:]
    return [EvenMoves(run, rates[run]) for run in trials]


def _black_rate(searcher: Searcher, game: Game, limits: Limits, book: Book | None) -> Steps[float]:
    if game.is_over:
        return seen_by(game.to_move, final_value(game).win_rate)
    report = yield from search_steps(searcher, game, limits)
    if book:
        report = Recollection(book, game).added_to(report)[0]
        remember(book, searcher)
    return seen_by(game.to_move, report.win_rate or 0)
