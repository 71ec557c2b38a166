"""The search on an analysis board, with the solver looking over its shoulder.

A search can favour a move that loses to a long run of threats. So the solver tries to refute the
move that the search recommends, as hard as the one that the user asks about, and the search is
told of every proof. With a book, each move shows the surer of its stored and its live value.
Whatever is said about the position then comes from that one report.
"""

import math
from contextlib import suppress

from gomoku.analysis.explain import Explanation, explain
from gomoku.analysis.forcing import Line, find_win, is_lost, longest_defence, stones_to_win
from gomoku.analysis.memory import Recollection, remember
from gomoku.analysis.steps import SLICE, Steps, after
from gomoku.book import Book
from gomoku.engine.search import Candidate, Limits, Report, Searcher
from gomoku.engine.solver import Solution, defence_steps
from gomoku.game.errors import IllegalMoveError
from gomoku.game.points import Point
from gomoku.players.decisions import scaled

# The solver's nodes for one check. They double with the search's, between these bounds.
FIRST_EFFORT, LAST_EFFORT = 1 << 14, 1 << 19
ASKED_EFFORT = 1 << 17  # the least once the user has asked about a move, unless nodes are limited
NODES_PER_EFFORT = 2
ENCORES = 3  # times that a finished search goes on, because its choice was then refuted
PROMISING = 0.97  # from this win rate, a position may well be won by force
# The book is written after so many nodes, and again whenever they have grown by this factor.
FIRST_STORE, STORE_GROWTH = 1 << 15, 1.25


class Inquiry:
    def __init__(
        self,
        searcher: Searcher,
        limits: Limits,
        focus: Point | None = None,
        book: Book | None = None,
    ) -> None:
        """Go on with the searcher's search. `focus` is a move to explain, and may be forbidden."""
        self._searcher, self._limits, self._asked = searcher, limits, focus
        self._game = searcher.task.game
        self._checked: dict[Point, float] = {}  # the effort that each move has withstood
        self._proving: dict[Point, int] = {}  # and that which failed to prove that it wins
        self._refutation: Solution | None = None
        try:
            searcher.resume(limits, focus=focus)
        except IllegalMoveError as error:
            if error.code != "forbidden":
                raise
            searcher.resume(limits)
        self._focus = searcher.task.focus
        self._book = book
        self.known = book and Recollection(book, self._game, searcher.task.only)
        self._next_store = FIRST_STORE
        for proof in self.known.proofs if self.known else ():
            searcher.learn(proof)

    def report(self) -> tuple[Report, set[Point]]:
        """And the moves whose numbers come from the book."""
        live = self._searcher.report()
        return self.known.added_to(live) if self.known else (live, set())

    def store(self) -> None:
        if self._book:
            remember(self._book, self._searcher)
            self._next_store = int(self._searcher.nodes * STORE_GROWTH)

    def learn(self, line: Line) -> None:
        """Take in a proved line of play from here. One that stops short of the end is no use."""
        with suppress(IllegalMoveError):
            if winner := after(self._game, *line).winner:
                self._game.copy().play(line[0])
                won = winner is self._game.to_move
                stones = stones_to_win(line) if won else -stones_to_win(line[1:])
                self._searcher.learn(Candidate(line[0], float(won), 0, line, stones))

    def steps(self) -> Steps[None]:
        searcher = self._searcher
        for _ in range(ENCORES + 1):
            yield from self._check_all()
            while searcher.advance(SLICE, due := self._next_check()):
                yield None
                if searcher.nodes >= due:
                    yield from self._check_all()
                    if searcher.nodes >= self._next_store:
                        self.store()
            if not (yield from self._check_all()):
                return
            searcher.resume(scaled(self._limits, 0.25), focus=self._focus)
        yield from self._check_all()

    def explanation(self, report: Report) -> Explanation | None:
        """Of the move that was asked about, once it has been checked and searched."""
        if self._asked is None:
            return None
        if self._focus:
            this = report.find(self._focus)
            if self._focus not in self._checked or not (this and (this.visits or this.proven)):
                return None
        return explain(self._game, report, self._asked, self._refutation)

    def _effort(self) -> int:
        earned = 1 << (self._searcher.nodes // NODES_PER_EFFORT).bit_length() >> 1
        least = ASKED_EFFORT if self._focus and self._limits.nodes is None else FIRST_EFFORT
        return min(max(earned, least), LAST_EFFORT)

    def _next_check(self) -> int:
        step = self._effort()
        return (self._searcher.nodes // step + 1) * step

    def _check_all(self) -> Steps[bool]:
        """Whether the search's choice was refuted."""
        if self._focus:
            yield from self._check(self._focus)
        refuted = False
        while (report := self.report()[0]).proven is None:
            if not (yield from self._check(report.move)):
                break
            refuted = True
        if self.known and (lost := self.known.loss_by(self._searcher.report().move)):
            yield from self._give_up(lost)
        if (report.win_rate or 0) >= PROMISING:
            for move in (report.move, self._focus):
                if move and not ((row := report.find(move)) and row.proven):
                    yield from self._try_to_prove(move)
        return refuted

    def _give_up(self, lost: Candidate) -> Steps[None]:
        """The book says that the search's choice loses. The solver may tell how."""
        if self._searcher.report().proven is None and not (yield from self._check(lost.move)):
            self._searcher.learn(lost)

    def _check(self, move: Point) -> Steps[bool]:
        """Whether the move was refuted just now."""
        effort, following = self._effort(), after(self._game, move)
        if following.is_over:
            self._checked[move] = math.inf
        if self._checked.get(move, 0) >= effort:
            return False
        win = yield from find_win(following, Limits(nodes=effort))
        self._checked[move] = effort if win.status == "budget" else math.inf
        if win.status == "win":
            self.learn((move, *win.line))
            self._refutation = win if move == self._focus else self._refutation
        return win.status == "win"

    def _try_to_prove(self, move: Point) -> Steps[None]:
        """A quiet move may win, and a slower win must not be said to miss the quickest."""
        effort, following = self._effort(), after(self._game, move)
        if following.is_over or self._proving.get(move, 0) >= effort:
            return
        self._proving[move], limits = effort, Limits(nodes=2 * effort)
        defences = yield from defence_steps(following, "vct", limits)
        if is_lost(defences):
            rest = yield from longest_defence(following, defences.threat.line, limits)
            self.learn((move, *rest))
