"""`gomoku fit`: fit the small network to self-play games, with numpy alone."""

import argparse
import io
import os
from multiprocessing.pool import ThreadPool
from pathlib import Path

import numpy as np

from gomoku.engine.network.weights import Weights
from gomoku.game.errors import MalformedError
from gomoku.game.rules import Rule
from gomoku.interfaces.cli.saving import add_force_argument, check_destination, save_file
from gomoku.training.fitting.descent import Parameters
from gomoku.training.fitting.priors import fit_priors, new_priors, prior_tables
from gomoku.training.fitting.samples import read_samples
from gomoku.training.fitting.values import fit_values, new_values, value_tables
from gomoku.training.tables import to_weights, usable_mixes

FEWEST_POSITIONS = 200


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("games", type=Path, nargs="+", help="self-play files of one rule and size")
    parser.add_argument("--out", type=Path, required=True, help="the weights file to write")
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument(
        "--resume", type=Path, help="go on from the .npz that an earlier fit left beside its output"
    )
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="default: all cores")
    add_force_argument(parser)


def run(args: argparse.Namespace) -> int:
    jobs, checkpoint = max(1, args.jobs), Path(f"{args.out}.npz")
    check_destination(args.out)
    check_destination(checkpoint)
    models = _resume(args.resume) if args.resume else _new_models()
    rule, samples = read_samples(args.games, jobs)
    if len(samples.score) < FEWEST_POSITIONS or args.epochs < 1:
        raise MalformedError(
            "bad_games", f"fitting needs {FEWEST_POSITIONS} positions and an epoch"
        )
    # Only Renju treats the colours differently.
    for view in range(2 if rule is Rule.RENJU else 1):
        part = samples.where(samples.view == view) if rule is Rule.RENJU else samples
        prior_epochs = max(1, args.epochs // 3)
        with ThreadPool(jobs) as pool:  # threads will do: the time is spent in numpy
            values = pool.apply_async(fit_values, (models[f"values{view}"], part, args.epochs))
            priors = pool.apply_async(fit_priors, (models[f"priors{view}"], part, prior_epochs))
            losses = f"values {values.get():.4f}, priors {priors.get():.4f}"
        print(f"{len(part.score)} positions; held-out loss: {losses}")
    if rule is not Rule.RENJU:
        models["values1"], models["priors1"] = models["values0"], models["priors0"]
    arrays = {f"{name}.{key}": v for name, model in models.items() for key, v in model.items()}
    packed = io.BytesIO()
    np.savez_compressed(packed, allow_pickle=False, **arrays)
    save_file(args.out, _weights(models, rule).to_bytes(), force=args.force)
    save_file(checkpoint, packed.getvalue(), force=args.force)
    return 0


def _new_models() -> dict[str, Parameters]:
    makers = {"values": new_values, "priors": new_priors}
    return {f"{name}{view}": make() for name, make in makers.items() for view in range(2)}


def _resume(path: Path) -> dict[str, Parameters]:
    try:
        saved = np.load(path)
        return {n: {key: saved[f"{n}.{key}"] for key in m} for n, m in _new_models().items()}
    except (ValueError, LookupError, EOFError):
        raise MalformedError("bad_file", f"{path} was not written by gomoku fit") from None


def _weights(models: dict[str, Parameters], rule: Rule) -> Weights:
    values = [value_tables(models[f"values{view}"]) for view in range(2)]
    priors = [prior_tables(models[f"priors{view}"]) for view in range(2)]
    rows, biases, outputs = map(np.array, zip(*values, strict=True))
    mixes, nears = map(np.array, zip(*priors, strict=True))
    used = usable_mixes(rule)
    rows, mixes = rows * used[:, None], np.rint(mixes / 8) * 8 * used
    # With White to move, Black is the opponent.
    by_colour = np.stack([rows[0], rows[1][::-1]], axis=2)
    tables = {"rows": by_colour, "biases": biases, "outputs": outputs}
    return to_weights("mixes", rule, tables | {"mix_priors": mixes, "near_priors": nears})
