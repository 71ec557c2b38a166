"""What holds of every review: its verdicts, graph and sentences agree, and its advice is sound."""

import random
from functools import cache
from itertools import pairwise

import pytest

from analysis.careless import careless_game
from gomoku.analysis.readings import LOST, Question, Reading, Value, read_steps
from gomoku.analysis.review import Review
from gomoku.analysis.review_pool import review_in_parallel
from gomoku.analysis.steps import after, rewound
from gomoku.analysis.verdicts import HOPELESS, MISTAKE, Verdict
from gomoku.analysis.wording import describe_loss
from gomoku.engine.search import Limits
from gomoku.engine.solver import solve
from gomoku.game.game import Game
from gomoku.game.steps import finish
from gomoku.players.algorithms import create_searcher

pytestmark = pytest.mark.compiled

LIMITS = Limits(nodes=2000)
# Games in which the move that looks better loses too.
TRAPS = {
    "renju": Game("f9g6i9i7g10g9h11i12h10h8f10j6k5e10i10j10f11f12h9e12f7f8g8j11e6", rule="renju"),
    "freestyle": Game("h8h9h7g7j8g9g6i8k5g10c3f11c12e12"),
}
NAMED = {**TRAPS, "missed five": Game("h8g8i8a1j8a3k8a5o15l8")}
GAMES = [*range(9), *NAMED]


@cache
def reviewed(name):
    review = Review(NAMED[name] if name in NAMED else careless_game(name))
    finish(review.steps(create_searcher(), Limits(nodes=15_000) if name in TRAPS else LIMITS))
    return review


def test_the_games_hold_every_verdict():
    assert {move.verdict for name in GAMES for move in reviewed(name).moves} == {None, *Verdict}
    assert any(reviewed(name).loss and reviewed(name).loss.earlier for name in GAMES)


@pytest.mark.parametrize("name", GAMES)
def test_the_graph_is_one_line_and_keeps_its_edges_for_proofs(name):
    moves = reviewed(name).moves
    for earlier, later in pairwise(moves):
        assert earlier.after.proved is later.before.proved
        assert earlier.after.win_rate == pytest.approx(1 - later.before.win_rate)
    for move in moves:
        assert move.before.proved or 0.005 < move.before.win_rate < 0.995
        assert move.before.won or not move.after.won
        assert move.after.lost or not move.before.lost


@pytest.mark.parametrize("name", GAMES)
def test_marks_and_sentences_follow_the_graph(name):
    review = reviewed(name)
    for move in review.moves:
        is_turn = review.loss and review.loss.earlier == move.number
        assert bool(move.verdict or is_turn) is bool(move.better)
        assert move.better[:1] != (move.move,)
        if move.verdict:
            assert move.before.win_rate >= HOPELESS or len(move.refuted[0]) <= 6
            assert move.after.lost is (move.verdict is Verdict.LOSING)
            assert move.after.lost or move.before.won is (move.verdict is Verdict.MISSED_WIN)
            assert move.verdict is not Verdict.MISTAKE or move.cost >= MISTAKE / 2
    last, loss = review.moves[-1], review.loss
    assert bool(loss) is (last.after.won or last.after.lost)
    if loss and loss.number:
        assert all(move.after.proved for move in review.moves[loss.number - 1 :])
        advised = bool(review.moves[loss.number - 1].verdict)
        assert loss.earlier is None or loss.earlier < loss.number
        assert advised is not ("No other move" in describe_loss(review))
    counted = sum(p.mistakes + p.missed_wins + p.losing_moves for p in review.players)
    assert counted == sum(bool(move.verdict) for move in review.moves)


@pytest.mark.parametrize("name", GAMES)
def test_a_recommendation_withstands_more_than_a_position_of_the_game_got(name):
    review, searcher = reviewed(name), create_searcher()
    limits = Limits(nodes=15_000 if name in TRAPS else LIMITS.nodes)
    for move in review.moves:
        before = rewound(review.game, move.number - 1)
        if move.verdict and not (following := after(before, move.better[0])).is_over:
            searcher.forget()
            assert solve(following, "vct", Limits(nodes=limits.nodes // 2)).status != "win"
            assert (searcher.search(following, limits, seed=0).proven or 0) <= 0
        for line in move.refuted:
            assert after(before, *line).winner is move.colour.other


@pytest.mark.parametrize("name", TRAPS)
def test_no_move_is_recommended_that_a_long_search_refutes(name):
    review = reviewed(name)
    move = review.moves[review.loss.number - 1]
    if move.verdict:
        following = after(rewound(review.game, move.number - 1), move.better[0])
        assert create_searcher().search(following, Limits(nodes=200_000), seed=0).proven is None
    else:
        assert review.loss.earlier < move.number


@pytest.mark.parametrize("seed", range(4))
def test_the_order_in_which_questions_are_answered_changes_nothing(seed):
    alone, generator, searcher = reviewed(seed), random.Random(seed), create_searcher()
    review = Review(alone.game)
    while wanted := review.update():
        question = Question.from_text(generator.choice(wanted).to_text(15), 15)
        review.readings[question] = finish(read_steps(searcher, review.game, question, LIMITS))
    assert review.to_json() == alone.to_json()


def test_several_processes_give_the_verdicts_of_one():
    review = Review(reviewed(0).game)
    assert list(review_in_parallel(review, LIMITS, jobs=3))
    assert review.to_json() == reviewed(0).to_json()


def revised(review, looks):
    again = Review(review.game, readings=dict(review.readings), looks=looks)
    finish(again.steps(create_searcher(), LIMITS))
    return again


def first_marked(verdict):
    marked = ((reviewed(n), m) for n in GAMES for m in reviewed(n).moves if m.verdict is verdict)
    return next((r, m) for r, m in marked if not m.before.proved and m.number > 4)


def test_a_longer_search_that_likes_the_move_takes_the_mark_back():
    review, move = first_marked(Verdict.MISTAKE)
    look = [Reading(Value(0.61), move.better), Reading(Value(0.58), (move.move,))]
    now = revised(review, {move.number - 1: look}).moves[move.number - 1]
    assert (now.verdict, now.before.win_rate) == (None, 0.61)
    assert now.after.win_rate == pytest.approx(0.58)


def test_a_longer_search_that_refutes_every_move_takes_the_blame_further_back():
    review, move = first_marked(Verdict.LOSING)
    moves = revised(review, {move.number - 1: [Reading(LOST, move.better)]}).moves
    assert (moves[move.number - 1].verdict, moves[move.number - 1].before) == (None, LOST)
    assert moves[move.number - 2].after.won
