"""Preparing under an opening rule: what a position is worth when the next move is not free.

Black's fifth move may be the worst of several offers, or a third stone may have to keep its
distance. The move before it is then worth what that leaves, so each gets a search of its own.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from gomoku.analysis.memory import Recollection, remember
from gomoku.analysis.steps import Steps, after, search_steps
from gomoku.book import Book
from gomoku.engine.limits import bad_setting
from gomoku.engine.search import Candidate, Limits, Searcher
from gomoku.game.game import Game
from gomoku.game.opening_rules import Kind, OpeningRule, Step
from gomoku.game.points import Point
from gomoku.game.rules import Colour
from gomoku.game.symmetry import twins
from gomoku.players.judge import seen_by
from gomoku.players.offers import lines_for, offerable

ROWS = 10  # moves that the engine proposes for the table
FIRST_NODES = 20_000  # for each of them; twice as many in each further round


@dataclass(frozen=True)
class Terms:
    """What the rule asks of one stone."""

    only: tuple[Point, ...] = ()  # where it may go; empty for anywhere
    offers: int = 1  # the opponent keeps the worst of so many


def offer_counts(rule: OpeningRule) -> list[int]:
    """The numbers of fifth moves that can arise. Empty if the rule has no offers."""
    steps = [*rule.steps, *(s for step in rule.steps if step.branch for s in step.branch.steps)]
    declared = next((step.count for step in steps if step.kind is Kind.DECLARE), 0)
    fixed = [step.count for step in steps if step.kind is Kind.OFFER]
    if declared:
        return list(range(1, declared + 1))
    is_optional = fixed and not any(step.kind is Kind.OFFER for step in rule.steps)
    return [1, *fixed] if is_optional else fixed


def last_bound_stone(rule: OpeningRule) -> int:
    """How many stones are on the board before the last that is not free. -1 if all are."""
    steps = enumerate(_stone_steps(rule))
    return max((n for n, step in steps if step.area or step.kind is Kind.OFFER), default=-1)


def terms_of(rule: OpeningRule, game: Game, offers: int = 0) -> Terms:
    """For the next stone. `offers` is the number declared, by default the rule's smallest."""
    counts, steps, number = offer_counts(rule), _stone_steps(rule), len(game.moves)
    if offers and offers not in (counts or [1]):
        raise bad_setting("offers", offers, f"one of {', '.join(map(str, counts or [1]))}")
    if game.setup or number >= len(steps):
        return Terms()
    offers = offers or min(counts, default=1)
    if counts and number == last_bound_stone(rule) and offers > 1:
        return Terms(offers=offers)
    area = steps[number].area
    return Terms(tuple(p for p in game.legal_moves() if area.holds(p, game.size)) if area else ())


def _stone_steps(rule: OpeningRule) -> list[Step]:
    return [step for step in rule.steps if step.kind in (Kind.PLACE, Kind.OFFER)]


@dataclass(frozen=True)
class Row:
    """A move, and what is known of the bound stone that answers it."""

    move: Point
    nodes: int
    answers: dict[int, Candidate]  # by the number of offers: the one that is played

    def black_rate(self, offers: int, answering: Colour) -> float | None:
        answer = self.answers.get(offers)
        return seen_by(answering, answer.win_rate or 0) if answer else None


class Declaration(NamedTuple):
    move: Point
    offers: int
    black_rate: float


