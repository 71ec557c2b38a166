"""No command loses a file: not by replacing it, and not by failing half way."""

import os
import subprocess
import sys

import pytest

from gomoku.system.saving import append_file, check_destination, save_file

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files and limits")


def contents(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in folder.iterdir()}


def test_every_replaced_file_is_kept_and_named(tmp_path, capsys):
    for text in ("one", "two", "two", "三"):
        save_file(tmp_path / "a.sgf", text)
    assert contents(tmp_path) == {"a.sgf": "三", "a.sgf.bak": "one", "a.sgf.bak2": "two"}
    notes = capsys.readouterr().err.splitlines()
    assert [note.split()[-1] for note in notes] == ["a.sgf.bak", "a.sgf.bak2"]


def test_force_keeps_nothing(tmp_path, capsys):
    save_file(tmp_path / "a", "one")
    save_file(tmp_path / "a", "two", force=True)
    assert (contents(tmp_path), capsys.readouterr().err) == ({"a": "two"}, "")


@posix
def test_links_permissions_and_devices_stay_what_they_are(tmp_path):
    real, link, pipe = (tmp_path / name for name in ("real", "link", "pipe"))
    real.write_text("old")
    real.chmod(0o600)
    link.symlink_to(real)
    save_file(link, "new", force=True)
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )
    os.mkfifo(pipe)
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    check_destination(pipe)
    save_file(pipe, "through")
    assert (pipe.is_fifo(), os.read(reader, 99)) == (True, b"through")
    os.close(reader)


@pytest.mark.parametrize("name", ["missing/a.sgf", "."])
def test_a_bad_destination_is_named_before_any_work(tmp_path, name):
    with pytest.raises(OSError) as caught:
        check_destination(tmp_path / name)
    assert caught.value.filename == str(tmp_path / name)
    check_destination(tmp_path / "fine")
    assert contents(tmp_path) == {}


@posix
@pytest.mark.parametrize("function", [save_file, append_file])
def test_a_failed_write_leaves_the_file_as_it_was(tmp_path, function):
    path = tmp_path / "games"
    append_file(path, "one\n")
    append_file(path, "two\n")
    script = f"""
import pathlib, resource
from {function.__module__} import {function.__name__} as write
resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
write(pathlib.Path({str(path)!r}), "x" * 1000)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert f"File too large: '{path}'" in result.stderr
    assert contents(tmp_path) == {"games": "one\ntwo\n"}
