"""A network of one hidden layer, with its gradient worked out by hand.

Every point looks at the 7x7 square around it, through the same weights: a convolution. What it
finds there gives the point its prior, and what all points find together gives the value.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating]

SIZE = 6
POINTS = SIZE * SIZE
REACH = 3
INPUTS = 3 * (2 * REACH + 1) ** 2  # is a point mine, theirs, empty? Off the board it is none.
FEATURES = 24

# For each point, the numbers of the points around it. POINTS stands for one off the board.
_AROUND = np.lib.stride_tricks.sliding_window_view(
    np.pad(np.arange(POINTS).reshape(SIZE, SIZE), REACH, constant_values=POINTS),
    (2 * REACH + 1, 2 * REACH + 1),
).reshape(POINTS, -1)


class Network(NamedTuple):
    filters: Array  # [input, feature]
    policy: Array  # [feature]
    value: Array  # [feature]


def untrained(rng: np.random.Generator) -> Network:
    shapes = (INPUTS, FEATURES), (FEATURES,), (FEATURES,)
    return Network(*(rng.normal(0, 0.1, shape).astype(np.float32) for shape in shapes))


def forward(net: Network, boards: Array) -> tuple[Array, Array, Array, Array]:
    """Boards are [board, point]: 1 for the side to move, -1 for the other, 0 for empty."""
    planes = np.zeros((len(boards), POINTS + 1, 3), np.float32)
    planes[:, :POINTS] = boards[..., None] == (1, -1, 0)
    seen = planes[:, _AROUND].reshape(len(boards), POINTS, INPUTS)
    found = np.maximum(seen @ net.filters, 0)
    scores = np.where(boards == 0, found @ net.policy, -np.inf)
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    priors = odds / odds.sum(axis=1, keepdims=True)
    values = 0.5 + 0.5 * np.tanh(found.sum(axis=1) @ net.value / SIZE / 2)
    return priors, values, seen, found


def gradient(net: Network, boards: Array, visits: Array, results: Array) -> tuple[float, Network]:
    """The loss is how far the priors are from the visits, and the values from the results."""
    priors, values, seen, found = forward(net, boards)
    likelihood = (visits * np.log(priors + 1e-9)).sum(axis=1)
    likelihood += results * np.log(values + 1e-9) + (1 - results) * np.log(1 - values + 1e-9)
    # Back through the layers. For both outputs, the slope is the guess less the truth.
    d_scores, d_value = (priors - visits) / len(boards), (values - results) / len(boards)
    d_found = d_scores[..., None] * net.policy + d_value[:, None, None] * net.value / SIZE
    d_found *= found > 0
    return -float(likelihood.mean()), Network(
        filters=seen.reshape(-1, INPUTS).T @ d_found.reshape(-1, FEATURES),
        policy=d_scores.ravel() @ found.reshape(-1, FEATURES),
        value=d_value @ found.sum(axis=1) / SIZE,
    )
