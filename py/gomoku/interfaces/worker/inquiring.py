"""The search of the analysis board, as `play.search` runs it for an `inquiry`."""

from weakref import WeakKeyDictionary

from gomoku.analysis.inquiry import Inquiry
from gomoku.analysis.preparation import terms_of
from gomoku.analysis.steps import to_line
from gomoku.analysis.study import moves_to_weigh
from gomoku.engine.search import Limits, Searcher
from gomoku.engine.search.alphabeta_searcher import AlphaBeta
from gomoku.engine.search.mcts_searcher import Mcts
from gomoku.game.game import Game
from gomoku.game.opening_rules import check_opening_rule
from gomoku.game.points import point_name, to_point
from gomoku.interfaces.worker.page_book import page_book
from gomoku.interfaces.worker.params import Json
from gomoku.players.offers import lines_for, offerable

_subjects: WeakKeyDictionary[Searcher, object] = WeakKeyDictionary()  # of their last inquiries


class Inquiring:
    def __init__(
        self,
        searcher: Searcher,
        game: Game,
        limits: Limits,
        seed: int | None,
        lines: int,
        asked: Json,
    ) -> None:
        rule = check_opening_rule(asked.get("opening", "free"))
        terms = terms_of(rule, game, asked.get("offers", 0))
        only = moves_to_weigh(game, asked.get("only") or terms.only, asked.get("exclude", ""))
        lines = max(lines, lines_for(game, terms.offers))
        # Noted only once it has begun: a start breaks off when the weights have yet to be fetched.
        if _subjects.pop(searcher, None) != (game, lines, only):
            searcher.start(game, limits, seed=seed, lines=lines, only=only)
        _subjects[searcher] = game, lines, only
        focus = to_point(asked["focus"], game.size) if "focus" in asked else None
        # Only the engine at full strength gives numbers that are worth keeping.
        has_book = asked.get("book") and type(searcher) in (AlphaBeta, Mcts)
        self.inquiry = Inquiry(searcher, limits, focus, page_book() if has_book else None)
        self._game, self._offers = game, terms.offers
        for line in asked.get("proofs", ()):
            self.inquiry.learn(to_line(line, game.size))

    def frame(self) -> Json:
        (report, stored), size = self.inquiry.report(), self._game.size
        shown = report.to_json(size)
        for row, candidate in zip(shown["candidates"], report.candidates, strict=True):
            row["stored"] = candidate.move in stored
        if explanation := self.inquiry.explanation(report):
            shown["explanation"] = explanation.to_json(size)
        if self._offers > 1:
            ranked = sorted(report.candidates, key=lambda row: (row.at_most, -(row.win_rate or 0)))
            kept = offerable(self._game, ranked)[: self._offers][-1]
            shown |= {"win_rate": kept.win_rate, "proven": kept.proven, "draw_rate": None}
            shown["kept"] = point_name(kept.move, size)
        return shown
