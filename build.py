#!/usr/bin/env python3
"""Builds, serves, tests and measures this checkout, and sets up what that needs in .venv."""

from __future__ import annotations

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

COMMANDS = {
    "build": "build the site in dist/ and the native engine in build/native (the default)",
    "serve": "build the site and serve it on this machine",
    "test": "run every linter, type check and test",
    "types": "generate the page's types for the worker's requests, and check its TypeScript",
    "bench": "search fixed positions with the interpreted, native and WebAssembly engines",
    "brain": "pack the WebAssembly engine as a Gomocup program, for matches",
    "startup": "measure the page's download and start-up in Chromium",
    "drawing": "measure how much showing a search slows it",
    "review": "time a review in Chromium, alone and with spare workers",
    "workers": "play two workers against one in Chromium",
    "games": "time the list of games in Chromium, with 10,000 of them",
    "zero": "train the self-play lesson in Chromium, from five seeds",
    "animation": "make the README's picture of the engine thinking",
    "soak": "play many games and a long analysis in one page, and watch its memory",
}
# These run on the native engine, as modules of devtools, and read their own flags.
NATIVE_COMMANDS = {
    "proofs": "time the prover, check the shipped proofs, or ship new ones",
    "book": "time look-ups in a book of two million positions",
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, help="build only the site, in this folder")
    parser.add_argument("--interpreted", action="store_true", help="compile no engine: quick, weak")
    commands = parser.add_subparsers(dest="command")
    parser.set_defaults(command="build")
    sub = {name: commands.add_parser(name, help=text) for name, text in COMMANDS.items()}
    sub["serve"].add_argument("--port", type=int, help="default 8000, or any if that is taken")
    sub["test"].add_argument("--quick", action="store_true", help="no browser and no slow test")
    sub["bench"].add_argument("--json", action="store_true", help="end with one line of JSON")
    sub["startup"].add_argument("--runs", type=int, default=5)
    sub["drawing"].add_argument("--pairs", type=int, default=75, help="of searches")
    sub["review"].add_argument("--runs", type=int, default=3)
    sub["workers"].add_argument("algorithm", choices=["alphabeta", "mcts"])
    sub["workers"].add_argument("--pairs", type=int, default=100, help="of games")
    sub["games"].add_argument("--count", type=int, default=10_000)
    sub["soak"].add_argument("--games", type=int, default=200)
    sub["soak"].add_argument("--minutes", type=float, default=10, help="of analysis")
    for name, text in NATIVE_COMMANDS.items():
        commands.add_parser(name, help=text, add_help=False).set_defaults(native=True)
    parser.set_defaults(native=False)
    args, flags = parser.parse_known_args()
    args.flags = flags
    return args if args.native else parser.parse_args()


def set_up(requirements: str) -> None:
    """Install one of the lists in requirements/, unless that is already done."""
    if not PYTHON.exists():
        print("Creating .venv", flush=True)
        if subprocess.run([sys.executable, "-m", "venv", VENV], capture_output=True).returncode:
            shutil.rmtree(VENV, ignore_errors=True)
            sys.exit("error: Python's venv module is needed (python3-venv on Debian)")
    lock = ROOT / "requirements" / f"{requirements}.txt"
    stamp = VENV / f"installed-{hashlib.sha256(lock.read_bytes()).hexdigest()[:12]}"
    if not stamp.exists():
        print(f"Installing requirements/{lock.name} into .venv", flush=True)
        pip = [str(PYTHON), "-m", "pip", "--quiet", "--disable-pip-version-check"]
        # One hash in a list makes pip require them for all of it.
        if subprocess.run([*pip, "install", "-r", str(lock)]).returncode:
            sys.exit("error: pip could not install the tools; its message is above")
        stamp.touch()


def restart_in_venv() -> int:
    command = [str(PYTHON), str(ROOT / "build.py"), *sys.argv[1:]]
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.run(command).returncode


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("error: Python 3.11 or newer is needed")
    args = parse_arguments()
    sys.path.insert(0, str(ROOT / "py"))
    from gomoku.site.programs import BuildError, node_program

    try:
        node_program("npm")
        set_up("build" if args.command in ("build", "serve", "bench", "brain") else "test")
        if args.command == "test":
            set_up("torch")
        if Path(sys.prefix).resolve() != VENV.resolve():
            return restart_in_venv()
        from devtools.checkout import Checkout

        return Checkout(ROOT).run(args)
    except (BuildError, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
