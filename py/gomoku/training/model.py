"""The float twin of `sums.py` and `links.py` in `engine/network/`.

Each table is where it started from, plus a change that all views share, plus one of the view's
own. So every rule learns from all games, and training can go on from any weights file. Tables are
rounded as the engine's are, with gradients passed straight through.
"""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from gomoku.engine import constants as k
from gomoku.engine.network.network import SQUARE, near_class
from gomoku.engine.network.weights import Weights, table_shapes
from gomoku.game.rules import Rule
from gomoku.training.batches import Batch
from gomoku.training.positions import VIEWS, View
from gomoku.training.tables import mix_parts, to_weights, usable_mixes

# What 1.0 is in each table of a weights file, and the step in which its numbers go.
SCALES = {
    "points": (1 << k.POINT_BITS, 1),
    "lines": (1 << k.POINT_BITS, 1),
    "reaches": (1 << k.REACH_BITS, 1),
    "layers": (1 << k.WEIGHT_BITS, 1),
    "biases": (1 << k.HIDDEN_BITS, 1),
    "outputs": (k.UNIT, 1),
    "heads": (k.UNIT, 1),
    "stones": (1 << k.POINT_BITS + k.REACH_BITS, 1),
    "edges": (1 << k.POINT_BITS + k.REACH_BITS, 1),
    "mix_priors": (k.UNIT, 8),
    "near_priors": (k.UNIT, 1),
}
POOL_SCALE = 2.0 ** (k.POINT_BITS - k.POOL_BITS - k.HIDDEN_BITS)
SILENT = -8192  # in a line's row: no message
OWN_PACE = 0.3  # of a view's own change, and of a single mix's or pair's, against a shared one
PRIOR_PACE = 3

_SHAPES = {name: shape[1:] for name, shape in table_shapes("links", 1).items()}
_MIX_PARTS = mix_parts() / 2
_SQUARE_CLASSES = [near_class(dx, dy) for dx, dy in SQUARE]
_PAIRS = np.arange(k.SHAPE_PAIRS)
_PAIR_PARTS = np.hstack([np.eye(16, dtype=np.float32)[half] for half in (_PAIRS & 15, _PAIRS >> 4)])
# Rare mixes and pairs learn from common ones, through the shapes that they are made of.
_CHANGES = {
    "mix_parts": (2, _MIX_PARTS.shape[1], 2 * k.LANES + k.CONTEXTS),
    "pair_parts": (2, _PAIR_PARTS.shape[1], k.LANES),
    **{name: _SHAPES[name] for name in _SHAPES if name not in ("points", "lines", "mix_priors")},
}
_FIRST_SPREADS = {
    "mix_parts": 0.15,
    "pair_parts": 0.15,
    "reaches": 0.2,
    "layers": 0.1,
    "outputs": 0.1,
}


class Outputs(NamedTuple):
    value: Tensor  # the log-odds of a win
    draw: Tensor  # these two as `constants.py` describes the heads
    doubt: Tensor
    priors: Tensor  # of each point