class Table:
    """For the position just before the last move that precedes a bound stone."""

    def __init__(self, book: Book, game: Game, rule: OpeningRule) -> None:
        if game.setup or len(game.moves) + 1 != last_bound_stone(rule) or game.is_over:
            raise bad_setting("opening", rule.name, "a rule that binds the stone after the next")
        self._book, self._game, self._rule = book, game, rule
        self.counts = offer_counts(rule) or [1]
        self._only = terms_of(rule, game).only
        self._rows: dict[Point, Row] = {}
        for known in book.moves(game)[: 4 * ROWS]:
            self._read(known.move, is_wanted=False)

    @property
    def rows(self) -> list[Row]:
        return list(self._rows.values())

    def ranked(self, offers: int) -> list[Row]:
        """The best first for the side to move, and last those that are not yet known."""
        rates = {
            row.move: row.answers[offers].win_rate for row in self.rows if offers in row.answers
        }
        return sorted(self.rows, key=lambda row: rates.get(row.move, 2) or 0)

    def candidates(self, offers: int) -> tuple[Candidate, ...]:
        answered = ((row, row.answers.get(offers)) for row in self.ranked(offers))
        return tuple(
            Candidate(
                row.move,
                1 - (answer.win_rate or 0),
                row.nodes,
                (row.move, *answer.line),
                answer.proven and (-answer.proven if answer.proven > 0 else 1 - answer.proven),
                twins=tuple(sorted(twins(self._game, row.move) - {row.move})),
            )
            for row, answer in answered
            if answer
        )

    def most_even(self) -> Declaration | None:
        """What to declare, since the opponent may then swap. None if the rule has no such step."""
        kinds = [step.kind for step in self._rule.steps]
        if Kind.DECLARE not in kinds:
            return None
        # Whoever declares before the fourth move must expect the best one.
        is_early = Kind.PLACE in kinds[kinds.index(Kind.DECLARE) :]
        cells = (
            Declaration(row.move, offers, rate)
            for offers in self.counts
            for row in self.ranked(offers)[: 1 if is_early else None]
            if (rate := row.black_rate(offers, self._game.to_move.other)) is not None
        )
        return min(cells, key=lambda cell: abs(cell.black_rate - 0.5), default=None)

    def steps(self, searcher: Searcher, asked: Iterable[Point] = ()) -> Steps[None]:
        """Until all is proved. It yields True whenever a row has changed."""
        limits = Limits(nodes=ROWS * FIRST_NODES // 2)
        report = yield from search_steps(searcher, self._game, limits, lines=ROWS, only=self._only)
        for move in (*asked, *(row.move for row in report.candidates[:ROWS])):
            self._read(move)
        for doubling in count():
            for move in list(self._rows):
                yield from self._deepen(searcher, move, FIRST_NODES << doubling)
            yield None
            if all(a.proven for row in self.rows for a in row.answers.values()) and doubling:
                return

    def _deepen(self, searcher: Searcher, move: Point, nodes: int) -> Steps[None]:
        following, row = after(self._game, move), self._rows[move]
        is_known = len(row.answers) == len(self.counts)
        if is_known and (row.nodes >= nodes * 0.8 or all(a.proven for a in row.answers.values())):
            return
        # By where the answer may go: the most offers that are made there.
        searches = {self._terms(following, offers).only: offers for offers in self.counts}
        for only, offers in searches.items():
            lines = lines_for(following, offers)
            yield from search_steps(
                searcher, following, Limits(nodes=nodes), lines=lines, only=only
            )
            remember(self._book, searcher)
        self._read(move)
        yield True

    def _terms(self, following: Game, offers: int) -> Terms:
        return terms_of(self._rule, following, offers)

    def _read(self, move: Point, is_wanted: bool = True) -> None:
        move = next((twin for twin in twins(self._game, move) if twin in self._rows), move)
        if move not in (self._only or self._game.legal_moves()):
            return
        following, answers, nodes = after(self._game, move), {}, 0
        recalled: dict[tuple[Point, ...], Recollection] = {}
        for offers in self.counts:
            only = self._terms(following, offers).only
            if only not in recalled:
                recalled[only] = Recollection(self._book, following, only)
            known = recalled[only]
            rows = offerable(following, [row for row in known.rows() if not row.at_most])
            own = known.entry.estimate
            is_searched = bool(only or (own and own.lines >= offers))
            rows.sort(key=lambda row: -(row.win_rate or 0))
            if len(rows) >= offers and (is_searched or (rows[offers - 1].proven or 0) > 0):
                answers[offers] = rows[offers - 1]
            nodes = max(nodes, known.nodes, sum(row.visits for row in known.rows()))
        if answers or is_wanted:
            self._rows[move] = Row(move, nodes, answers)
