"""`gomoku selfplay`: games of the engine against itself, for `gomoku train` and `gomoku fit`."""

import argparse
import os
from functools import partial
from pathlib import Path

from tqdm import tqdm

from gomoku.engine.limits import check_count
from gomoku.engine.network.weights import Weights
from gomoku.game.errors import MalformedError
from gomoku.game.rules import Rule, check_size
from gomoku.interfaces.cli.saving import append_file, check_destination
from gomoku.training.games import read_games
from gomoku.training.playing import SEARCHERS, Engine, self_play
from gomoku.training.spread import Spread, add_spread_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="games are added here; run again to resume")
    parser.add_argument("--games", type=int, default=1000, help="how many the file should hold")
    parser.add_argument("--rule", type=Rule, choices=list(Rule), default=Rule.FREESTYLE)
    parser.add_argument("--size", type=int, default=15)
    parser.add_argument("--algorithm", choices=list(SEARCHERS), default="alphabeta")
    parser.add_argument("--nodes", type=int, default=5000, help="for each move")
    parser.add_argument("--weights", type=Path, help="play with these, not the shipped ones")
    parser.add_argument("--seed", type=int, default=0)
    add_spread_arguments(parser)


def run(args: argparse.Namespace) -> int:
    check_count("nodes", args.nodes)
    weights = args.weights.read_bytes() if args.weights else None
    if weights is not None:
        Weights.from_bytes(weights)  # a bad file fails here, once
    engine, spread = Engine(args.algorithm, args.nodes, weights), Spread(args.jobs, args.cluster)
    held = fill(args.file, args.games, engine, args.rule, args.size, str(args.seed), spread)
    print(f"{args.file} holds {held} games")
    return 0


def fill(
    path: Path, games: int, engine: Engine, rule: Rule, size: int, seed: str, spread: Spread
) -> int:
    """Add games until the file holds so many. Returns how many it holds."""
    check_destination(path)
    done = _resume(path, rule, check_size(size))
    seeds = [f"{seed}/{number}" for number in range(done, games)]
    lines = spread.map(partial(self_play, engine, rule, size), seeds)
    for line in tqdm(lines, path.name, games, initial=done, unit="game", disable=None):
        append_file(path, line)
    return max(done, games)


def _resume(path: Path, rule: Rule, size: int) -> int:
    """Count the games in the file, and drop one that an interruption cut short."""
    data = path.read_bytes() if path.exists() else b""
    if not data:
        return 0
    if not data.startswith(b'{"rule"'):
        raise OSError(f"{path} exists and is not a self-play file")
    for game in read_games(path):
        if (game["rule"], game["size"]) != (rule, size):
            found = f"--rule {game['rule']} --size {game['size']}"
            message = f"{path} was played with {found}: give those, or another file"
            raise MalformedError("bad_games", message)
    os.truncate(path, data.rfind(b"\n") + 1)
    return data.count(b"\n")