class Model(nn.Module):
    def __init__(self, start: Mapping[Rule, Weights]) -> None:
        """With no weights of this network to start from, it starts at random."""
        super().__init__()
        self.shared, *own = (
            nn.ParameterDict({name: torch.zeros(shape) for name, shape in _CHANGES.items()})
            for _ in range(1 + len(VIEWS))
        )
        self.own = nn.ModuleList(own)
        self.strain = torch.zeros(())
        self.mix_parts, self.pair_parts = torch.as_tensor(_MIX_PARTS), torch.as_tensor(_PAIR_PARTS)
        self.single_mixes = nn.Parameter(torch.zeros(2, k.MIXES, _CHANGES["mix_parts"][2]))
        self.single_pairs = nn.Parameter(torch.zeros(_SHAPES["lines"]))
        self.own_changes = dict(zip(VIEWS, own, strict=True))
        self.starts = {(rule, side): _floats(start.get(rule), side) for rule, side in VIEWS}
        if not start:
            for name, spread in _FIRST_SPREADS.items():
                nn.init.normal_(self.shared[name], std=spread)
            self.shared["mix_parts"].data[..., -k.CONTEXTS :] = 0

    def forward(self, view: View, batch: Batch) -> Outputs:
        """It leaves a `strain` to keep low."""
        tables, (count, area) = self._tables(view), batch.occupied.shape
        context = batch.context[:, None]
        rows = [self._mix_rows(view, i, mixes.present) for i, mixes in enumerate(batch.mixes)]

        def of_points(part: int, points: Tensor) -> Tensor:
            own, other = (
                table[part].index_select(0, mixes.of_point[points])
                for table, mixes in zip(rows, batch.mixes, strict=True)
            )
            return own + other

        sums = of_points(0, batch.active) + tables["edges"].index_select(0, batch.edges)
        sums = sums.addmm(batch.around, tables["stones"][:, _SQUARE_CLASSES].flatten(end_dim=1))
        sums = nn.functional.pad(sums, (0, 0, 0, 1))
        for lines, reaches, links in zip(
            tables["lines"], tables["reaches"], batch.links, strict=True
        ):
            messages = (of_points(1, links.sender) + lines.index_select(0, links.pair)).relu()
            shares = (messages[:, None] * reaches).flatten(end_dim=1)
            for receivers in links.receivers:
                sums.index_add_(0, receivers, shares)
        activity, position = sums[:-1].relu(), batch.active // area
        pool = torch.zeros(count, k.LANES).index_add(0, position, activity) * POOL_SCALE

        def layer(number: int, inputs: Tensor) -> Tensor:
            return nn.functional.linear(inputs, tables["layers"][number], tables["biases"][number])

        first = layer(0, pool)
        hidden = first.relu()
        second = layer(1, hidden)
        heads = torch.vstack([tables["outputs"], tables["heads"]])
        value, draw, doubt = ((hidden + second.relu()) @ heads[:, :-1].T + heads[:, -1]).T
        self.strain = _overflow(sums[:-1]) + _numbness(first) + _numbness(second)
        answers = (activity * layer(2, hidden).index_select(0, position)).sum(dim=1)
        priors = torch.zeros(count * area).index_put((batch.active,), answers).view(count, area)
        for i, mixes in enumerate(batch.mixes):
            priors = priors + _take(
                rows[i][2], mixes.of_point.view(count, area) * k.CONTEXTS + context
            )
            nears = (2 * context + i) * k.NEAR_CLASSES + batch.near[:, i]
            priors = priors + _take(tables["near_priors"], nears)
        return Outputs(value, draw, doubt, priors.masked_fill(batch.occupied, -30))

    @torch.no_grad()
    def weights(self, rule: Rule) -> Weights:
        views = [self._all_tables(view) for view in VIEWS if view[0] is rule]
        tables = {n: np.stack([view[n].cpu() for view in views]) * SCALES[n][0] for n in _SHAPES}
        used = usable_mixes(rule)
        tables["mix_priors"] *= used
        tables["points"] *= used[:, None, None]
        tables["lines"][:, :, _PAIRS & k.TWO_OR_MORE == 0] = SILENT
        return to_weights("links", rule, tables)

    def _all_tables(self, view: View) -> dict[str, Tensor]:
        sides = [self._mix_rows(view, whose, torch.arange(k.MIXES)) for whose in range(2)]
        return self._tables(view) | {
            "points": torch.stack([torch.stack(rows[:2], dim=1) for rows in sides]),
            "mix_priors": torch.stack([rows[2].T for rows in sides], dim=1),
        }

    def _change(self, view: View, name: str) -> Tensor:
        change: Tensor = self.shared[name] + OWN_PACE * self.own_changes[view][name]
        return change

    def _tables(self, view: View) -> dict[str, Tensor]:
        changes = {name: self._change(view, name) for name in _CHANGES if name in _SHAPES}
        changes["near_priors"] = changes["near_priors"] * PRIOR_PACE
        changes["lines"] = self.pair_parts @ self._change(view, "pair_parts") + self.single_pairs
        return {n: _rounded(self.starts[view][n] + change, n) for n, change in changes.items()}

    def _mix_rows(self, view: View, whose: int, mixes: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """What a cell with each of these mixes keeps, what it sends, and its priors."""
        start = self.starts[view]
        change = self.mix_parts[mixes] @ self._change(view, "mix_parts")[whose]
        change = change + OWN_PACE * self.single_mixes[whose].index_select(0, mixes)
        kept, sent, priors = torch.split(change, [k.LANES, k.LANES, k.CONTEXTS], dim=1)
        return (
            _rounded(start["points"][whose, mixes, 0] + kept, "points"),
            _rounded(start["points"][whose, mixes, 1] + sent, "points"),
            _rounded(start["mix_priors"][:, whose, mixes].T + PRIOR_PACE * priors, "mix_priors"),
        )


def _floats(weights: Weights | None, side: int) -> dict[str, Tensor]:
    if weights is None:
        return {name: torch.zeros(shape) for name, shape in _SHAPES.items()}
    return {
        name: torch.tensor(np.array(weights.tables[name])).view(-1, *shape)[side % weights.views]
        / SCALES[name][0]
        for name, shape in _SHAPES.items()
    }


def _overflow(sums: Tensor) -> Tensor:
    """The engine's sums have 16 bits, so they must keep well clear of their limit."""
    limit = 0.6 * 2 ** (15 - k.POINT_BITS - k.REACH_BITS)
    worst = sums[sums.detach().abs().amax(dim=1) > limit]
    return torch.square((worst.abs() - limit).relu()).sum() / (1 + len(sums))


def _numbness(inputs: Tensor) -> Tensor:
    """A unit that no position turns on would never learn again."""
    spread = inputs.detach().std(dim=0, correction=0)
    return (-inputs.mean(dim=0) - spread).relu().mean()


def _rounded(table: Tensor, name: str) -> Tensor:
    steps = SCALES[name][0] / SCALES[name][1]
    return table + ((table * steps).round() / steps - table).detach()


def _take(table: Tensor, places: Tensor) -> Tensor:
    """As `Tensor.take`, whose gradient is several times slower."""
    return table.flatten().index_select(0, places.flatten()).view(places.shape)
