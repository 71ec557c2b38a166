"""Which of the files beside a bot are its own. A class's bots share one folder."""

import ast
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from gomoku.game.errors import GomokuError
from gomoku.players.bots.files import source_of


def belongings(bot: Path) -> list[Path]:
    """What it imports from its folder, however indirectly, and the data that bears its name.

    For ann.py that is ann.npz, ann_weights.txt or a folder ann, but no other .py file.
    """
    # A link would hand the bot whatever it points to.
    beside = {path.name: path for path in bot.parent.iterdir() if not path.is_symlink()}
    named = re.compile(rf"{re.escape(bot.stem)}([._-].*)?(?<!\.py)", re.IGNORECASE)
    found = {path for name, path in beside.items() if named.fullmatch(name)}
    waiting = [bot]
    while waiting:
        for module in _imported(waiting.pop()):
            for path in filter(None, (beside.get(module), beside.get(f"{module}.py"))):
                if path not in found and (path.is_dir() or path.suffix == ".py"):
                    found.add(path)
                    waiting += [file for file in files_in(path) if file.suffix == ".py"]
    return sorted(found - {bot})


def files_in(path: Path) -> list[Path]:
    """Itself, or all that a folder holds but for Python's own caches."""
    every = sorted(path.rglob("*")) if path.is_dir() else [path]
    return [p for p in every if p.is_file() and not p.is_symlink() and p.suffix != ".pyc"]


def _imported(file: Path) -> Iterator[str]:
    names: list[str] = []
    # What is wrong with the file is told when it is run.
    with suppress(GomokuError, SyntaxError, ValueError, OSError, RecursionError, MemoryError):
        for node in ast.walk(ast.parse(source_of(file.read_bytes()))):
            if isinstance(node, ast.Import):
                names += [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names.append(node.module)
    tops = (name.partition(".")[0] for name in names)
    return (name for name in tops if name not in sys.stdlib_module_names)
