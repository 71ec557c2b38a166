import random

import pytest

from analysis.careless import careless_game
from gomoku.analysis.explain import NOISE
from gomoku.analysis.inquiry import Inquiry
from gomoku.analysis.steps import after, rewound, to_line
from gomoku.engine.search import Limits
from gomoku.engine.solver import solve
from gomoku.game.errors import IllegalMoveError
from gomoku.game.game import Game
from gomoku.game.points import point_name, to_point
from gomoku.game.steps import finish
from gomoku.players.algorithms import create_searcher

pytestmark = pytest.mark.compiled


@pytest.fixture(scope="module", params=["mcts", "alphabeta"])
def searcher(request):
    return create_searcher(request.param)


def watched(searcher, game, nodes):
    searcher.forget()
    searcher.start(game, Limits(nodes=nodes), seed=0, lines=3)
    finish(Inquiry(searcher, Limits(nodes=nodes)).steps())
    return searcher.report()


def ask(searcher, move, nodes, proofs=()):
    inquiry = Inquiry(searcher, Limits(nodes=nodes), to_point(move, 15))
    for line in proofs:
        inquiry.learn(to_line(line, 15))
    finish(inquiry.steps())
    report = searcher.report()
    return report, inquiry.explanation(report)


@pytest.fixture
def reasons(searcher):
    def reasons(game, move, nodes=1000):
        watched(searcher, game, nodes)
        found = ask(searcher, move, nodes)[1].reasons
        return [(r.code, r.proved, r.details) for r in found if r.code != "twin"]

    return reasons


def test_a_forbidden_point_says_why(reasons):
    game = Game(rule="renju", black="g8i8h7h9", white="a1o1a15o15")
    assert reasons(game, "h8") == [("forbidden", True, {"foul": "double_three"})]


def test_a_five_wins(reasons):
    assert reasons(Game("h8a1i8c1j8e1k8g1"), "l8") == [("makes_five", True, {})]


def test_an_occupied_point_is_an_error(reasons):
    with pytest.raises(IllegalMoveError, match="h8 is already occupied"):
        reasons(Game("h8"), "h8")


def test_a_move_that_allows_a_four_three(reasons):
    found = reasons(Game(black="f9a1o1a15", white="g9h9i9j7j8"), "c3")
    assert found[:2] == [
        ("loses_vcf", True, {"count": 3}),
        ("allows", True, {"move": "j9", "threat": "four_three"}),
    ]


def test_a_move_that_allows_a_win_by_threes(reasons):
    found = reasons(Game(black="a1o1a15o15", white="g8i8h7h9"), "c3")
    assert found[0] == ("loses_vct", True, {"count": 3})


def test_when_every_move_loses_it_says_so(reasons):
    found = reasons(Game(black="a1o1a15", white="g8h8i8j8"), "f8")
    assert found == [
        ("loses_vcf", True, {"count": 1}),
        ("allows", True, {"move": "k8", "threat": "five"}),
        ("lost_anyway", True, {}),
    ]


def test_a_winning_move_and_one_that_misses_the_win(reasons):
    game = Game(black="g8h8i8", white="a1o1a15")
    assert reasons(game, "j8") == [
        ("wins", True, {"count": 2}),
        ("makes", True, {"threat": "open_four"}),
    ]
    code, proved, details = reasons(game, "c3")[0]
    assert (code, proved, details["count"]) == ("misses_win", True, 2)


def test_a_quiet_bad_move_is_only_estimated(reasons):
    code, proved, details = reasons(Game("h8i9"), "a1", nodes=20_000)[0]
    assert (code, proved) == ("worse", False)
    assert details["cost"] >= 30  # Black is far ahead here, and a1 throws that away


def check_agreement(searcher, game, move, nodes):
    earlier = watched(searcher, game, nodes)
    report, explanation = ask(searcher, move, nodes)
    row, best = report.find(move), report.candidates[0]
    if searcher.has_choice and not best.proven:  # a search begun afresh would only draw level
        assert report.nodes >= earlier.nodes + nodes
        assert report.visits > earlier.visits
    assert (explanation.win_rate, explanation.line[0]) == (row.win_rate, move)
    verdict = explanation.reasons[0]
    gap = round(100 * best.win_rate) - round(100 * row.win_rate)
    if row.proven:
        assert verdict.code.startswith(("wins", "makes_five") if row.proven > 0 else "loses")
        count = 1 if verdict.code == "makes_five" else verdict.details["count"]
        assert count == abs(row.proven)
    elif row is best or (best.proven or 0) > 0:
        assert verdict.code == ("best" if row is best else "misses_win")
    else:
        assert verdict.code == (
            "worse" if gap >= NOISE else "as_good" if gap > -NOISE else "promising"
        )
        assert verdict.details.get("cost") == (gap if gap >= NOISE else None)
    for reason in explanation.reasons:
        if reason.code in ("as_good", "worse", "promising", "misses_win", "better"):
            assert reason.details["move"] == point_name(report.move, 15)
    if not best.proven:
        assert solve(after(game, best.move), "vct", Limits(nodes=10_000)).status != "win"


@pytest.mark.parametrize("seed", range(15))
def test_an_explanation_agrees_with_the_search_that_it_continues(searcher, seed):
    generator, whole = random.Random(seed), careless_game(seed)
    for number in generator.sample(range(len(whole.moves)), 3):
        game = rewound(whole, number)
        move = generator.choice([whole.moves[number], generator.choice(game.legal_moves())])
        check_agreement(searcher, game, move, 3000)


@pytest.mark.parametrize("moves", ["h8", "h8h9", "h8h9i9", "h8h9h7g7j8g9g6i8"])
def test_the_ringed_move_its_twins_and_its_rivals_are_explained_by_the_table(searcher, moves):
    best, second = watched(searcher, Game(moves), 5000).candidates[:2]
    for move in (best.move, *best.twins[:1], second.move):
        check_agreement(searcher, Game(moves), move, 5000)


def test_a_proof_from_elsewhere_enters_the_report_and_a_line_that_ends_in_nothing_does_not(
    searcher,
):
    watched(searcher, Game("h8i9"), 500)
    line = "h9a1h10a2b7a3b9a4b11a5"
    report, explanation = ask(searcher, "h9", 500, [line, "g7g8", "h8"])
    assert report.find(to_point("h9", 15)).proven == -5
    assert explanation.line == to_line(line, 15)
    assert sum(bool(candidate.proven) for candidate in report.candidates) == 1
