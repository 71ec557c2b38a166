"""Fills a file with games of the engine against itself."""

import os
from functools import partial
from pathlib import Path

from tqdm import tqdm

from gomoku.game.errors import MalformedError
from gomoku.game.rules import Rule, check_size
from gomoku.system.saving import append_file, check_destination
from gomoku.training.games import read_games
from gomoku.training.playing import TRAINING, Engine, Manner, self_play
from gomoku.training.spread import Spread


def fill(
    path: Path,
    games: int,
    engine: Engine,
    rule: Rule,
    size: int,
    seed: str,
    spread: Spread,
    manner: Manner = TRAINING,
) -> int:
    """Add games until the file holds so many. Returns how many it holds."""
    check_destination(path)
    done = _resume(path, rule, check_size(size))
    seeds = [f"{seed}/{number}" for number in range(done, games)]
    lines = spread.map(partial(self_play, engine, rule, size, manner=manner), seeds)
    for line in tqdm(lines, path.name, games, initial=done, unit="game", disable=None):
        append_file(path, line)
    return max(done, games)


def _resume(path: Path, rule: Rule, size: int) -> int:
    """Count the games in the file, and drop one that an interruption cut short."""
    if not path.exists():
        return 0
    games = list(read_games(path))
    for game in games:
        if (game["rule"], game["size"]) != (rule, size):
            found = f"--rule {game['rule']} --size {game['size']}"
            message = f"{path} was played with {found}: give those, or another file"
            raise MalformedError("bad_games", message)
    data = path.read_bytes()
    if data.endswith(b"}"):  # a game has no other brace, so only its newline is missing
        append_file(path, "\n")
    else:
        os.truncate(path, data.rfind(b"\n") + 1)
    return len(games)
