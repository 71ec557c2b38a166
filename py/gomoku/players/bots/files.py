"""Bots as files: the user's, and the starters."""

import re
from importlib.resources import files
from pathlib import Path

from gomoku.game.errors import MalformedError
from gomoku.players.bots.bot import Code
from gomoku.records.decoding import charset_of, tidy

STARTERS = ("random_moves", "line_heuristic", "flat_monte_carlo", "uct", "puct", "alpha_beta")
LARGEST = 1_000_000  # bytes
_BINARY = re.compile("[\0-\x08\x0e-\x19]")  # control characters that no editor saves


def names_a_bot(text: str) -> bool:
    return text.lower().endswith(".py")


def read_bot(path: Path) -> Code:
    try:
        with path.open("rb") as file:
            return Code(source_of(file.read(LARGEST + 1)), str(path.absolute()))
    except (OSError, MalformedError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise MalformedError("bad_bot", f"cannot read the bot {path}: {reason}") from None


def source_of(data: bytes) -> str:
    if len(data) > LARGEST:
        raise MalformedError("bot_too_large", "a bot's file may hold 1 MB at most")
    text = data.decode(charset_of(data), "replace")
    if _BINARY.search(text):
        raise MalformedError("bot_not_text", "a bot is a text file of Python, and this is not text")
    return tidy(text)


def starter(name: str) -> str:
    return files("gomoku.players.bots.starters").joinpath(f"{name}.py").read_text("utf-8")
