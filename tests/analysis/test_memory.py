from types import SimpleNamespace

import pytest

from gomoku.analysis.memory import remember
from gomoku.book import Book
from gomoku.engine.search import Candidate, Limits, Report
from gomoku.engine.search.searcher import Task
from gomoku.game.game import Game

GAME = Game("h8h9j10")
CHOICE, RIVAL = (8, 6), (6, 6)


def store(book, *rows):
    nodes = sum(row.visits for row in rows)
    report = Report(GAME.to_move, rows, depth=8, nodes=nodes, seconds=1, visits=nodes)
    task = Task(GAME, Limits(), seed=0, lines=len(rows), only=())
    remember(book, SimpleNamespace(task=task, report=lambda: report, is_finished=False))


def row(move, rate, visits, **marks):
    return Candidate(move, rate, visits, (move,), **marks)


@pytest.mark.parametrize("rival_visits", [4000, 6000])
def test_a_rival_s_value_from_an_earlier_pass_does_not_lead_in_the_book(rival_visits):
    book = Book()
    store(book, row(CHOICE, 0.6, 5000), row(RIVAL, 0.55, 4000))
    store(book, row(CHOICE, 0.4, 9000), row(RIVAL, 0.55, rival_visits, uncertain=True))
    first, second = book.moves(GAME)
    assert (first.move, first.win_rate, first.at_most) == (CHOICE, 0.4, False)
    assert (second.move, second.win_rate, second.at_most) == (RIVAL, 0.4, True)
    assert book.entry(GAME).estimate.line == (CHOICE,)
