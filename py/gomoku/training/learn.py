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
PRIOR_WEIGHT = 0.15  # of the priors' loss beside the value's
STRAIN_WEIGHT = 0.02
MOST_CHECKED = 20_000


class Losses(NamedTuple):
    value: float
    prior: float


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
        value, prior = _losses(
            model, keys[group][0], groups[keys[group]], rng.choice(rows[group], BATCH)
        )
        optimiser.zero_grad()
        torch.autograd.backward(value + PRIOR_WEIGHT * prior + STRAIN_WEIGHT * model.strain)
        optimiser.step()


@torch.no_grad()
def held_out_losses(model: Model, view: View, positions: Positions) -> Losses:
    rows = np.flatnonzero(positions.held_out)[-MOST_CHECKED:]
    parts = np.array_split(rows, 1 + len(rows) // BATCH)
    losses = [[float(loss) for loss in _losses(model, view, positions, part)] for part in parts]
    return Losses(*np.mean(losses, axis=0).tolist())


def _losses(model: Model, view: View, positions: Positions, rows: Array) -> tuple[Tensor, Tensor]:
    chosen = positions.rows(rows)
    value, priors = model(view, make_batch(chosen))
    likelihoods = priors.log_softmax(dim=1).gather(1, torch.as_tensor(chosen.moves).long())
    shares = torch.as_tensor(chosen.shares)
    return (
        functional.binary_cross_entropy_with_logits(value, torch.as_tensor(chosen.target)),
        -(shares * likelihoods).sum() / shares.sum().clamp(min=1),
    )
