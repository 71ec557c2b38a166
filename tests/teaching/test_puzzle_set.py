"""The shipped puzzles, and a seeded sample of them on the independent referee."""

import random
from collections import Counter
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

import pytest

from gomoku.analysis.steps import after
from gomoku.engine.search import Limits
from gomoku.engine.solver import solve
from gomoku.game.errors import MalformedError
from gomoku.game.game import Game
from gomoku.game.rules import Rule
from gomoku.game.steps import finish
from gomoku.game.symmetry import canonical
from gomoku.players.algorithms import create_searcher
from gomoku.teaching.attempts import Outcome, answer_steps
from gomoku.teaching.collection import load_index, load_puzzle, offered, to_files
from gomoku.teaching.puzzles import Puzzle, Theme, read_puzzles, theme_of_win
from gomoku.training.puzzles.mining import wins_anyhow
from proofs import replay_win, solver_strategy
from referee import Referee

DATA = files("gomoku.teaching") / "data"
LIMITS = Limits(nodes=500_000)


@pytest.fixture(scope="module")
def puzzles():
    parts = [part for part in DATA.iterdir() if part.name.startswith("part-")]
    return [puzzle for part in parts for puzzle in read_puzzles(part.read_text())]


def sample(theme, count, longest=6):
    ids = [entry.id for entry in offered() if entry.theme == theme and entry.length <= longest]
    return random.Random(theme).sample(ids, count)


def test_every_rule_has_enough_of_every_theme():
    counts = Counter((entry.rule, entry.theme) for entry in offered())
    wanted = {(r, t) for r in Rule for t in Theme if t is not Theme.FORBIDDEN or r is Rule.RENJU}
    assert set(counts) == wanted
    assert min(counts.values()) >= 30
    assert counts.total() >= 2000


@pytest.mark.compiled
def test_no_two_are_alike_by_symmetry(puzzles):
    assert len({canonical(puzzle.game)[0] for puzzle in puzzles}) == len(puzzles)


@pytest.mark.compiled
def test_the_index_and_the_parts_agree(puzzles):
    texts = to_files(puzzles)
    assert {name: (DATA / name).read_text() for name in texts} == texts
    assert all(load_puzzle(puzzle.id) == puzzle for puzzle in puzzles[::97])


def test_the_released_puzzles_are_still_there():
    ids = (Path(__file__).parents[1] / "data/released/puzzle-ids.txt").read_text().split()
    assert len(ids) == 239
    assert set(ids) <= set(load_index())


@pytest.mark.compiled
@pytest.mark.parametrize("name", ["799bb192ae", "f0aa7e42c9", "797cdf5bee", "632977bbad"])
def test_a_puzzle_that_a_wasted_move_wins_is_withdrawn_and_refuses_that_move(name):
    puzzle = load_puzzle(name)
    assert puzzle.withdrawn
    assert wins_anyhow(puzzle.game)
    steps = answer_steps(create_searcher(), puzzle.game, (14, 0), known=puzzle.line)
    assert finish(steps).outcome is Outcome.IDLE


@pytest.mark.compiled
@pytest.mark.parametrize("name", [n for t in Theme if t is not Theme.DEFENCE for n in sample(t, 4)])
def test_a_puzzle_needs_its_idea(name):
    assert not wins_anyhow(load_puzzle(name).game)


def test_an_unknown_id_is_refused():
    with pytest.raises(MalformedError, match="no puzzle"):
        load_puzzle("../primer")


def test_an_id_depends_on_the_position_alone():
    puzzle = Puzzle("renju", "h8i9h9j9", "", 3)
    assert puzzle.id == "2af3819f69"  # players' progress is stored under it
    assert replace(puzzle, moves="h9j9h8i9", solution="a1", length=5).id == puzzle.id
    assert replace(puzzle, rule="freestyle").id != puzzle.id


@pytest.mark.compiled
def test_every_win_is_legal_and_as_long_as_it_says(puzzles):
    for puzzle in puzzles:
        if puzzle.theme != Theme.DEFENCE:
            winner = Game(puzzle.moves + puzzle.solution, rule=puzzle.rule).winner
            assert (winner, len(puzzle.line)) == (puzzle.game.to_move, 2 * puzzle.length - 1)


@pytest.mark.parametrize(
    ("black", "white", "line", "theme"),
    [
        ("e7f7g7h8h9", "d7", "h7i7h6h5h10", "four_three"),
        ("e7f7g7h8h9", "d7d4e4f4", "h7i7h6h5h10", "counter"),
        ("d9e9f9g8g7h6i6", "c9g10", "g9h9g6g5j6k6f6", "vcf"),
        ("e6f6g7g8", "", "g6g9h6d6i6", "vct"),
    ],
)
def test_themes(black, white, line, theme):
    assert theme_of_win(Game(black=black, white=white), Game(line).moves) == theme


@pytest.mark.compiled
@pytest.mark.parametrize("name", [n for t in Theme if t is not Theme.DEFENCE for n in sample(t, 3)])
def test_a_win_holds_against_every_reply_on_the_referee(name):
    puzzle = load_puzzle(name)
    game = after(puzzle.game, puzzle.line[0])
    attacker = puzzle.game.to_move
    assert replay_win(game, solver_strategy(game, attacker), attacker) >= 4


@pytest.mark.parametrize("name", sample(Theme.FORBIDDEN, 10, longest=12))
def test_the_last_block_is_forbidden_on_the_referee(name):
    puzzle = load_puzzle(name)
    referee = Referee(15, "renju", after(puzzle.game, *puzzle.line[:-2]).stones)
    (block,) = referee.five_points("white")
    assert referee.foul(block)


@pytest.mark.compiled
@pytest.mark.parametrize("name", sample(Theme.DEFENCE, 2))
def test_every_other_move_loses_on_the_referee(name):
    puzzle = load_puzzle(name)
    game, (defence,) = puzzle.game, puzzle.line
    assert solve(after(game, defence), "vct", LIMITS).status == "none"
    for move in Referee(15, game.rule, game.stones).legal_moves(str(game.to_move)):
        if move != defence:
            tried = after(game, move)
            assert replay_win(tried, solver_strategy(tried))
