"""Every step of the primer, on the independent referee."""

import re
from pathlib import Path

import pytest

from gomoku.analysis.forcing import find_win
from gomoku.analysis.steps import after
from gomoku.engine.search import Limits
from gomoku.engine.solver import solve
from gomoku.game.points import to_point
from gomoku.game.steps import finish
from gomoku.players.algorithms import create_searcher
from gomoku.teaching.attempts import Goal, Outcome, answer_steps
from gomoku.teaching.primer import load_primer
from gomoku.teaching.shapes import name_of, shapes_at, threats_of
from proofs import replay_win, solver_strategy
from referee import LINES, Referee

pytestmark = pytest.mark.compiled

STEPS = load_primer()
CORNER = (0, 0)


def steps(*goals):
    chosen = [step for step in STEPS if step.goal in goals]
    return pytest.mark.parametrize("step", chosen, ids=lambda step: step.name)


def referee_of(game):
    return Referee(game.size, game.rule, game.stones)


def answer(step, game, move, known=()):
    return finish(answer_steps(create_searcher(), game, move, step.goal, known))


@steps(Goal.WIN)
def test_a_win_holds_against_every_reply(step):
    attacker, game = step.game.to_move, after(step.game, step.solution[0])
    if len(step.solution) == 1:
        assert step.solution[0] in referee_of(step.game).five_points(str(attacker))
    else:
        assert replay_win(game, solver_strategy(game, attacker), attacker) >= 2
    assert after(step.game, *step.solution).winner is attacker


@steps(Goal.DEFEND)
def test_a_defence_is_needed_and_holds(step):
    wasted = after(step.game, CORNER)
    assert replay_win(wasted, solver_strategy(wasted))
    held = after(step.game, *step.solution)
    assert not referee_of(held).five_points(str(held.to_move))
    assert solve(held, "vct").status == "none"


@steps(Goal.FOUR, Goal.THREE, Goal.BROKEN_THREE, Goal.FOUL)
def test_exactly_the_points_of_the_shape_are_accepted(step):
    referee = referee_of(step.game)

    def fits(point):
        if step.goal is Goal.FOUL:
            return bool(referee.foul(point))
        if step.goal is Goal.FOUR:
            return len(referee.fives_after(point, "black")) == 1
        ends = [end for line in LINES for end in referee.straight_four_points(point, "black", line)]
        columns = [x for x, _ in (point, *(p for p, c in referee.stones.items() if c == "black"))]
        return bool(ends) and max(columns) - min(columns) == (2 if step.goal is Goal.THREE else 3)

    right = [point for point in referee.empty_points() if fits(point)]
    assert step.solution[0] in right
    x, y = step.solution[0]
    near = [p for p in referee.empty_points() if (p[1] == y or sum(p) == x + y) and 1 < p[0] < 9]
    for point in {*right, *near}:
        assert (answer(step, step.game, point).outcome is Outcome.SOLVED) == (point in right)


@steps(*Goal)
def test_the_solution_is_accepted_and_a_wasted_move_is_refuted(step):
    wasted = answer(step, step.game, CORNER)
    assert wasted.outcome in (Outcome.LOSES, Outcome.STOPPED, Outcome.MISSES)
    assert wasted.line or step.goal is Goal.FOUL
    game, line = step.game, step.solution
    while (result := answer(step, game, line[0], line)).outcome is Outcome.RIGHT:
        game, line = after(game, line[0], result.line[0]), result.line[1:]
    assert result.outcome is Outcome.SOLVED


@pytest.mark.parametrize("name", ["which_end", "counter"])
def test_the_other_blocks_lose(name):
    step = next(step for step in STEPS if step.name == name)
    referee = referee_of(step.game)
    blocks = [p for p in referee.empty_points() if len(referee.fives_after(p, "white")) == 2]
    others = set(blocks) - {step.solution[0]}
    assert others
    for block in others:
        tried = after(step.game, block)
        assert replay_win(tried, solver_strategy(tried))


