import json
import random

import pytest

import gomoku
from gomoku import Game
from gomoku.book import Book
from gomoku.engine.limits import Limits
from gomoku.game.steps import finish
from gomoku.game.symmetry import transform
from gomoku.interfaces.cli.main import main
from gomoku.proof.running import prove_steps
from gomoku.proof.walking import Branch

pytestmark = pytest.mark.compiled

QUIET = Game("h8h9i9g9", rule="renju")  # won, but not by threats


def proved(game, book=None, nodes=50_000_000, **options):
    steps = prove_steps(game, book or Book(), Limits(nodes=nodes), use_shipped=False, **options)
    return finish(steps)


@pytest.fixture(scope="module")
def book():
    book = Book()
    proved(QUIET, book)
    return book


def test_a_win_that_needs_quiet_moves(book):
    assert gomoku.solve(QUIET, nodes=200_000).status != "win"
    result = proved(QUIET, book, check=True)
    assert (result.status, result.checked, result.move) == ("win", True, result.line[0])
    assert Game([*QUIET.moves, *result.line], rule="renju").winner == "black"
    assert len(result.line) <= result.plies


def test_the_other_side_has_lost_and_has_no_move(book):
    after = Game([*QUIET.moves, proved(QUIET, book).move], rule="renju")
    result = proved(after, book, check=True)
    assert (result.status, result.move) == ("loss", None)


def test_the_proof_is_carried_back_to_the_move_before(book):
    row = next(m for m in book.moves(Game("h8h9i9", rule="renju")) if m.move == QUIET.moves[-1])
    assert row.proven < 0


@pytest.mark.parametrize(
    ("rule", "moves", "size"),
    [
        ("freestyle", "h8a1i9o1", 15),
        ("standard", "h8a1i9o1", 15),
        ("renju", "a1h8o1i9a15", 15),
        ("freestyle", "k10a1l11t1", 20),
    ],
)
def test_every_rule_and_either_colour(rule, moves, size):
    assert proved(Game(moves, rule=rule, size=size), check=True).status == "win"


@pytest.mark.parametrize("seed", range(8))
def test_walking_a_proof_wins_against_any_defence_in_any_orientation(book, seed):
    rng = random.Random(seed)
    game = Game([transform(point, seed, 15) for point in QUIET.moves], rule="renju")
    left = Branch.find(book, game).plies
    while not game.is_over:
        branch = Branch.find(book, game)
        assert (branch.winner, branch.plies <= left) == ("black", True)
        defences = [move for move in branch.defences() if move]
        assert branch.move or set(defences) == set(game.legal_moves())
        game.play(branch.move or rng.choice(defences[: rng.choice([2, 6, 300])]))
        left = branch.plies - 1
    assert game.winner == "black"


def test_a_move_that_leaves_the_proof_is_not_covered(book):
    assert Branch.find(book, Game([*QUIET.moves, "a1"], rule="renju")) is None


def test_a_run_goes_on_from_the_book(tmp_path):
    counts = []
    for _ in range(60):
        with Book(tmp_path / "book") as book:
            result = proved(QUIET, book, nodes=30_000)
        if result.status != "budget":
            break
        assert (result.move, result.checked) == (None, False)
        counts.append(result.positions)
    assert result.status == "win"
    assert len(counts) > 1 and counts == sorted(counts) and counts[0] < counts[-1]
    assert gomoku.prove(QUIET, book=tmp_path / "book", nodes=1, check=True).checked


def test_a_drawn_board_is_never_called_won():
    rows = ["xxoox", "ooxxo", "xxoox", "ooxx.", "xx.o."]
    stones = {
        colour: [(x, y) for y, row in enumerate(rows) for x, s in enumerate(row) if s == mark]
        for colour, mark in (("black", "x"), ("white", "o"))
    }
    result = proved(Game(size=5, **stones))
    assert (result.status, result.exhausted) == ("budget", True)


def test_two_processes(tmp_path, capsys):
    words = ["prove", "h8a1i9o1", "--rule=standard", "--jobs=2", "--check", "--json"]
    assert main([*words, "--book", str(tmp_path / "book")]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["status"], result["checked"], result["positions"] > 0) == ("win", True, True)
    assert result["move"] == result["line"][0]


def test_a_cluster():
    from distributed import LocalCluster

    with LocalCluster(n_workers=1, threads_per_worker=2, dashboard_address=None) as cluster:
        assert proved(QUIET, cluster=cluster.scheduler_address, check=True).status == "win"


def test_check_fails_when_there_is_no_proof_to_check(capsys):
    assert main(["prove", "h8i9", "--rule=standard", "--nodes=1", "--jobs=1", "--check"]) == 1
    assert "Not proved yet" in capsys.readouterr().out


@pytest.mark.parametrize(
    "words", [["h8a1i8a2j8a3k8a4l8"], ["h8", "--jobs=0"], ["h8", "--time=-1"]], ids=str
)
def test_bad_input_is_one_line(words, capsys):
    assert main(["prove", *words]) == 2
    assert capsys.readouterr().err.count("\n") == 1
