"""Everything that `python build.py test` checks."""

import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from time import perf_counter

from playwright.sync_api import sync_playwright

from devtools.chromium import find_chromium, install_from_debian
from devtools.other_browsers import firefox_programs, webkit_programs
from devtools.request_types import write_request_types
from gomoku.site.cache import digest
from gomoku.site.programs import BuildError, node_program, run, say

_PYTHON = [sys.executable, "-m"]
_PYTEST = [*_PYTHON, "pytest", "-q", "-p", "no:cacheprovider", "--durations=3"]
_UNIT = [*_PYTEST, "--engine=compiled", "--ignore=tests/browser", "--ignore=tests/install"]
# Only the kernels differ between the builds. Interpreted, they have their bounds checked.
_INTERPRETED = ["tests/engine", "tests/test_api.py", "tests/test_layers.py"]


def install_tools(root: Path, *, browsers: bool) -> None:
    """A browser that cannot be had is left to its test, which says so."""
    stamp = f".installed-{digest((root / 'package-lock.json').read_bytes())}"
    if not (root / "node_modules" / stamp).exists():
        say("Installing the JavaScript tools into node_modules")
        run("install the JavaScript tools", node_program("npm"), "ci", "--ignore-scripts", cwd=root)
        (root / "node_modules" / stamp).touch()
    if not shutil.which("bwrap"):
        install_from_debian("bubblewrap")  # which confines bots
    if browsers:
        with sync_playwright() as playwright:
            say(f"Browser tests use {find_chromium(playwright)}")
        with suppress(BuildError):
            firefox_programs(root / "build")
        with suppress(BuildError):
            webkit_programs()


def check_page_types(root: Path) -> int:
    write_request_types(root)
    return subprocess.run([node_program("npm"), "run", "--silent", "tsc"], cwd=root).returncode


def run_checks(root: Path, site: Path, *, quick: bool) -> int:
    """Runs them all, whatever fails, two at a time and the longest first."""
    write_request_types(root)  # which the tests in Node import
    linters = {
        "mypy": [*_PYTHON, "mypy"],
        "tsc": [node_program("npm"), "run", "--silent", "tsc"],
        "the page's tests in Node": [node_program("npm"), "test", "--silent"],
        "Biome": [node_program("npm"), "run", "--silent", "lint"],
        "ruff check": [*_PYTHON, "ruff", "check"],
        "ruff format": [*_PYTHON, "ruff", "format", "--check"],
    }
    tests = _quick_tests() if quick else _all_tests(root)
    checks = tests | linters
    say(f"Running: {'; '.join(checks)}")
    with ThreadPoolExecutor(2) as pool:
        done = list(pool.map(lambda name: _check(name, checks[name], root, site), checks))
    passed, verdict = conclude(dict(zip(checks, done, strict=True)), quick=quick)
    say(verdict)
    return 0 if passed else 1


def conclude(done: dict[str, subprocess.CompletedProcess[str]], *, quick: bool) -> tuple[bool, str]:
    """Whether the run passes, and its last words. In CI, a skipped test fails it."""
    if failed := [name for name, each in done.items() if each.returncode]:
        return False, f"FAILED: {'; '.join(failed)}"
    outputs = "\n".join(each.stdout for each in done.values())
    if skipped := sorted(set(re.findall(r"^SKIPPED \[\d+\] (.*)", outputs, re.MULTILINE))):
        return not os.environ.get("CI"), "\n  ".join(
            ["INCOMPLETE, for these did not run:", *skipped]
        )
    return True, "The quick checks passed" if quick else "Everything passed"


def _all_tests(root: Path) -> dict[str, list[str]]:
    browser = sorted(str(path.relative_to(root)) for path in root.glob("tests/browser/test_*.py"))
    return {
        "browser tests, first half": [*_PYTEST, "--engine=compiled", *browser[::2]],
        "browser tests, second half": [*_PYTEST, "--engine=compiled", *browser[1::2]],
        "tests, compiled engine": _UNIT,
        "install tests": [*_PYTEST, "tests/install"],
        "tests, interpreted engine": [*_PYTEST, "--engine=interpreted", *_INTERPRETED],
    }


def _quick_tests() -> dict[str, list[str]]:
    slow = [f"--ignore=tests/{folder}" for folder in ("arena", "training", "site", "devtools")]
    return {"quick tests": [*_UNIT, *slow, "-m", "not compiled"]}


def _check(
    name: str, command: list[str], root: Path, site: Path
) -> subprocess.CompletedProcess[str]:
    started = perf_counter()
    done = subprocess.run(
        command,
        cwd=root,
        # PyTorch's threads wait for each other, which is very slow on cores that are busy.
        env=os.environ | {"GOMOKU_SITE": str(site.resolve()), "OMP_NUM_THREADS": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    verdict = "FAILED" if done.returncode else "passed"
    say(f"\n== {name}: {verdict} in {perf_counter() - started:.0f} s\n{done.stdout}".rstrip())
    return done
