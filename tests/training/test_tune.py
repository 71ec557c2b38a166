import json
import math
import random

import pytest

from gomoku.game.rules import Rule
from gomoku.interfaces.cli.main import main
from gomoku.training import tune
from gomoku.training.playing import Engine, play_pair
from gomoku.training.spread import Spread

pytestmark = pytest.mark.compiled


def run(algorithm, file, games, *more):
    small = ["--nodes", "30", "--size", "9", "--gate", "2", "--jobs", "1"]
    return main(["tune", algorithm, str(file), "--games", str(games), *small, *more])


def test_it_finds_the_best_setting_of_a_known_game(tmp_path, monkeypatch):
    def made_up(engines, rule, size, seed):
        ours, theirs = (dict(engine.dials) for engine in engines)

        def strength(dials):
            return (
                -20 * (dials["exploration"] - 0.8) ** 2 - (dials["prior_percent"] - 35) ** 2 / 200
            )

        chance = 1 / (1 + math.exp(strength(theirs) - strength(ours)))
        return float(random.Random(f"result {seed}").random() < chance)

    monkeypatch.setattr(tune, "play_pair", made_up)
    terms = tune.Terms("mcts", 1, Rule.FREESTYLE, 15, 0)
    dials = tune.tune(tmp_path / "run", terms, 2000, Spread())
    assert dials["exploration"] == pytest.approx(0.8, abs=0.08)
    assert dials["prior_percent"] == pytest.approx(35, abs=6)


@pytest.mark.parametrize(
    ("algorithm", "dials"),
    [
        ("mcts", {"exploration": 50.0, "prior_percent": 1}),
        ("alphabeta", {"root_moves": 1, "root_moves_ply": 0}),
    ],
)
def test_each_player_has_its_own_dials(algorithm, dials):
    engines = Engine(algorithm, 300, dials=tuple(dials.items())), Engine(algorithm, 300)
    assert sum(play_pair(engines, Rule.FREESTYLE, 15, str(seed)) for seed in range(10)) <= 3.5


@pytest.mark.parametrize("algorithm", ["alphabeta", "mcts"])
def test_a_run_resumes_to_the_same_values(tmp_path, monkeypatch, capsys, algorithm):
    monkeypatch.setattr(tune, "BATCH", 2)
    whole, cut = tmp_path / "whole", tmp_path / "cut"
    assert [run(algorithm, whole, 12), run(algorithm, cut, 4), run(algorithm, cut, 12)] == [0] * 3
    assert cut.read_text() == whole.read_text()
    assert [json.loads(line)["pairs"] for line in cut.read_text().splitlines()] == [2, 4, 6]
    assert "The tuned values score" in capsys.readouterr().out


def test_another_run_s_file_and_a_stranger_s_are_left_alone(tmp_path, capsys):
    file, notes = tmp_path / "run", tmp_path / "notes"
    run("mcts", file, 2)
    notes.write_text("mine")
    before = file.read_text()
    assert [run("alphabeta", file, 4), run("mcts", notes, 2)] == [2, 2]
    assert (file.read_text(), notes.read_text()) == (before, "mine")
    assert "was begun with algorithm mcts" in capsys.readouterr().err
