"""Fit the evaluation network for one side to move."""

import numpy as np

from gomoku.engine import constants as k
from gomoku.training.fitting.descent import Parameters, descend
from gomoku.training.fitting.samples import Samples
from gomoku.training.positions import Array
from gomoku.training.tables import mix_parts

RESULT_SHARE = 0.3  # of the target; the rest is the search's score
SUM_SCALE = 256  # a sum of 1.0 as an integer
RATES = {"parts": 0.001, "own": 0.002, "biases": 0.01, "outputs": 0.003}
DECAYS = {"own": 0.3}


def new_values() -> Parameters:
    rng = np.random.default_rng(0)
    parameters = {
        "parts": rng.normal(0, 0.005, (2, mix_parts().shape[1], k.MIX_LANES)),
        "own": np.zeros((2, k.MIXES, k.MIX_LANES)),
        "biases": np.full(k.MIX_LANES, 0.5),
        "outputs": np.resize([0.3, -0.3], k.MIX_LANES),
    }
    return {name: value.astype(np.float32) for name, value in parameters.items()}


def fit_values(parameters: Parameters, samples: Samples, epochs: int) -> float:
    seen = np.zeros(k.MIXES, bool)
    seen[samples.mixes] = seen[samples.empty] = True
    counts = _count_mixes(samples, seen)
    parts = mix_parts()[seen]
    searched = 1 / (1 + np.exp(-np.clip(samples.score / k.UNIT, -20, 20)))
    targets = (RESULT_SHARE * samples.result + (1 - RESULT_SHARE) * searched).astype(np.float32)
    local = {**parameters, "own": parameters["own"][:, seen]}

    def loss(rows: Array) -> tuple[float, Parameters]:
        inputs, target = counts[rows].astype(np.float32), targets[rows]
        table = (parts @ local["parts"] + local["own"]).reshape(-1, k.MIX_LANES)
        active = np.maximum(inputs @ table + local["biases"], 0)
        log_odds = np.clip(active @ local["outputs"], -30, 30)
        error = (1 / (1 + np.exp(-log_odds)) - target) / len(rows)
        to_sums = np.outer(error, local["outputs"]) * (active > 0)
        to_table = (to_sums.T @ inputs).T.reshape(2, -1, k.MIX_LANES)
        return float(np.mean(np.logaddexp(0, log_odds) - target * log_odds)), {
            "parts": parts.T @ to_table,
            "own": to_table,
            "biases": to_sums.sum(axis=0),
            "outputs": error @ active,
        }

    held_out_loss = descend(local, loss, samples.held_out, epochs, RATES, DECAYS)
    parameters["own"][:, seen] = local["own"]
    return held_out_loss


def _count_mixes(samples: Samples, seen: Array) -> Array:
    """[position][own and opponent's seen mixes], less the empty board's: so any size fits."""
    column, width = np.cumsum(seen) - 1, int(seen.sum())
    empty = np.bincount(column[samples.empty], minlength=width)
    sides = samples.mixes.reshape(-1, samples.size**2)
    counts = np.zeros((len(sides), width), np.int16)
    for start in range(0, len(sides), 256):
        block = column[sides[start : start + 256]]
        block += width * np.arange(len(block))[:, None]
        found = np.bincount(block.ravel(), minlength=len(block) * width)
        counts[start : start + 256] = found.reshape(-1, width) - empty
    return counts.reshape(-1, 2 * width)


def value_tables(parameters: Parameters) -> tuple[Array, Array, Array]:
    """Rows as [own, opponent's][mix][lane], biases and outputs, on the engine's scales."""
    rows = mix_parts() @ parameters["parts"] + parameters["own"]
    outputs = parameters["outputs"] * k.UNIT * 1024 / SUM_SCALE
    return rows * SUM_SCALE, parameters["biases"] * SUM_SCALE, outputs
