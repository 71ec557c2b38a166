import random
import subprocess
import sys
from dataclasses import replace

import pytest

import gomoku
from gomoku import Game, GomokuError
from gomoku.book import Book, Place
from gomoku.book.merging import load_bytes, to_bytes
from gomoku.engine.limits import Limits
from gomoku.game.points import to_point as named
from gomoku.game.steps import finish
from gomoku.game.symmetry import transform
from gomoku.proof.checker import check_steps
from gomoku.proof.crew import do
from gomoku.proof.plans import END, PASS, Plan, decode, encode, to_cell, to_point
from gomoku.proof.replay import NO_LIMIT, Replay
from gomoku.proof.running import prove_steps
from gomoku.proof.steps import Step, reachable_steps, write_steps
from gomoku.proof.tasks import Task

pytestmark = pytest.mark.compiled

QUIET = Game("h8h9i9g9", rule="renju")


@pytest.fixture(scope="module")
def stored():
    book = Book()
    finish(prove_steps(QUIET, book, Limits(), use_shipped=False))
    return to_bytes(book), list(reachable_steps(book, Place.of(QUIET).key))


def fault(stored, place, step):
    book = Book()
    load_bytes(book, stored[0])
    write_steps(book, [(place.key, step)])
    return fault_in(book, QUIET)


def fault_in(book, game):
    with pytest.raises(GomokuError) as caught:
        finish(check_steps(game, book))
    assert caught.value.code == "proof_damaged"
    return str(caught.value)


def test_the_checker_loads_nothing_of_the_engine():
    script = "import sys, gomoku.proof.checker; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    cython_support = {"gomoku.engine", "gomoku.engine._shared"}
    assert {name for name in loaded if name.startswith("gomoku.engine")} <= cython_support


def test_a_reply_left_out(stored):
    cases = [
        (place, replace(step, links=tuple(other for other in step.links if other != link)))
        for place, step in stored[1]
        for link in step.links * (place.to_move != step.winner)
    ]
    assert cases
    for case in cases:
        assert "nothing beats" in fault(stored, *case)


def test_a_step_that_is_missing(stored):
    book = Book()
    load_bytes(book, stored[0])
    book.connection.execute("DELETE FROM proof_steps WHERE key = ?", [stored[1][-1][0].key])
    assert "no win follows" in fault_in(book, QUIET)
    assert "there is no proof" in fault_in(Book(), QUIET)


def test_a_leaf_that_is_no_win(stored):
    place, step = stored[1][0]
    assert "do not win" in fault(
        stored, place, replace(step, links=(), plan=encode(Plan(165, END)))
    )
    assert "do not win" in fault(stored, place, replace(step, links=()))


def test_a_claim_that_is_too_quick_or_for_the_other_side(stored):
    place, step = stored[1][0]
    assert "longer than claimed" in fault(stored, place, replace(step, plies=step.plies - 2))
    assert "no win follows" in fault(stored, place, replace(step, winner=step.winner.other))


def test_the_winner_may_not_pass(stored):
    place, step = stored[1][0]
    assert "not legal" in fault(stored, place, replace(step, links=(PASS,)))


@pytest.mark.parametrize("plan", [b"junk", encode(Plan(5000, END)), encode(Plan(-1, END))])
def test_a_plan_that_cannot_be_read(stored, plan):
    place, step = stored[1][0]
    assert "cannot be read" in fault(stored, place, replace(step, links=(), plan=plan))


@pytest.mark.parametrize(("rule", "is_forbidden"), [("standard", False), ("renju", True)])
def test_a_forbidden_move(rule, is_forbidden):
    game = Game(black="e8f8g8h5h6h7", white="d8h4a1a3a5a7", rule=rule)  # h8 makes two fours
    place, book = Place.of(game), Book()
    cell = to_cell(transform(named("h8", 15), place.symmetry, 15))
    write_steps(book, [(place.key, Step(game.to_move, 3, (), encode(Plan(cell, END))))])
    if not is_forbidden:
        assert finish(check_steps(game, book)) == 1
        return
    assert "do not win" in fault_in(book, game)
    write_steps(book, [(place.key, Step(game.to_move, 3, (cell,)))])
    assert "not legal" in fault_in(book, game)


def wins_against_all(game, plan, attacker, left):
    """Follows a plan against every reply, with the referee alone."""
    if game.is_over or left <= 0:
        return game.winner == attacker
    moves = game.legal_moves()
    sides = game, game.as_setup(game.to_move.other)
    own, theirs = ([p for p in side.legal_moves() if _wins_at(side, p)] for side in sides)
    if own:
        return game.to_move == attacker
    if game.to_move == attacker:
        move, plan = (theirs[0], plan) if theirs else (to_point(plan.move), plan.then)
        return move in moves and wins_against_all(_after(game, move), plan, attacker, left - 1)
    plans = {p: plan if theirs else plan.replies.get(to_cell(p), plan) for p in moves}
    return all(
        wins_against_all(_after(game, p), plans[p], attacker, left - 1)
        for p in moves
        if not theirs or p == theirs[0]
    )


def _wins_at(game, point):
    return _after(game, point).winning_line


def _after(game, point):
    following = game.copy()
    following.play(point)
    return following


@pytest.mark.parametrize("rule", ["freestyle", "standard", "renju"])
def test_the_replies_that_a_replay_skips_lose_too(rule):
    """A plan is tried on its own position, and on that with one more stone, where it may fail."""
    rng, verdicts = random.Random(1), []
    while verdicts.count(True) < 8 or verdicts.count(False) < 8:
        game = Game(size=7, rule=rule)
        while len(game.moves) < 16 and not game.is_over:
            game.play(rng.choice(game.legal_moves()))
        place = Place.from_key(Place.of(game).key)
        if game.is_over or gomoku.solve(game, nodes=500).status != "win":
            continue
        finding = finish(do(Task(place.key, True)))
        if not 5 <= finding.plies <= 7:
            continue
        plan, passed = decode(finding.plan), place.after(None).game()
        for point in rng.sample(passed.legal_moves(), 6):
            changed = _after(passed, point)
            if not changed.is_over:
                plies = Replay(changed, place.to_move, True).wins(plan, NO_LIMIT)
                assert not plies or wins_against_all(changed, plan, place.to_move, plies)
                verdicts.append(plies > 0)
