"""Runs the outside programs that a build needs, and says in one line when one is missing."""

import os
import re
import shutil
import subprocess
from importlib.util import find_spec
from pathlib import Path

from gomoku.game.errors import GomokuError

_OLDEST_NODE = 20


class BuildError(GomokuError):
    """A build that cannot go on."""

    def __init__(self, message: str) -> None:
        super().__init__("build_failed", message)


def say(message: str) -> None:
    print(message, flush=True)


def run(doing: str, *command: str | Path, cwd: Path | None = None, **environment: str) -> str:
    """Run a command and return what it printed. `doing` completes "failed to ..."."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise BuildError(f"failed to {doing}:\n{(done.stdout + done.stderr).strip()[-4000:]}")
    return done.stdout


def node_program(name: str) -> str:
    """The path of "node" or "npm"."""
    node, program = shutil.which("node"), shutil.which(name)
    if node and program:
        version = re.match(r"v(\d+)", run("start Node.js", node, "--version"))
        if version and int(version[1]) >= _OLDEST_NODE:
            return program
    raise BuildError(
        f"Node.js {_OLDEST_NODE} or newer, with npm, is needed: see https://nodejs.org"
    )


def require_web_extra() -> None:
    modules = ("Cython", "ziglang", "filelock", "platformdirs", "pip", "wheel")
    if missing := [name for name in modules if not find_spec(name)]:
        raise BuildError(
            f"building the site needs {', '.join(missing)}: install this package with its web "
            'extra, as in pip install ".[web]"'
        )
