import json
import re

import pytest

from gomoku import Game
from gomoku.engine.build import is_compiled
from gomoku.interfaces.cli.commands import COMMANDS
from gomoku.interfaces.cli.main import main

PASSED_UP_FIVE = "h8h7i7g9h6g5g7i6g8f8f6e5f5j10i10i11k9h10j12l10"
OPEN_THREE = "h8a1i8a3j8"  # White to move


@pytest.fixture
def gomoku(capsys):
    def run(*words):
        assert main(words) == 0
        out, err = capsys.readouterr()
        assert err.count("\n") == err.count("C compiler") == (not is_compiled())
        return json.loads(out) if "--json" in words else out

    return run


@pytest.mark.parametrize("algorithm", ["alphabeta", "mcts"])
def test_analyse_as_json(gomoku, algorithm):
    result = gomoku("analyse", PASSED_UP_FIVE, "--algorithm", algorithm, "--nodes=50", "--json")
    assert result["move"] == result["candidates"][0]["move"] == "e7"
    assert {"win_rate", "proven", "nodes", "side"} <= result.keys()


def test_analyse_prints_the_board_and_names_whose_win_it_is(gomoku):
    text = gomoku("analyse", "h8a1i8a2j8a3k8g8", "--nodes=50")
    assert "(O)X X X X" in text
    assert "Black to move, freestyle" in text
    assert any(row.split()[:5] == ["l8", "Black", "wins", "in", "1"] for row in text.splitlines())


def test_analyse_a_move_of_the_users_choice(gomoku):
    assert gomoku("analyse", "h8", "--only=a1", "--nodes=20", "--json")["move"] == "a1"


def test_a_seed_repeats_an_analysis(gomoku):
    first, second = (gomoku("analyse", "h8i9", "--nodes=60", "--seed=3", "--json") for _ in "12")
    assert first["candidates"] == second["candidates"]


def test_solve_gives_a_line_that_wins(gomoku):
    result = gomoku("solve", OPEN_THREE + "a5", "--kind=vcf", "--json")
    assert result["status"] == "win"
    assert Game(OPEN_THREE + "a5" + "".join(result["line"])).winner == "black"
    assert "Black wins by threats (VCT): " in gomoku("solve", OPEN_THREE + "a5")


def test_solve_tells_no_win_from_no_budget(gomoku):
    assert "White has no win" in gomoku("solve", "h8")
    assert "Ran out of budget" in gomoku("solve", "h8a1i8a3h9a5i9o1", "--nodes=1")


def test_solve_lists_defences(gomoku):
    text = gomoku("solve", OPEN_THREE, "--defences", "--kind=vcf")
    assert set(text.split("White defends with:")[1].split()) == {"g8", "k8"}
    assert "White has no defence" in gomoku("solve", OPEN_THREE + "a5k8", "--defences")
    assert "Black threatens no win" in gomoku("solve", "h8", "--defences")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["analyse", "h8h8"], "move 2: h8 is already occupied"),
        (["solve", "h8z9"], "move 2: z9 is off the 15x15 board"),
        (["analyse", "g8a1i8a3h7a5h9a7h8a9", "--rule=renju"], "h8 is forbidden"),
        (["analyse", "a1b1a2b2a3b3a4b4a5"], "already over"),
        (["analyse", "h8", "--size=99"], "size must be 5 to 22"),
        (["analyse", "h8", "--time=nan"], "time must be"),
        (["solve", "h8", "--nodes=-1"], "nodes must be"),
        (["analyse", "h8", "--algorithm=x"], "unknown algorithm"),
        (["analyse", "h8", "--only=h8"], "h8 is already occupied"),
        (["analyse", "missing.sgf"], "missing.sgf"),
    ],
)
def test_bad_input_gets_one_line(capsys, words, message):
    assert main(words) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert message in err


@pytest.mark.parametrize("words", [["dance"], ["analyse", "--time=soon"], ["match", "mcts"]])
def test_a_bad_flag_gets_one_line(capsys, words):
    with pytest.raises(SystemExit, match="2"):
        main(words)
    assert capsys.readouterr().err.count("\n") == 1


def test_help_lists_every_command_once_and_players_first(capsys):
    with pytest.raises(SystemExit, match="0"):
        main([])
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines if re.match(r"  \w", line)] == list(COMMANDS)
    assert next(line for line in lines if line.endswith(":")) == "for players:"


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(capsys, command):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert capsys.readouterr().out.startswith(f"usage: gomoku {command}")
