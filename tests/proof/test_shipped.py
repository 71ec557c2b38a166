import json
import random

import pytest

import gomoku
from gomoku import Game
from gomoku.book import Book, Place
from gomoku.engine.limits import Limits
from gomoku.game.steps import finish
from gomoku.game.symmetry import SYMMETRIES, transform
from gomoku.interfaces.cli.main import main
from gomoku.players.algorithms import create_searcher
from gomoku.proof.outline import SHIPPED, shipped_outline
from gomoku.proof.running import prove_steps

pytestmark = pytest.mark.compiled


def test_the_proofs_are_small():
    assert sum(len(path.read_bytes()) for path in SHIPPED.values()) <= 1_000_000


def test_black_wins_freestyle():
    start, first = gomoku.prove(Game()), gomoku.prove(Game("h8"))
    assert (start.status, start.move, start.shipped) == ("win", (7, 7), True)
    assert (first.status, first.positions, first.plies) == (
        "loss",
        start.positions - 1,
        start.plies - 1,
    )


def walk_down(known, rng, moves):
    """A random line through an outline, to a position with few others below it."""
    while known.count() > 12 and (links := [move for move in known.links() if move]):
        moves.append(rng.choice(links))
        known = known.after(moves[-1])
    return known


@pytest.mark.parametrize("seed", range(4))
def test_a_part_of_the_outline_is_found_in_any_order_and_passes_the_checker(seed):
    moves, outline = [], shipped_outline(Game())
    known = walk_down(outline.find(Place.of(Game())), random.Random(seed), moves)
    for symmetry in SYMMETRIES:
        turned = Game([transform(point, symmetry, 15) for point in moves])
        assert outline.find(Place.of(turned.as_setup(turned.to_move))).row == known.row
    result = finish(prove_steps(turned, Book(), Limits(), check=True))
    assert result.checked and (result.status == "win") == (turned.to_move == "black")


@pytest.mark.parametrize("opponent", ["random", "level-6", "alphabeta"])
@pytest.mark.parametrize("seed", range(4))
def test_perfect_wins_as_black_on_the_least_budget(opponent, seed):
    game, rng, perfect = Game(), random.Random(seed), create_searcher("perfect")
    while not game.is_over:
        if game.to_move == "black":
            report = perfect.search(game, Limits(nodes=1), seed=seed)
            assert report.proven > 0
            game.play(report.move)
        elif opponent == "random":
            game.play(rng.choice(game.legal_moves()))
        else:
            game.play(gomoku.best_move(game, algorithm=opponent, nodes=5000, seed=seed))
    assert game.winner == "black"


def test_analyse_reports_the_proof_and_still_counts_visits(capsys):
    assert main(["analyse", "h8", "--algorithm=perfect", "--nodes=3000", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert all(row["proven"] < 0 for row in report["candidates"])
    assert report["win_rate"] == 0 and sum(row["visits"] for row in report["candidates"]) > 1000


@pytest.mark.parametrize("game", [Game("a1h8"), Game("h8", size=20), Game("h8", rule="standard")])
def test_without_a_proof_perfect_is_alphabeta(game):
    perfect, usual = (
        gomoku.analyse(game, algorithm=name, nodes=2000, seed=1)
        for name in ("perfect", "alphabeta")
    )
    assert perfect.candidates == usual.candidates


def test_no_level_uses_the_proof():
    assert gomoku.analyse(Game("h8h9"), algorithm="level-9", seed=0).proven is None
