"""Training the shipped network."""

import json

import pytest

from gomoku.engine import constants as k
from gomoku.engine import packed
from gomoku.engine.board.board import Board
from gomoku.engine.network.weights import Weights, load_weights
from gomoku.engine.search.root import Root
from gomoku.game.game import Game
from gomoku.game.points import split_names
from gomoku.game.rules import Rule
from gomoku.interfaces.cli.main import main
from gomoku.training.playing import Engine, play_pair, self_play
from gomoku.training.positions import game_positions, read_positions

pytestmark = pytest.mark.compiled


@pytest.fixture
def model_class():
    from gomoku.training.model import Model  # PyTorch takes seconds to import

    return Model


def shipped():
    return {rule: load_weights(rule) for rule in Rule}


@pytest.mark.parametrize(("rule", "size"), [*((rule, 15) for rule in Rule), (Rule.FREESTYLE, 20)])
def test_the_integer_kernel_agrees_with_the_float_model(model_class, rule, size):
    from gomoku.training.batches import make_batch

    model, root = model_class(shipped()), Root(Board(Game(size=size, rule=rule)), shipped()[rule])
    value_errors, prior_errors = [], []
    for seed in "abc":
        played = json.loads(self_play(Engine("mcts", 40), rule, size, seed))
        for view, positions in game_positions(played, 1 / k.UNIT, held_out=False).items():
            outputs = (t.detach() * k.UNIT for t in model(view, make_batch(positions)))
            for stones, value, draw, _, prior in zip(positions.stones, *outputs, strict=True):
                moves = split_names(played["moves"])[: (stones > 0).sum()]
                root.board.load(Game(moves, size=size, rule=rule))
                value_errors.append(
                    abs(root.estimate() - value.clamp(-k.MAX_ESTIMATE, k.MAX_ESTIMATE))
                )
                value_errors.append(abs(root.draw_odds() - draw))
                gaps = [
                    rank - prior[packed.row_of(cell) * size + packed.column_of(cell)].double()
                    for cell, rank in root.priors(8).items()
                ]
                prior_errors.append(max(gaps, default=0) - min(gaps, default=0))
    # In log-odds: a point of win rate is 0.04, and priors span about 10.
    assert len(value_errors) > 20
    assert sum(value_errors) / len(value_errors) < 0.03 * k.UNIT
    assert max(value_errors) < 0.2 * k.UNIT
    assert sum(prior_errors) / len(prior_errors) < 0.15 * k.UNIT


def test_a_model_gives_back_the_weights_that_it_started_from(model_class):
    model = model_class(shipped())
    assert {rule: model.weights(rule) for rule in Rule} == shipped()


def test_learning_from_nothing_carries_over_to_held_out_games(model_class, tmp_path, monkeypatch):
    from gomoku.training.learn import held_out_losses, learn

    monkeypatch.setattr("gomoku.training.positions.HELD_OUT_EVERY", 3)  # or luck decides
    games = tmp_path / "games"
    games.write_text(
        "".join(self_play(Engine("mcts", 30), Rule.FREESTYLE, 9, str(n)) for n in range(150))
    )
    groups, model = read_positions([games]), model_class({})
    (((view, _), positions),) = groups.items()
    before = held_out_losses(model, view, positions)
    learn(model, groups, 20_000, 0.01)
    after = held_out_losses(model, view, positions)
    assert after.value < before.value and after.prior < 0.7 * before.prior


def test_the_model_and_its_batches_follow_the_chosen_device(model_class):
    """The meta device stands in for a GPU: like one, it refuses to mix with the CPU's tensors."""
    import torch
    from torch.fx.experimental import _config

    from gomoku.training.batches import make_batch

    played = json.loads(self_play(Engine("mcts", 10), Rule.FREESTYLE, 9, "a"))
    ((view, positions),) = game_positions(played, 1 / k.UNIT, held_out=False).items()
    with torch.device("meta"), _config.patch(meta_nonzero_assume_all_nonzero=True):
        model, batch = model_class(shipped()), make_batch(positions)
        (sum(output.sum() for output in model(view, batch)) + model.strain).backward()
    tensors = torch.utils._pytree.tree_leaves([batch, vars(model), model.single_mixes.grad])
    assert {tensor.device.type for tensor in tensors if torch.is_tensor(tensor)} == {"meta"}


def test_the_gate_tells_a_fitted_network_from_a_random_one(model_class):
    engines = (
        Engine("mcts", 20),
        Engine("mcts", 20, model_class({}).weights(Rule.FREESTYLE).to_bytes()),
    )
    assert sum(play_pair(engines, Rule.FREESTYLE, 15, str(seed)) for seed in range(8)) >= 6


def test_a_round_runs_whole_and_is_resumed_where_it_stopped(tmp_path, capsys):
    command = ["train", str(tmp_path), "--games", "10", "--nodes", "10", "--samples", "2000"]
    command += ["--gate", "2", "--jobs", "1"]
    assert main(command) == 0
    first = capsys.readouterr().out
    for rule in Rule:
        verdict = (tmp_path / "round-1" / f"{rule}.gate").read_text()
        learned = Weights.from_bytes((tmp_path / "round-1" / f"{rule}.weights").read_bytes())
        best = Weights.from_bytes((tmp_path / f"{rule}.weights").read_bytes())
        assert learned != load_weights(rule)
        assert best == (learned if "new best" in verdict else load_weights(rule))
    (tmp_path / "round-1" / "renju.gate").unlink()
    assert main(command) == 0
    again = capsys.readouterr().out
    assert "held-out" in first and "held-out" not in again and "renju scores" in again


def test_a_cluster_plays_the_same_games(tmp_path):
    from distributed import LocalCluster

    def play(name, *more):
        assert (
            main(["selfplay", str(tmp_path / name), "--games", "20", "--nodes", "30", *more]) == 0
        )
        return (tmp_path / name).read_text()

    with LocalCluster(n_workers=1, threads_per_worker=2, dashboard_address=None) as cluster:
        assert play("there", "--cluster", cluster.scheduler_address) == play("here", "--jobs", "1")
