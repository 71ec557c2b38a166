"""Self-play, fitting and calibration."""

import json
import random
import statistics
from pathlib import Path

import numpy as np
import pytest

from gomoku.engine.network.weights import Weights
from gomoku.engine.search import Limits
from gomoku.engine.search.alphabeta_searcher import AlphaBeta
from gomoku.game.game import Game
from gomoku.game.rules import Rule
from gomoku.interfaces.cli.main import main
from gomoku.training.calibrate import tenths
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


@pytest.mark.compiled
@pytest.mark.parametrize("rule", ["freestyle", "renju"])
def test_fitted_weights_follow_the_scores_of_unseen_games_for_both_colours_and_can_be_resumed(
    tmp_path, rule
):
    games, out = tmp_path / "games", tmp_path / "out"
    unseen = tmp_path / "unseen"
    selfplay(games, 200, "--rule", rule)
    selfplay(unseen, 60, "--rule", rule, "--seed", "1")
    assert main(["fit", str(games), "--out", str(out), "--epochs", "20"]) == 0
    first = out.read_bytes()
    assert main(["fit", str(games), "--out", str(out), "--resume", f"{out}.npz"]) == 0
    assert out.read_bytes() != first
    searcher = AlphaBeta(1, Weights.from_bytes(out.read_bytes()))
    pairs = {"black": [], "white": []}
    for record in map(json.loads, unseen.read_text().splitlines()):
        game = Game(record["moves"], rule=rule)
        for score in reversed(record["scores"]):
            game.undo()
            if abs(score) < 1000:
                searcher.start(game, Limits(nodes=1))
                pairs[game.to_move].append((searcher.score, score))
    for colour in pairs:
        assert statistics.correlation(*zip(*pairs[colour], strict=True)) > 0.25  # chance gives 0.06


def test_fit_names_a_line_that_is_no_game(tmp_path, capsys):
    file = tmp_path / "games"
    file.write_text("h8i9\n")
    assert main(["fit", str(file), "--out", str(tmp_path / "out")]) == 2
    assert "line 1" in capsys.readouterr().err


def test_fit_names_a_bad_move_that_another_process_read(tmp_path, capsys):
    file = tmp_path / "games"
    game = {"rule": "freestyle", "size": 15, "moves": "h8z99", "winner": None}
    file.write_text(json.dumps(game | {"best": "", "scores": []}) + "\n")
    assert main(["fit", str(file), "--out", str(tmp_path / "out")]) == 2
    assert "z99" in capsys.readouterr().err


def test_selfplay_does_not_resume_a_file_of_another_rule_or_size(tmp_path, capsys):
    file = tmp_path / "games"
    file.write_bytes(before := (RELEASED / "selfplay.games").read_bytes())
    for other in (["--rule", "renju"], ["--size", "20"]):
        assert selfplay(file, 20, *other) == 2
        assert "--rule freestyle --size 15" in capsys.readouterr().err
    assert file.read_bytes() == before


@pytest.mark.compiled
def test_released_games_checkpoints_and_weights_go_on_working(tmp_path):
    games, out = tmp_path / "games", tmp_path / "out"
    games.write_bytes(before := (RELEASED / "selfplay.games").read_bytes())
    assert selfplay(games, 14, "--weights", str(RELEASED / "freestyle.weights")) == 0
    assert games.read_bytes().startswith(before) and games.read_text().count("\n") == 14
    out.write_text("mine")
    resume = ["--resume", str(RELEASED / "fitted.npz"), "--epochs", "1", "--jobs", "1"]
    assert main(["fit", str(games), "--out", str(out), *resume]) == 0
    assert Weights.from_bytes(out.read_bytes()).rule is Rule.FREESTYLE
    assert (tmp_path / "out.bak").read_text() == "mine"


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