# What each step's words say of its board: the opponent's shape, what the solution's moves make
# (as far as the words go), and shapes that they only explain.
WORDS = {
    "five": ("four", "five", ""),
    "gap": ("four", "five", ""),
    "four": (None, "four", "five"),
    "block_four": ("four", "", ""),
    "open_four": ("three", "open_four five", "four"),
    "three": (None, "three", "open_four"),
    "block_three": ("three", "", "open_four"),
    "broken_three": (None, "broken_three", "three open_four"),
    "block_broken": ("broken_three", "", ""),
    "double_three": (None, "double_three open_four five", ""),
    "four_three": ("three", "four_three", "four"),
    "stop_fork": (None, "", "three four_three"),
    "which_end": ("three", "", "four"),
    "vcf": ("three", "four four_three", ""),
    "vcf_long": (None, "four four four_three", ""),
    "vct": (None, "three four_three", "four"),
    "counter": ("double_three", "four", ""),
    "foul_three": (None, "double_three", "three"),
    "foul_four": (None, "double_four", "four"),
    "foul_overline": (None, "", ""),
    "renju_win": (None, "four_three", ""),
    "force_foul": (None, "four five", ""),
}
TERMS = {
    "double_three": "two open threes|double three",
    "four_three": "four-three",
    "broken_three": "broken three",
    "open_four": "open four",
    "three": "three",
    "four": "four",
    "five": "five",
}
BY_NAME = {step.name: step for step in STEPS}


def shapes_named(name):
    texts = (Path(__file__).parents[2] / "static/i18n/en/train.ts").read_text(encoding="utf-8")
    text = re.search(rf'"primer\.step\.{name}":\s*"(.*)"', texts)[1].lower()
    for shape, term in TERMS.items():
        text, count = re.subn(term, "", text)
        if count:
            yield shape


def made_by(game, line):
    return [name_of(shapes_at(after(game, *line[:n]), line[n])) for n in range(0, len(line), 2)]


@steps(*Goal)
def test_the_words_fit_the_board(step):
    facing, made, explained = WORDS[step.name]
    assert name_of(threats_of(step.game, step.game.to_move.other)) == facing
    assert made_by(step.game, step.solution)[: len(made.split())] == made.split()
    assert set(shapes_named(step.name)) <= {facing, *made.split(), *explained.split()}


@steps(Goal.WIN)
def test_there_is_no_quicker_win_than_the_one_that_is_taught(step):
    assert len(finish(find_win(step.game, Limits(nodes=50_000))).line) == len(step.solution)


def test_the_win_by_threes_needs_a_three():
    assert solve(BY_NAME["vct"].game, "vcf").status == "none"


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [("block_three", "d6 h6", "c6 i6"), ("block_broken", "f3 f6 f8", "")],
)
def test_the_blocks_that_the_words_name_hold(name, right, wrong):
    step = BY_NAME[name]
    for point in f"{right} {wrong}".split():
        outcome = answer(step, step.game, to_point(point, step.game.size)).outcome
        assert (outcome in (Outcome.SOLVED, Outcome.STANDS)) == (point in right.split())


def test_white_is_one_move_from_a_four_three():
    step = BY_NAME["stop_fork"]
    assert made_by(after(step.game, CORNER), step.solution) == ["four_three"]


@pytest.mark.parametrize(
    ("name", "foul"),
    [("foul_three", "double_three"), ("foul_four", "double_four"), ("foul_overline", "overline")],
)
def test_the_one_forbidden_point_is_of_the_kind_that_is_named(name, foul):
    step = BY_NAME[name]
    assert step.game.forbidden_points() == {step.solution[0]: foul}


def test_the_wins_in_renju_have_their_forbidden_points():
    assert BY_NAME["renju_win"].game.forbidden_points()
    step = BY_NAME["force_foul"]
    referee = referee_of(after(step.game, step.solution[0]))
    (block,) = referee.five_points("white")
    assert referee.foul(block)
