"""Self-play and calibration."""

import json
import random
import re
from pathlib import Path

import numpy as np
import pytest

from gomoku.engine.search.win_rates import Scale, draw_rate
from gomoku.game.game import Game
from gomoku.game.rules import Rule
from gomoku.interfaces.cli.main import main
from gomoku.training.calibrate import Forecast, best_fading, best_scale, tenths
from gomoku.training.games import read_games
from gomoku.training.played_out import Sample, played_out
from gomoku.training.positions import best_factor
from gomoku.training.spread import Spread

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


def forecast(shown, result, source, game=None, log_odds=0, draw_odds=0):
    return Forecast(Sample(game, result, source), log_odds, draw_odds, shown, 0)


def test_the_fit_finds_the_scale_that_made_the_results():
    rng, true, made = random.Random(1), Scale(2.5, 0.3, 1, 1.5, 0.8, 6, 3, 0.6, 0.5), []
    games = [
        Game(m, size=n, rule=r)
        for m in ("f6", "a1b2", "a1b2c4")
        for n in (11, 15, 17)
        for r in Rule
    ]
    for _ in range(30_000):
        game, log_odds, dice = rng.choice(games), rng.uniform(-2, 2), rng.random()
        draw_odds = rng.uniform(-2, 2)
        rate = true.win_rate(log_odds, game, draw_odds)
        half = draw_rate(rate, true.drawishness(game, draw_odds)) / 2
        result = ((dice < rate - half) + (dice < rate + half)) / 2
        made.append(forecast(rate, result, len(made), game, log_odds, draw_odds))
    assert best_scale(made) == pytest.approx(true, abs=0.25)
    assert max(abs(tenth.shown - tenth.observed) for tenth in tenths(made)) < 0.04


def test_the_fit_finds_how_much_a_long_search_exaggerates():
    rng, scale, game = random.Random(1), Scale(1, 0, 0, 0, 0, 0, 0, 0, 0), Game("h8")
    short, long = [], []
    for number in range(200):
        log_odds = rng.uniform(-3, 3)
        short.append(forecast(scale.win_rate(log_odds, game, 0), 1, number, game))
        long.append(forecast(0, 1, number, game, log_odds * 100**0.12))
    assert best_fading(scale, short, long, 500_000) == 0.12


@pytest.mark.compiled
def test_calibrate_checks_a_long_search_on_fewer_positions(capsys):
    flags = ["--games", "4", "--size", "9", "--nodes", "6000", "--jobs", "1", "--fit"]
    main(["calibrate", "alphabeta", *flags, "--positions", "3"])
    assert re.search(r"all: .* \([123] positions\)\n.*\nBest fading: 0", capsys.readouterr().out)


def test_calibrate_fits_no_scale_to_a_level(capsys):
    assert main(["calibrate", "level-3", "--games", "2", "--fit"]) == 2
    assert "the scale of mcts" in capsys.readouterr().err


def test_more_positions_from_the_same_games_make_a_tenth_no_surer():
    short, long = (
        tenths([forecast(0.55, number % 2, number) for number in range(100)] * length)[0]
        for length in (1, 30)
    )
    assert (short.positions, long.positions) == (100, 3000)
    assert short.error == pytest.approx(0.05) == long.error


@pytest.mark.compiled
def test_calibrate_keeps_its_games_and_draws_its_tenths(tmp_path, capsys):
    plot, flags = tmp_path / "plot.svg", ["--games", "4", "--nodes", "50", "--jobs", "1", "--fit"]
    main(
        ["calibrate", "mcts", *flags, "--size", "9", "--folder", str(tmp_path), "--plot", str(plot)]
    )
    printed = capsys.readouterr().out
    assert plot.read_text().count("<circle") == printed.count("%") // 3 > 0
    assert "Best fit: Scale(" in printed
    kept = list(read_games(next(tmp_path.glob("*.games"))))
    samples = played_out(tmp_path, {(Rule.FREESTYLE, 9): 4}, 0, Spread())
    assert samples
    for game, result, source in samples:
        winner = kept[int(source[-1])]["winner"]
        assert result == {None: 0.5, game.to_move: 1, game.to_move.other: 0}[winner]
