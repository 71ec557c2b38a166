"""The tools agree with each other, and share what they find through the book."""

import json

import pytest

import gomoku
from gomoku import Game
from gomoku.analysis.preparation import Table, offer_counts, terms_of
from gomoku.analysis.solving import win_steps
from gomoku.book import Book
from gomoku.engine.search import Limits
from gomoku.game.opening_rules import OPENING_RULES
from gomoku.game.points import point_name
from gomoku.game.rules import Colour
from gomoku.game.steps import finish
from gomoku.interfaces.cli.main import main
from gomoku.players.algorithms import create_searcher

pytestmark = pytest.mark.compiled

BLACK_FIVE = "m13l13j11k11k10l9i12j9j12h12j13j10i14j14i13i11h13g14g13f13k13"


@pytest.fixture
def with_book(capsys, tmp_path):
    def run(*words):
        assert main([*words, "--book", str(tmp_path / "book"), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_a_long_analysis_shows_at_once_in_another_order_and_turned(with_book):
    first = with_book("analyse", "h8h9j10g7", "--nodes=60000", "--seed=0")
    again = with_book("analyse", "f10i7h8h9", "--nodes=100", "--seed=0")
    assert again["win_rate"] == pytest.approx(first["win_rate"], abs=1e-5)
    assert (first["candidates"][0]["stored"], again["candidates"][0]["stored"]) == (False, True)


def test_a_proof_shows_in_the_analysis_of_the_position_before(with_book):
    with_book("prove", "h8a1i9o1", "--rule=standard", "--jobs=1")
    report = with_book("analyse", "h8a1i9", "--rule=standard", "--only=o1 h9", "--nodes=500")
    assert {row["move"]: row["proven"] is not None for row in report["candidates"]} == {
        "o1": True,
        "h9": False,
    }


def test_the_solver_answers_from_the_book():
    book, game = Book(), Game("h8a1i8o1j9a15j10o15")
    found = finish(win_steps(book, game, Limits(nodes=50_000)))
    stored = finish(win_steps(book, game, Limits(nodes=1)))
    assert (stored[0].status, stored[0].line, stored[1]) == ("win", found[0].line, found[1])


def test_review_and_explore_agree_on_what_holds(with_book):
    """Review once said that nothing holds at move 10, where Explore gave three moves a chance."""
    words = "--rule=renju", "--nodes=60000"
    tenth = with_book("review", BLACK_FIVE, *words, "--jobs=1")["moves"][9]
    report = with_book("analyse", BLACK_FIVE[: BLACK_FIVE.index("h12")], *words, "--seed=0")
    assert abs(1 - tenth["before"]["black_win_rate"] - report["win_rate"]) < 0.1
    lost = {row["move"] for row in report["candidates"] if row["proven"]}
    assert lost >= {line[0] for line in tenth["refuted"]} != set()


def test_a_game_that_was_never_in_the_balance_did_not_turn():
    game = Game("h8i7j7h9i6h5k6j8l5m4j5h6k9h4h7k4k8k7j9i9l9m10n9m9l7l6m8")
    review = gomoku.review(game, nodes=5000)
    assert (review.loss.colour, review.loss.earlier) == ("white", None)


def test_the_most_even_move():
    best = gomoku.even_moves(Game("h8h9h6i10", rule="renju"), nodes=1_200_000, seed=0)[0]
    assert point_name(best.moves[0], 15) in {"i6", "f8"}


def test_the_most_even_move_leaves_a_closer_game_than_the_best_move():
    game = Game("h8h9h6i9", rule="renju")
    even = gomoku.even_moves(game, nodes=1_200_000, seed=0)[0].moves[0]
    even_gap, best_gap = (
        abs(gomoku.analyse(game, only=only, nodes=200_000, seed=0).win_rate - 0.5)
        for only in ([even], [])
    )
    assert even_gap < best_gap


def test_the_numbers_of_fifths_come_from_the_rule():
    counts = {
        name: offer_counts(rule) for name, rule in OPENING_RULES.items() if offer_counts(rule)
    }
    assert counts == {
        "rif": [2],
        "yamaguchi": list(range(1, 13)),
        "soosyrv-8": list(range(1, 9)),
        "taraguchi-10": [1, 10],
    }
    assert len(terms_of(OPENING_RULES["taraguchi-10"], Game("h8h9h6i10"), 1).only) == 9 * 9 - 4


def filled(book, game, rule, searches, asked=()):
    table = Table(book, game, OPENING_RULES[rule])
    steps = filter(None, table.steps(create_searcher(), asked))
    for _ in range(searches):
        next(steps)
    return table


def test_more_fifths_are_worth_less_and_the_table_stays_in_the_book():
    book, zuisei = Book(), Game("h8h9h6", rule="renju")
    row = filled(book, zuisei, "soosyrv-8", 2, [(8, 5)]).rows[0]
    rates = [row.black_rate(offers, Colour.BLACK) for offers in range(1, 9)]
    assert rates == sorted(rates, reverse=True) and rates[0] > rates[-1] + 0.3
    again = Table(book, zuisei, OPENING_RULES["rif"]).rows
    assert rates[1] in [each.black_rate(2, Colour.BLACK) for each in again]


def test_under_pro_the_second_stone_is_valued_by_a_distant_third():
    answer = filled(Book(), Game("h8"), "pro", 1).rows[0].answers[1]
    assert max(abs(n - 7) for n in answer.move) > 2
