"""`perfect`: plays from a proof where it has one, and otherwise as `alphabeta` does.

The usual search runs beside the proof, so that there are visits and win rates to show.
"""

from collections.abc import Iterator
from dataclasses import replace
from time import perf_counter

from gomoku.book import Book, Place
from gomoku.engine.search import Candidate
from gomoku.engine.search.alphabeta_searcher import AlphaBeta
from gomoku.engine.search.engine_searcher import stones_to_win
from gomoku.game.game import Game
from gomoku.game.points import Point
from gomoku.proof.crew import work_alone
from gomoku.proof.outline import Known, shipped_outline
from gomoku.proof.prover import Prover
from gomoku.proof.walking import Branch

# Past the outline's edge a win is found again whatever the limits, with at most so many stones.
MOST_WORK = 5_000_000


class Perfect(AlphaBeta):
    def prepare(self, game: Game) -> None:
        self._outline = shipped_outline(game)
        super().prepare(game)

    def forget(self) -> None:
        super().forget()
        self._book = Book()  # the wins past the outline's edge

    def _begin(self) -> None:
        super()._begin()
        game, outline = self.task.game, self._outline
        self._proof: Known | Branch | None = outline.find(Place.of(game)) if outline else None
        self._proof = self._proof or Branch.find(self._book, game)
        is_owed = not self._proof and outline and outline.winner_of(game) is game.to_move
        self._proving = self._prove(game) if is_owed else None
        self._line: tuple[Point, ...] | None = None

    def advance(self, seconds: float, nodes: int | None = None) -> bool:
        pause = perf_counter() + seconds
        while self._proving:
            if not next(self._proving, False):
                self._proving = None
            elif perf_counter() >= pause:
                return True
        return super().advance(max(0, pause - perf_counter()), nodes)

    def _prove(self, game: Game) -> Iterator[bool]:
        prover = Prover(game, self._book, self._outline)
        for _ in work_alone(prover):
            if prover.work > MOST_WORK:
                break
            yield True
        prover.memory.save()
        self._proof = Branch.find(self._book, game)

    def _candidates(self) -> list[Candidate]:
        rows, proof = super()._candidates(), self._proof
        if proof is None:
            return rows
        if proof.move is None:
            return sorted((_lost(row, proof) for row in rows), key=lambda row: row.proven or 0)
        stones, only = stones_to_win(proof.plies), self.task.only
        if 0 < (rows[0].proven or 0) < stones or (only and proof.move not in only):
            return rows
        self._line = self._line or proof.line()
        own = next((row for row in rows if proof.move in (row.move, *row.twins)), None)
        won = Candidate(proof.move, 1.0, own.visits if own else 0, self._line, stones)
        if own:
            won = replace(won, twins=tuple({own.move, *own.twins} - {proof.move}))
        return [won, *(row for row in rows if row is not own)]


def _lost(row: Candidate, proof: Known | Branch) -> Candidate:
    following = proof.after(row.move)
    proven = stones_to_win(-(following.plies + 1 if following else proof.plies))
    if row.proven and row.proven >= proven:
        return row
    line = (row.move, *following.line()) if isinstance(following, Known) else (row.move,)
    return replace(row, proven=proven, line=line)
