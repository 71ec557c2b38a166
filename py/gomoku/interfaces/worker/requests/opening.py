"""Explore under an opening rule: the moves that come just before a stone that is not free."""

from time import perf_counter
from typing import TypedDict, cast

from gomoku.analysis import preparation
from gomoku.engine.search import Report as SearchReport
from gomoku.game.opening_rules import check_opening_rule
from gomoku.game.points import point_name, to_point
from gomoku.interfaces.worker.handlers import Job, Reporting, request
from gomoku.interfaces.worker.page_book import page_book
from gomoku.interfaces.worker.positions import GameIn
from gomoku.interfaces.worker.requests.play import Report
from gomoku.interfaces.worker.searchers import borrow


class Cell(TypedDict):
    black_win_rate: float
    proved: bool
    answer: str  # the stone that is played


class Row(TypedDict):
    move: str
    cells: list[Cell | None]  # one for each of `counts`


class Even(TypedDict):
    move: str
    offers: int
    black_win_rate: float


class Table(TypedDict):
    counts: list[int]  # of fifth moves
    rows: list[Row]  # as in the report
    even: Even | None  # what to declare, if the rule has a declaration
    report: Report | None  # the moves' values with so many `offers`


@request
def table(
    job: Job, position: GameIn, opening: str, offers: int = 0, asked: list[str] | None = None
) -> Reporting[Table, Table]:
    """Goes on until it is stopped. `asked` are moves that get a row whatever they are worth."""
    game, rule, started = position, check_opening_rule(opening), perf_counter()
    work = preparation.Table(page_book(), game, rule)
    offers = offers if offers in work.counts else work.counts[0]

    def frame() -> Table:
        rows, candidates = work.ranked(offers), work.candidates(offers)
        nodes = sum(row.visits for row in candidates)
        report = SearchReport(game.to_move, candidates, 0, nodes, perf_counter() - started, nodes)
        even = work.most_even()
        return {
            "counts": work.counts,
            "rows": [{"move": point_name(r.move, game.size), "cells": cells(r)} for r in rows],
            "even": even
            and Even(
                move=point_name(even.move, game.size),
                offers=even.offers,
                black_win_rate=even.black_rate,
            ),
            "report": cast(Report, report.to_json(game.size)) if candidates else None,
        }

    def cells(row: preparation.Row) -> list[Cell | None]:
        return [
            {
                "black_win_rate": row.black_rate(count, game.to_move.other) or 0.0,
                "proved": bool(answer.proven),
                "answer": point_name(answer.move, game.size),
            }
            if (answer := row.answers.get(count))
            else None
            for count in work.counts
        ]

    yield frame()
    with borrow() as searcher:
        for changed in work.steps(searcher, [to_point(move, game.size) for move in asked or ()]):
            yield frame() if changed else None
            if job.stopped:
                break
    return frame()
