"""Searches and the book: what a search found goes in, and what the book knows better comes out."""

import zlib
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from gomoku.analysis.forcing import Line
from gomoku.book import Book, BookMove, Entry, Estimate, Place, Proof
from gomoku.book.moves import TRUSTED_SHARE, move_to
from gomoku.engine.limits import bad_setting
from gomoku.engine.network.weights import load_weights
from gomoku.engine.search import Candidate, Report, Searcher
from gomoku.game.game import Game
from gomoku.game.points import Point
from gomoku.game.rules import Colour, Rule

# Only the engine at full strength gives numbers that are worth keeping.
KEPT_ALGORITHMS = ("alphabeta", "mcts", "perfect")
LONGEST_LINE = 16  # moves kept of the play that an estimate expects
WORTH_KEEPING = 1000  # nodes
MOST_ROWS = 40  # that the book adds to a report


def check_kept(algorithm: str) -> None:
    if algorithm not in KEPT_ALGORITHMS:
        wanted = f"one of {', '.join(KEPT_ALGORITHMS)} where a book is used"
        raise bad_setting("algorithm", algorithm, wanted)


@cache
def network_name(rule: Rule) -> str:
    """Tells the shipped network from those of other releases."""
    weights, check = load_weights(rule), 0
    for table in weights.tables.values():
        check = zlib.crc32(table, check)
    return f"{weights.network}-{check:08x}"


def proof_of(mover: Colour, proven: int, line: Line) -> Proof:
    """Of the position in which `line` starts. `proven` is as in a `Candidate`."""
    if proven > 0:
        return Proof(mover, 2 * proven - 1, line)
    return Proof(mover.other, -2 * proven, line)


def entry_after(game: Game, row: Candidate, depth: int = 0) -> Entry | None:
    """What a row says of the position after its move."""
    rest = row.line[1:]
    if row.proven:
        whole = proof_of(game.to_move, row.proven, row.line)
        is_usable = row.proven > 0 or rest  # a winner's turn needs the winning move
        return Entry(proof=Proof(whole.winner, (whole.plies or 1) - 1, rest)) if is_usable else None
    if row.win_rate is None or row.uncertain or not row.visits:
        return None
    rate, network = round(1 - row.win_rate, 6), network_name(game.rule)
    line, depth = rest[:LONGEST_LINE], max(0, depth - 1)
    return Entry(Estimate(rate, row.visits, line, depth, network, row.at_most))


def remember(book: Book, searcher: Searcher) -> None:
    """Store a search as far as it has got. One kept to some moves values only those."""
    task, report = searcher.task, searcher.report()
    if report.nodes < WORTH_KEEPING and not any(row.proven for row in report.candidates):
        return
    game, best = task.game, report.candidates[0]
    rows = [_behind_the_choice(report, row) for row in report.candidates]
    moves = {c.move: e for c in rows if (e := entry_after(game, c, report.depth))}
    entry = Entry()
    if best.proven:
        if best.proven > 0 or (searcher.is_finished and not task.only):
            entry = Entry(proof=proof_of(game.to_move, best.proven, best.line))
    elif best.move in moves and best.win_rate is not None and not task.only:
        exact = sum(c.move in moves and not c.at_most for c in rows)
        # Where fewer moves are listed than were asked for, the others lose.
        lines = task.lines if exact == len(report.candidates) else min(exact, task.lines)
        line, network = best.line[:LONGEST_LINE], network_name(game.rule)
        own = Estimate(best.win_rate, report.nodes, line, report.depth, network, lines=lines)
        entry = Entry(own)
    book.store(game, entry, moves)


def _behind_the_choice(report: Report, row: Candidate) -> Candidate:
    """A rival whose value lags behind the search must not lead in the book, on an earlier one."""
    is_rival = row.uncertain and row.visits >= report.nodes * TRUSTED_SHARE
    if is_rival and not report.proven and (row.win_rate or 0) > (report.win_rate or 0):
        return replace(row, win_rate=report.win_rate, at_most=True, uncertain=False)
    return row


