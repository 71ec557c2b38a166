"""Do a searcher's win rates come true when strong players play on?"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial
from math import hypot
from statistics import fmean
from threading import get_ident
from typing import NamedTuple, cast

import numpy as np
from tqdm import tqdm

from gomoku.engine import constants as k
from gomoku.engine.search import Limits
from gomoku.engine.search.engine_searcher import EngineSearcher
from gomoku.engine.search.win_rates import Scale, believed_share, draw_terms, lead_terms
from gomoku.players.algorithms import create_searcher
from gomoku.training.calibration_plot import Tenth
from gomoku.training.played_out import Sample
from gomoku.training.spread import Spread

_STEPS = 20  # of Newton's method
_FADINGS = [step / 100 for step in range(31)]
_PULL = 0.01  # towards 0, for a weight of which the games say nothing


class Forecast(NamedTuple):
    sample: Sample
    log_odds: float  # the search's own score
    draw_odds: float  # and its network's
    win_rate: float
    draw_rate: float


def forecasts(
    algorithm: str, limits: Limits, samples: Sequence[Sample], spread: Spread
) -> list[Forecast]:
    """Without those that the search proves, which would flatter the ends of the scale."""
    made = spread.map(partial(_forecast, algorithm, limits), samples)
    return list(filter(None, tqdm(made, total=len(samples), unit="position", disable=None)))


def _forecast(algorithm: str, limits: Limits, sample: Sample) -> Forecast | None:
    searcher = _searcher(algorithm, get_ident())
    searcher.forget()
    report = searcher.search(sample.game, limits, seed=0)
    if report.proven or abs(searcher.score) >= k.PROVEN:
        return None
    odds = searcher.score / k.UNIT, searcher.draw_odds
    return Forecast(sample, *odds, report.win_rate or 0, report.draw_rate or 0)


@cache
def _searcher(algorithm: str, _thread: int) -> EngineSearcher:
    return cast(EngineSearcher, create_searcher(algorithm))


def tenths(made: Sequence[Forecast], *, of_draws: bool = False) -> list[Tenth]:
    groups = defaultdict(list)
    for sample, _, _, win_rate, draw_rate in made:
        shown, result = (draw_rate, sample.result == 0.5) if of_draws else (win_rate, sample.result)
        groups[min(int(shown * 10), 9)].append((shown, result, sample.source))
    return [_tenth(groups[number]) for number in sorted(groups)]


def _tenth(group: list[tuple[float, float, str]]) -> Tenth:
    shown, observed = fmean(row[0] for row in group), fmean(row[1] for row in group)
    # A game's positions share its result, so only whole games are independent.
    misses = defaultdict[str, float](float)
    for _, result, source in group:
        misses[source] += result - observed
    return Tenth(shown, observed, len(group), hypot(*misses.values()) / len(group))


def best_scale(made: Sequence[Forecast]) -> Scale:
    """The one under which the wins, draws and losses are likeliest."""
    lead = np.array([lead_terms(f.log_odds, f.sample.game) for f in made]) / 2
    draw = np.array([draw_terms(f.sample.game, f.draw_odds) for f in made])
    outcomes = [(-lead, 0 * draw), (0 * lead, draw), (lead, 0 * draw)]
    terms = np.stack([np.hstack(parts) for parts in outcomes], axis=1)  # [position, outcome, term]
    seen = terms[np.arange(len(made)), [round(2 * f.sample.result) for f in made]]
    weights = np.zeros(len(Scale._fields))
    for _ in range(_STEPS):
        logs = terms @ weights
        chances = np.exp(logs - np.logaddexp.reduce(logs, axis=1, keepdims=True))
        expected = np.einsum("po,pot->pt", chances, terms)
        off = terms - expected[:, None]
        bend = np.einsum("po,pos,pot->st", chances, off, off) + _PULL * np.eye(len(weights))
        weights += np.linalg.solve(bend, (seen - expected).sum(axis=0) - _PULL * weights)
    return Scale(*weights.round(2).tolist())


def best_fading(
    scale: Scale, short: Sequence[Forecast], long: Sequence[Forecast], nodes: int
) -> float:
    """The one under which a search of so many nodes agrees with a short one, on average.

    That is far less noisy than a fit to the results. Only a proved position counts as it ended.
    """
    later = {(f.sample.source, len(f.sample.game.moves)): f for f in long}

    def drift(first: Forecast, fading: float) -> float:
        game, rate, source = first.sample
        if then := later.get((source, len(game.moves))):
            share = believed_share(nodes, fading)
            rate = scale.win_rate(then.log_odds, game, then.draw_odds, share)
        return (first.win_rate - 0.5) * (rate - first.win_rate)

    return min(_FADINGS, key=lambda fading: abs(sum(drift(f, fading) for f in short)))


def scale_of(algorithm: str) -> Scale:
    return _searcher(algorithm, get_ident()).scale
