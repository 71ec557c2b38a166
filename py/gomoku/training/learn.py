"""Fits the model to positions of any rules and sizes at once."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from tqdm import trange

from gomoku.training.batches import make_batch
from gomoku.training.model import Model
from gomoku.training.positions import Array, Positions, View

Groups = Mapping[tuple[View, int], Positions]

BATCH = 256
WARM_UP = 50  # batches
DECAY, OWN_DECAY = 0.01, 0.1
WEIGHTS = 1, 0.15, 0.08, 0.024  # of each of the `Losses`
STRAIN_WEIGHT = 0.02
MOST_CHECKED = 20_000
# What a head's 0 stands for: the log-odds of a draw, and the value's error in log-odds.
USUAL_DRAW, USUAL_ERROR = -1, 0.45
LEAST_ERROR, SUREST = 0.05, 4  # errors finer than this, or between surer values, do not count


class Losses(NamedTuple):
    value: float
    prior: float
    draw: float
    doubt: float


def on_best_device() -> AbstractContextManager[object]:
    """Inside it, models and batches are made on a GPU, if there is one."""
    return torch.device("cuda") if torch.cuda.is_available() else nullcontext()


def learn(model: Model, groups: Groups, samples: int, rate: float) -> None:
    """Show the model so many positions, drawn at random from those not held out."""
    torch.set_flush_denormal(True)  # or tiny gradients slow every product down
    rng = np.random.default_rng(0)
    keys = list(groups)
    rows = [np.flatnonzero(~groups[key].held_out) for key in keys]
    shares = np.array([len(part) for part in rows]) / sum(map(len, rows))
    apart = [*model.own.parameters(), model.single_mixes]
    settings = [
        {"params": [*model.shared.parameters(), model.single_pairs], "weight_decay": DECAY},
        {"params": apart, "weight_decay": OWN_DECAY},
    ]
    optimiser = torch.optim.AdamW(settings, rate, betas=(0.9, 0.99), fused=True)
    steps = max(1, samples // BATCH)
    for step in trange(steps, desc="learning", unit="batch", disable=None):
        for setting in optimiser.param_groups:
            setting["lr"] = rate * min(
                (step + 1) / min(steps, WARM_UP), 1, 1.5 * (1 - step / steps)
            )
        group = rng.choice(len(keys), p=shares)
        losses = _losses(model, keys[group][0], groups[keys[group]], rng.choice(rows[group], BATCH))
        total = sum(weight * loss for weight, loss in zip(WEIGHTS, losses, strict=True))
        optimiser.zero_grad()
        torch.autograd.backward(total + STRAIN_WEIGHT * model.strain)
        optimiser.step()


@torch.no_grad()
def held_out_losses(model: Model, view: View, positions: Positions) -> Losses:
    rows = np.flatnonzero(positions.held_out)[-MOST_CHECKED:]
    parts = np.array_split(rows, 1 + len(rows) // BATCH)
    losses = [[float(loss) for loss in _losses(model, view, positions, part)] for part in parts]
    return Losses(*np.mean(losses, axis=0).tolist())


def _losses(model: Model, view: View, positions: Positions, rows: Array) -> tuple[Tensor, ...]:
    chosen = positions.rows(rows)
    value, draw, doubt, priors = model(view, make_batch(chosen))
    likelihoods = priors.log_softmax(dim=1).gather(1, torch.as_tensor(chosen.moves).long())
    shares, target = torch.as_tensor(chosen.shares), torch.as_tensor(chosen.target)
    is_drawn = torch.as_tensor(chosen.is_drawn).float()
    error = target.logit().clamp(-SUREST, SUREST) - value.detach().clamp(-SUREST, SUREST)
    return (
        functional.binary_cross_entropy_with_logits(value, target),
        -(shares * likelihoods).sum() / shares.sum().clamp(min=1),
        functional.binary_cross_entropy_with_logits(draw + USUAL_DRAW, is_drawn),
        # Least when the doubt is the logarithm of the mean error, as in Laplace's distribution.
        ((error.abs() + LEAST_ERROR) / USUAL_ERROR / doubt.exp() + doubt).mean(),
    )
