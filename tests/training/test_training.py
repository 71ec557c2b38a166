"""Self-play and calibration."""

import json
import random
from pathlib import Path

import numpy as np
import pytest

from gomoku.game.game import Game
from gomoku.interfaces.cli.main import main
from gomoku.training.calibrate import tenths
from gomoku.training.games import read_games
from gomoku.training.positions import best_factor

RELEASED = Path(__file__).parents[1] / "data" / "released"


def selfplay(file, games, *more):
    return main(
        ["selfplay", str(file), "--games", str(games), "--nodes", "200", "--jobs", "1", *more]
    )


@pytest.mark.compiled
def test_an_interrupted_selfplay_resumes_to_the_same_games(tmp_path):
    whole, cut = tmp_path / "whole", tmp_path / "cut"
    selfplay(whole, 4)
    cut.write_bytes(whole.read_bytes()[: whole.stat().st_size // 2])
    selfplay(cut, 4)
    assert cut.read_text() == whole.read_text()
    for line in whole.read_text().splitlines():
        record = json.loads(line)
        assert Game(record["moves"]).winner == record["winner"]


def test_selfplay_leaves_other_files_alone(tmp_path, capsys):
    file = tmp_path / "notes.txt"
    file.write_text("mine")
    assert selfplay(file, 1) == 2
    assert file.read_text() == "mine"
    assert "not a self-play file" in capsys.readouterr().err


def test_selfplay_names_a_line_that_is_no_game(tmp_path, capsys):
    file = tmp_path / "games"
    file.write_text('{"rule": "renju"}\n')
    assert selfplay(file, 2) == 2
    assert "line 1" in capsys.readouterr().err


@pytest.mark.parametrize("ending", [b"", b"\r\n\r\n", b'\n{"ru', b'\n{"rule": "freestyle", "si'])
def test_selfplay_keeps_every_whole_game_however_the_file_ends(tmp_path, ending):
    file, released = tmp_path / "games", RELEASED / "selfplay.games"
    file.write_bytes(released.read_bytes().rstrip() + ending)
    assert list(read_games(file)) == (games := list(read_games(released)))
    assert selfplay(file, len(games)) == 0
    assert file.read_bytes().rstrip() == released.read_bytes().rstrip()
    assert file.read_bytes().endswith(b"\n")


def test_selfplay_does_not_resume_a_file_of_another_rule_or_size(tmp_path, capsys):
    file = tmp_path / "games"
    file.write_bytes(before := (RELEASED / "selfplay.games").read_bytes())
    for other in (["--rule", "renju"], ["--size", "20"]):
        assert selfplay(file, 20, *other) == 2
        assert "--rule freestyle --size 15" in capsys.readouterr().err
    assert file.read_bytes() == before


@pytest.mark.compiled
def test_released_games_and_weights_go_on_working(tmp_path):
    games = tmp_path / "games"
    games.write_bytes(before := (RELEASED / "selfplay.games").read_bytes())
    assert selfplay(games, 14, "--weights", str(RELEASED / "freestyle.weights")) == 0
    assert games.read_bytes().startswith(before) and games.read_text().count("\n") == 14


def test_calibration_finds_a_known_overconfidence():
    rng = random.Random(1)
    odds = [2 ** rng.uniform(-4, 4) for _ in range(20_000)]
    forecasts = [(o * o / (1 + o * o), float(rng.random() < o / (1 + o))) for o in odds]
    assert best_factor(2 * np.log(odds), np.array(forecasts)[:, 1]) == pytest.approx(0.5, abs=0.03)
    top = tenths([forecasts])[9]
    assert top.observed < top.shown - 0.07


def test_more_positions_from_the_same_games_make_a_tenth_no_surer():
    short, long = (
        tenths([[(0.55, number % 2)] * length for number in range(100)])[0] for length in (1, 30)
    )
    assert (short.positions, long.positions) == (100, 3000)
    assert short.error == pytest.approx(0.05) == long.error


@pytest.mark.compiled
def test_calibrate_plays_games_and_draws_its_tenths(tmp_path, capsys):
    plot = tmp_path / "plot.svg"
    main(["calibrate", "mcts", "--games", "4", "--nodes", "50", "--jobs", "1", "--plot", str(plot)])
    assert plot.read_text().count("<circle") == capsys.readouterr().out.count("%") // 3 > 0
