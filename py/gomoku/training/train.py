"""Rounds of self-play, learning and a gate, for every rule at once.

    FOLDER/RULE.weights                 the best so far; at first the shipped ones
    FOLDER/round-N/RULE-SIZE.games      self-play with the best
    FOLDER/round-N/RULE.weights         learned from the latest rounds' games
    FOLDER/round-N/RULE.gate            its score against the best, once that match is over

Every step is skipped if its file is there, so running the command again resumes it.
"""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import mean

from tqdm import tqdm

from gomoku.engine.limits import check_count
from gomoku.engine.network.weights import Weights, load_weights
from gomoku.game.rules import Rule
from gomoku.system.extras import needs_extra
from gomoku.system.saving import save_file
from gomoku.training.playing import Engine, play_pair
from gomoku.training.positions import read_positions
from gomoku.training.selfplay import fill
from gomoku.training.spread import Spread

# Each setting's share of a round's games.
SHARES = {
    (Rule.FREESTYLE, 15): 0.42,
    (Rule.FREESTYLE, 20): 0.14,
    (Rule.FREESTYLE, 11): 0.04,
    (Rule.STANDARD, 15): 0.12,
    (Rule.RENJU, 15): 0.28,
}
ROUNDS_KEPT = 4  # older games are not learned from
FIRST_RATE, LATER_RATE = 1e-2, 4e-3


@dataclass(frozen=True)
class Plan:
    folder: Path
    rounds: int
    games: int  # of self-play, in each round
    nodes: int  # playouts for each move
    samples: int  # positions learned in each round
    gate: int  # games, for each rule
    afresh: bool  # round 1 starts from random weights


def train(plan: Plan, spread: Spread) -> None:
    for name in ("rounds", "games", "nodes", "samples", "gate"):
        check_count(name, getattr(plan, name))
    try:
        import torch  # noqa: F401  Before hours of self-play, not after them.
    except ImportError as error:
        raise needs_extra(error, "train") from None
    plan.folder.mkdir(parents=True, exist_ok=True)
    for rule in Rule:
        if not _weights(plan.folder, rule).exists():
            save_file(_weights(plan.folder, rule), load_weights(rule).to_bytes())
    for number in range(1, plan.rounds + 1):
        print(f"Round {number} of {plan.rounds}", flush=True)
        _Round(plan, number, spread).run()


class _Round:
    def __init__(self, plan: Plan, number: int, spread: Spread) -> None:
        self._plan, self._number, self._spread = plan, number, spread
        self._folder = plan.folder / f"round-{number}"

    def run(self) -> None:
        self._folder.mkdir(exist_ok=True)
        if not all(_weights(self._folder, rule).exists() for rule in Rule):
            from gomoku.training.learn import on_best_device

            self._play()
            with on_best_device():
                self._learn()
        for rule in Rule:
            self._gate(rule)

    def _play(self) -> None:
        for (rule, size), share in SHARES.items():
            path, games = self._folder / f"{rule}-{size}.games", round(share * self._plan.games)
            engine, seed = self._engine(self._plan.folder, rule), f"{self._number}/{rule}/{size}"
            fill(path, max(games, 2), engine, rule, size, seed, self._spread)

    def _learn(self) -> None:
        from gomoku.training.learn import held_out_losses, learn
        from gomoku.training.model import Model

        top = self._plan.folder
        rounds = range(max(1, self._number - ROUNDS_KEPT + 1), self._number + 1)
        groups = read_positions(p for n in rounds for p in sorted(top.glob(f"round-{n}/*.games")))
        best = {rule: Weights.from_bytes(_weights(top, rule).read_bytes()) for rule in Rule}
        is_fresh = self._plan.afresh and self._number == 1
        model = Model({} if is_fresh else best)
        learn(model, groups, self._plan.samples, FIRST_RATE if is_fresh else LATER_RATE)
        for (view, size), positions in groups.items():
            value, prior, draw, doubt = held_out_losses(model, view, positions)
            name = f"{view[0]} {size}x{size}{', White' if view[1] else ''}"
            losses = f"value {value:.4f}, priors {prior:.4f}, draw {draw:.4f}, doubt {doubt:.4f}"
            print(f"  {name}: {len(positions):,} positions; held-out loss: {losses}")
        for rule in Rule:
            save_file(_weights(self._folder, rule), model.weights(rule).to_bytes(), force=True)

    def _gate(self, rule: Rule) -> None:
        record = self._folder / f"{rule}.gate"
        if not record.exists():
            new, best = (self._engine(folder, rule) for folder in (self._folder, self._plan.folder))
            seeds = [f"gate/{self._number}/{pair}" for pair in range((self._plan.gate + 1) // 2)]
            pairs = self._spread.map(partial(play_pair, (new, best), rule, 15), seeds)
            score = mean(tqdm(pairs, f"{rule} gate", len(seeds), unit="pair", disable=None))
            if score > 0.5:
                save_file(_weights(self._plan.folder, rule), new.weights or b"", force=True)
            verdict = "is the new best" if score > 0.5 else "is dropped"
            save_file(
                record, f"{rule} scores {score:.1%} in {2 * len(seeds)} games, and {verdict}\n"
            )
        print(f"  {record.read_text(encoding='utf-8')}", end="", flush=True)

    def _engine(self, folder: Path, rule: Rule) -> Engine:
        return Engine("mcts", self._plan.nodes, _weights(folder, rule).read_bytes())


def _weights(folder: Path, rule: Rule) -> Path:
    return folder / f"{rule}.weights"
