"""Tunes a searcher's dials by SPSA.

Each pair of games nudges every dial up or down at random, and plays that setting against its
opposite. All dials then move a little towards the winner's.

The file has a line of JSON for each batch of games, and a run goes on from its last one.
"""

import json
import random
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from gomoku.engine.limits import check_count
from gomoku.game.errors import MalformedError
from gomoku.game.rules import Rule, check_size
from gomoku.system.saving import check_destination, save_file
from gomoku.training.playing import Engine, play_pair, shipped_dials
from gomoku.training.spread import Spread

Dials = dict[str, float]

BATCH = 32  # pairs of games that are played from one setting
NUDGE = 0.25  # of a dial's shipped value, and at least 1 for a whole number
RATE = 0.06  # of a nudge, by which two wins move a dial
SLOWING = 2000  # pairs, after which the rate has halved


@dataclass(frozen=True)
class Terms:
    algorithm: str
    nodes: int
    rule: Rule
    size: int
    seed: int

    @property
    def shipped(self) -> Dials:
        return shipped_dials(self.algorithm)


def tune(path: Path, terms: Terms, games: int, spread: Spread) -> Dials:
    """Play until the file stands for so many games. Returns the dials as a searcher takes them."""
    check_count("games", games)
    check_count("nodes", terms.nodes)
    check_size(terms.size)
    check_destination(path)
    history = path.read_text("utf-8", "replace") if path.exists() else ""
    done, dials = _last(history, terms, path) if history else (0, terms.shipped)
    pairs, shipped = (games + 1) // 2, terms.shipped
    with tqdm(desc="tuning", total=2 * pairs, initial=2 * done, unit="game", disable=None) as bar:
        while done < pairs:
            numbers = range(done, min(done + BATCH, pairs))
            pulls = list(spread.map(partial(_trial, terms, dials), numbers))
            dials = _moved(dials, pulls, shipped, RATE / (1 + done / SLOWING))
            done += len(numbers)
            history += json.dumps({"terms": asdict(terms), "pairs": done, "dials": dials}) + "\n"
            save_file(path, history, force=True)
            bar.update(2 * len(numbers))
    return {n: round(v, 3) if _is_fine(shipped[n]) else round(v) for n, v in dials.items()}


def _moved(dials: Dials, pulls: list[Dials], shipped: Dials, rate: float) -> Dials:
    """A dial stays a nudge clear of zero, and within four times its shipped value."""
    sums = {name: value + rate * sum(p[name] for p in pulls) for name, value in dials.items()}
    return {n: min(max(v, _nudge(shipped[n])), 4 * shipped[n]) for n, v in sums.items()}


def score_against_shipped(terms: Terms, dials: Dials, games: int, spread: Spread) -> float:
    """From other openings than the tuning's."""
    engines = _engine(terms, dials), _engine(terms, {})
    seeds = [f"check/{terms.seed}/{pair}" for pair in range((games + 1) // 2)]
    scores = spread.map(partial(play_pair, engines, terms.rule, terms.size), seeds)
    return fmean(tqdm(scores, "checking", len(seeds), unit="pair", disable=None))


def _trial(terms: Terms, dials: Dials, number: int) -> Dials:
    """Each dial's nudge, times how well that went: from -1 to 1."""
    seed, shipped = f"tune/{terms.seed}/{number}", terms.shipped
    rng = random.Random(seed)
    nudges = {name: rng.choice((-1, 1)) * _nudge(value) for name, value in shipped.items()}

    def turned(way: int) -> Engine:
        values = {name: dials[name] + way * nudge for name, nudge in nudges.items()}
        # Rounded by chance, so that a whole number can creep.
        whole = {n: int(v + rng.random()) for n, v in values.items() if not _is_fine(shipped[n])}
        return _engine(terms, values | whole)

    lead = 2 * play_pair((turned(1), turned(-1)), terms.rule, terms.size, seed) - 1
    return {name: lead * nudge for name, nudge in nudges.items()}


def _engine(terms: Terms, dials: Mapping[str, float]) -> Engine:
    return Engine(terms.algorithm, terms.nodes, dials=tuple(dials.items()))


def _is_fine(shipped: float) -> bool:
    return isinstance(shipped, float)


def _nudge(shipped: float) -> float:
    return NUDGE * shipped if _is_fine(shipped) else max(NUDGE * shipped, 1)


def _last(history: str, terms: Terms, path: Path) -> tuple[int, Dials]:
    try:
        line = json.loads(history.strip().rpartition("\n")[2])
        begun, pairs = dict(line["terms"]), int(line["pairs"])
        if begun == asdict(terms):
            return pairs, {name: float(line["dials"][name]) for name in terms.shipped}
    except (ValueError, LookupError, TypeError):
        raise MalformedError("bad_tuning", f"{path} is not a file of `gomoku tune`") from None
    flags = ", ".join(f"{key} {value}" for key, value in begun.items())
    raise MalformedError(
        "bad_tuning", f"{path} was begun with {flags}: give those, or another file"
    )
