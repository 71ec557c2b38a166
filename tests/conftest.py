"""Chooses the engine under test: `--engine interpreted` (py/) or `compiled` (build/native)."""

import os
import random
import secrets
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

ROOT = Path(__file__).parent.parent
FOLDERS = {"interpreted": ROOT / "py", "compiled": ROOT / "build" / "native"}

# The interpreted engine is a hundred times slower, so no example may be judged by its time.
settings.register_profile("untimed", deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("untimed")


def pytest_addoption(parser):
    parser.addoption("--engine", choices=list(FOLDERS), default="interpreted")


def pytest_configure(config):
    folder = FOLDERS[config.getoption("engine")]
    if not folder.is_dir():
        raise pytest.UsageError(f"{folder} is missing: run `python build.py` first")
    sys.path.insert(0, str(folder))
    sys.path.append(str(ROOT / "py"))  # for devtools, which no build holds
    os.environ["PYTHONPATH"] = str(folder)  # for the tests that start a process


def pytest_collection_modifyitems(config, items):
    if config.getoption("engine") == "interpreted":
        slow = [item for item in items if item.get_closest_marker("compiled")]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if not item.get_closest_marker("compiled")]


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup():
    """A search without a seed draws one. A test draws the same ones in every run."""
    secrets.randbits = random.Random(0).getrandbits
