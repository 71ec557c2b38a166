"""Fit the move priors for one side to move: a softmax over its move list."""

import numpy as np

from gomoku.engine import constants as k
from gomoku.engine.network.network import near_class
from gomoku.training.fitting.descent import Parameters, descend
from gomoku.training.fitting.samples import Samples
from gomoku.training.positions import Array
from gomoku.training.tables import mix_parts

RATES = {"parts": 0.02, "own": 0.02, "near": 0.02}
DECAYS = {"own": 0.1, "parts": 0.005}


def new_priors() -> Parameters:
    return {
        "parts": np.zeros((k.CONTEXTS * 2, mix_parts().shape[1]), np.float32),
        "own": np.zeros((k.CONTEXTS * 2, k.MIXES), np.float32),
        "near": np.zeros((k.CONTEXTS * 2, k.NEAR_CLASSES), np.float32),
    }


def fit_priors(parameters: Parameters, samples: Samples, epochs: int) -> float:
    # In a lost position every move is as good as another.
    is_listed = samples.listed[np.arange(len(samples.best)), samples.best]
    samples = samples.where(is_listed & (samples.score > -k.PROVEN))
    points = [divmod(point, samples.size) for point in range(samples.size**2)]
    classes = np.array([[near_class(x - a, y - b) for y, x in points] for b, a in points])

    def loss(rows: Array) -> tuple[float, Parameters]:
        tables = (2 * samples.context[rows, None] + [0, 1])[:, :, None]
        mixes = tables * k.MIXES + samples.mixes[rows]
        nears = tables * k.NEAR_CLASSES + classes[samples.recent[rows]]
        terms = _mix_table(parameters).take(mixes) + parameters["near"].take(nears)
        priors = terms[:, 0] + terms[:, 1] - 30 * (~samples.listed[rows]).astype(np.float32)
        chances = np.exp(priors - priors.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        best = np.arange(len(rows)), samples.best[rows]
        mean_loss = -float(np.log(chances[best]).mean())
        chances[best] -= 1
        errors = np.repeat(chances / len(rows), 2, axis=0).ravel()
        to_mixes = _totals(mixes, errors, parameters["own"])
        to_near = _totals(nears, errors, parameters["near"])
        return mean_loss, {"parts": to_mixes @ mix_parts(), "own": to_mixes, "near": to_near}

    return descend(parameters, loss, samples.held_out, epochs, RATES, DECAYS)


def _mix_table(parameters: Parameters) -> Array:
    table: Array = parameters["parts"] @ mix_parts().T + parameters["own"]
    return table


def _totals(places: Array, errors: Array, like: Array) -> Array:
    return np.bincount(places.ravel(), errors, like.size).reshape(like.shape).astype(np.float32)


def prior_tables(parameters: Parameters) -> tuple[Array, Array]:
    return _mix_table(parameters) * k.UNIT, parameters["near"] * k.UNIT
