import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from gomoku.site import serve
from gomoku.site.downloads import NUMPY, PYODIDE, checked
from gomoku.site.programs import BuildError

ROOT = Path(__file__).parents[2]


def test_a_download_with_another_hash_is_refused():
    with pytest.raises(BuildError, match="pinned SHA-256"):
        checked(NUMPY, b"something else")


def test_versions_that_are_written_twice_agree():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    asked = project["build-system"]["requires"] + project["project"]["optional-dependencies"]["web"]
    locked = re.findall(r"^\S+==\S+", (ROOT / "requirements/build.txt").read_text(), re.MULTILINE)
    assert {pin.lower() for pin in asked if "==" in pin} < set(locked)
    assert set(locked) < set((ROOT / "requirements/test.txt").read_text().split())
    tools = json.loads((ROOT / "package.json").read_text())["devDependencies"]
    assert tools["pyodide"] == PYODIDE.version


def test_without_node_build_py_says_so_in_one_line(tmp_path):
    environment = os.environ | {"PATH": str(tmp_path)}
    command = [sys.executable, ROOT / "build.py"]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    assert re.fullmatch(r"error: Node\.js 20 or newer.*\n", done.stderr)


def test_the_server_keeps_to_its_prefix_and_its_folder(tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "a.js").write_bytes(b"served")
    (tmp_path / "outside.txt").touch()
    fetch = build_opener(ProxyHandler({})).open
    with serve.SiteServer(tmp_path / "site", prefix="/sub/").running() as url:
        with fetch(f"{url}a.js?v=1") as response:
            assert response.read() == b"served"
            assert "javascript" in response.headers["Content-Type"]
        for path in (f"{url}../outside.txt", url.replace("/sub/", "/a.js")):
            with pytest.raises(HTTPError, match="404"):
                fetch(path)


def test_a_taken_port_is_an_error_only_when_it_was_asked_for(tmp_path, monkeypatch):
    with serve.SiteServer(tmp_path) as first:
        monkeypatch.setattr(serve, "USUAL_PORT", first.server_port)
        with serve.listen(tmp_path, None) as second:
            assert second.server_port != first.server_port
        with pytest.raises(BuildError, match=f"port {first.server_port}"):
            serve.listen(tmp_path, first.server_port)
