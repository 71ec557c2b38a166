"""Installed away from the checkout, the package gives the very site that the browser tests play."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from gomoku.site.files import read_folder

ROOT = Path(__file__).parents[2]
SITE = Path(os.environ.get("GOMOKU_SITE") or ROOT / "dist")
IS_COMPILED = "from gomoku.engine.build import is_compiled; print(is_compiled())"


class Installation:
    def __init__(self, folder):
        self.folder = folder
        self.programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        # The checkout's cache saves minutes. One kernel is left out, to try the installed tools.
        skipped = shutil.ignore_patterns("gomoku.engine.board.patterns.*", "*.native", "*.lock")
        shutil.copytree(ROOT / "build" / "cache", folder / "cache", ignore=skipped)
        self.environment = os.environ | {"PYTHONPATH": "", "GOMOKU_CACHE": str(folder / "cache")}
        self.run(sys.executable, "-m", "venv", "venv")

    def run(self, program, *arguments, **environment):
        done = subprocess.run(
            [self.programs / program, *arguments],
            cwd=self.folder,
            env=self.environment | environment,
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done

    def pip(self, *arguments, **environment):
        self.run("python", "-m", "pip", *arguments, **environment)


@pytest.fixture
def installation(tmp_path):
    folder = tmp_path / "with space 棋"
    folder.mkdir()
    yield Installation(folder)
    shutil.rmtree(folder)  # half a gigabyte


@pytest.fixture
def project(tmp_path):
    """A copy of the working tree, without anything built."""
    built = shutil.ignore_patterns(".*", "build", "dist", "node_modules", "*.egg-info", "*.pyc")
    return shutil.copytree(ROOT, tmp_path / "project", ignore=built)


def test_from_a_wheel_it_is_compiled_and_writes_the_site(installation, project):
    installation.pip("wheel", "--no-deps", project)
    (wheel,) = installation.folder.glob("gomoku-*.whl")
    installation.pip("install", "--no-compile", wheel)
    assert installation.run("python", "-c", IS_COMPILED).stdout.strip() == "True"
    command = [installation.programs / "gomoku", "site", installation.folder / "site"]
    refused = subprocess.run(command, env=installation.environment, capture_output=True, text=True)
    assert refused.returncode == 2
    assert re.fullmatch(r".*web extra.*\n", refused.stderr)

    installation.pip("install", "--no-compile", f"{wheel}[web]")
    site = installation.folder / "site"
    site.mkdir()
    (site / "CNAME").write_bytes(b"kept")
    assert (
        "Compiling gomoku.engine.board.patterns"
        in installation.run("gomoku", "site", "site").stdout
    )
    written, expected = read_folder(site), read_folder(SITE) | {"CNAME": b"kept"}
    assert sorted(written) == sorted(expected)
    assert [name for name in written if written[name] != expected[name]] == []


def test_from_git_without_a_compiler_it_is_interpreted_and_serves(installation, project):
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        subprocess.run([*git, *step], cwd=project, check=True, capture_output=True)
    # Older pips want a host in the URL.
    requirement = f"gomoku[web] @ git+{project.as_uri().replace('://', '://localhost')}"
    installation.pip("install", "--no-compile", requirement, CC="no-such-compiler")
    if os.name != "nt":  # where CC has no effect
        assert installation.run("python", "-c", IS_COMPILED).stdout.strip() == "False"
        analysed = installation.run("gomoku", "analyse", "h8a1i8a2j8a3k8g8", "--json")
        assert json.loads(analysed.stdout)["move"] == "l8"
        assert "C compiler" in analysed.stderr

    command = [installation.programs / "gomoku", "serve", "--port", "0", "--no-browser"]
    options = {"env": installation.environment, "cwd": installation.folder, "text": True}
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as server:
        try:
            url = next(found[0] for line in server.stdout if (found := re.search(r"http\S+", line)))
            # sw.js holds the hash of every file of the page.
            for name in ("index.html", "sw.js"):
                with build_opener(ProxyHandler({})).open(url + name) as response:
                    assert response.read() == (SITE / name).read_bytes()
        finally:
            server.terminate()
