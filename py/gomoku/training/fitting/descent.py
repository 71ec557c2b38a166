"""Gradient descent."""

import math
from collections.abc import Callable

import numpy as np
from tqdm import tqdm

from gomoku.training.positions import Array

Parameters = dict[str, Array]
# Rows of the samples in; their mean loss and its gradients out.
Loss = Callable[[Array], tuple[float, Parameters]]

BATCH = 512


def descend(
    parameters: Parameters,
    loss: Loss,
    held_out: Array,
    epochs: int,
    rates: dict[str, float],
    decays: dict[str, float],
) -> float:
    """Improve the parameters in place with AdamW. Returns the loss on the held-out rows."""
    rng = np.random.default_rng(0)
    rows = np.flatnonzero(~held_out)
    count = math.ceil(len(rows) / BATCH)
    batches = [b for _ in range(epochs) for b in np.array_split(rng.permutation(rows), count)]
    means = {name: np.zeros_like(value) for name, value in parameters.items()}
    squares = {name: np.zeros_like(value) for name, value in parameters.items()}
    for step, batch in enumerate(tqdm(batches, "fitting", unit="batch", disable=None), 1):
        pace = min(step / 50, 1 - (step - 1) / len(batches))
        for name, gradient in loss(batch)[1].items():
            means[name] += 0.1 * (gradient - means[name])
            squares[name] += 0.001 * (gradient**2 - squares[name])
            spread = np.sqrt(squares[name] / (1 - 0.999**step)) + 1e-6
            change = means[name] / spread + decays.get(name, 0) * parameters[name]
            parameters[name] -= pace * rates[name] * change
    rows = np.flatnonzero(held_out)
    checks = np.array_split(rows, math.ceil(len(rows) / BATCH))
    return float(np.mean([loss(batch)[0] for batch in checks]))