class Recollection:
    """What the book held on a position when this was made."""

    def __init__(self, book: Book, game: Game, only: Iterable[Point] = ()) -> None:
        self._place, allowed = Place.of(game), set(only)
        self.entry = book.entry(game)
        known = {move.move: move for move in book.moves(game) if move.win_rate is not None}
        for own in self._own_moves():
            listed = known.get(own.move)
            if not listed or (not listed.proven and (own.proven or own.nodes > listed.nodes)):
                known |= self._with_twins(own)
        self._rows = {p: _row(move) for p, move in known.items() if not allowed or p in allowed}

    @property
    def nodes(self) -> int:
        """The work behind the position's value."""
        return self.entry.estimate.nodes if self.entry.estimate else 0

    @property
    def proofs(self) -> list[Candidate]:
        return [row for row in self._distinct(self._rows.values()) if row.proven]

    def loss_by(self, move: Point) -> Candidate | None:
        """A move that is proved to lose, though the book does not tell how."""
        proof, defences, place = self.entry.proof, self.entry.defences, self._place
        if proof and proof.winner is not place.to_move:
            plies = None if proof.plies is None else max(0, proof.plies - 1)
        elif defences is not None and not set(place.twins(move)) & set(defences):
            plies = None
        else:
            return None
        return _row(move_to(move, place, Entry(proof=Proof(place.to_move.other, plies))))

    def rows(self) -> list[Candidate]:
        """Without twins, the best first."""
        return sorted(self._distinct(self._rows.values()), key=_rank)

    def added_to(self, live: Report) -> tuple[Report, set[Point]]:
        """The report with each move's surest value, and the moves whose values are stored ones."""
        rows, stored = [], set()
        for row in live.candidates:
            known = self._rows.get(row.move)
            if not (known and known.proven):
                known = self.loss_by(row.move) or known
            if known and _is_surer(known, row):
                row = replace(known, twins=row.twins, visits=max(known.visits, row.visits))
            is_known = known and (row.proven, row.line) == (known.proven, known.line)
            if is_known and (row.proven or row not in live.candidates):
                stored.add(row.move)
            rows.append(row)
        listed = {twin for row in rows for twin in self._place.twins(row.move)}
        others = [row for row in self.rows() if row.move not in listed][:MOST_ROWS]
        stored |= {row.move for row in others}
        if not stored:
            return live, stored
        ranked = self._ranked([*rows, *others], live)
        visits = max(live.visits, sum(row.visits for row in ranked))
        return replace(live, candidates=ranked, visits=visits), stored

    def _ranked(self, rows: list[Candidate], live: Report) -> tuple[Candidate, ...]:
        """A move that has had little of the work may not lead, however good it looks."""
        own, is_ahead = self.entry.estimate, self.nodes > live.nodes
        expected = self._place.twins(own.line[0]) if own and own.line and is_ahead else [live.move]
        least = max(self.nodes, live.nodes) * TRUSTED_SHARE
        rows.sort(
            key=lambda row: _rank(replace(row, uncertain=False) if row.move in expected else row)
        )

        def may_lead(row: Candidate) -> bool:
            if row.proven or row.move in expected:
                return (row.proven or 0) >= 0
            return row.visits >= least and not (row.at_most or row.uncertain)

        best = next(filter(may_lead, rows), rows[0])
        others = (
            replace(row, uncertain=True) if (row.win_rate or 0) > (best.win_rate or 0) else row
            for row in rows
            if row is not best
        )
        return replace(best, at_most=False, uncertain=False), *sorted(others, key=_rank)

    def _own_moves(self) -> Iterable[BookMove]:
        """A position that was reached in a line knows its move, but the next may not be listed."""
        proof, own, place = self.entry.proof, self.entry.estimate, self._place
        if proof and proof.line:
            rest = Proof(proof.winner, proof.plies and proof.plies - 1, proof.line[1:])
            yield move_to(proof.line[0], place, Entry(proof=rest))
        elif own and own.line and not own.lines and not own.at_least:
            yield BookMove(own.line[0], own.win_rate, None, own.nodes, own.line)

    def _with_twins(self, move: BookMove) -> dict[Point, BookMove]:
        lines = self._place.twin_lines(move.line)
        return {line[0]: replace(move, move=line[0], line=line) for line in lines}

    def _distinct(self, rows: Iterable[Candidate]) -> list[Candidate]:
        kept: dict[Point, Candidate] = {}
        for row in rows:
            twins = self._place.twins(row.move)
            kept.setdefault(min(twins), replace(row, twins=tuple(twins[1:])))
        return list(kept.values())


def _row(move: BookMove) -> Candidate:
    return Candidate(
        move.move, move.win_rate, move.nodes, move.line, move.proven, move.at_most, move.uncertain
    )


def _is_surer(known: Candidate, live: Candidate) -> bool:
    if live.proven or known.proven:
        return not live.proven
    if known.at_most != live.at_most and not live.uncertain:
        bound, value = (known, live) if known.at_most else (live, known)
        if (value.win_rate or 0) <= (bound.win_rate or 0):  # then the value says more
            return value is known
    return known.visits > live.visits


def _rank(row: Candidate) -> tuple[int, float]:
    if row.proven:
        return (0 if row.proven > 0 else 3), row.proven
    if row.at_most or row.uncertain:
        return 2, -row.visits
    return 1, -(row.win_rate or 0)
