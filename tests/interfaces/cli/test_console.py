"""Whatever the terminal does, no command ends in a traceback."""

import os
import subprocess
import sys

import pytest

from gomoku.interfaces.cli.commands import show
from gomoku.interfaces.cli.main import main


def shell(words, **environment):
    command = f'"{sys.executable}" -m gomoku {words}'
    return subprocess.run(command, shell=True, capture_output=True, env=os.environ | environment)


def test_a_name_that_the_console_cannot_show_is_spelled_out():
    result = shell('show "(;PB[花月 é])"', PYTHONIOENCODING="cp1252")
    assert (result.returncode, result.stderr) == (0, b"")
    assert rb"Black: \u82b1\u6708 " + "é".encode("cp1252") in result.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="needs a POSIX shell and /dev/full")
@pytest.mark.parametrize(
    ("words", "status", "lines"),
    [
        ("show h8 >&-", 0, 0),
        ("convert h8 >&-", 0, 0),
        ("show - <&-", 2, 1),
        ("show h8h8 2>&-", 2, 0),
        ("show h8 >/dev/full", 2, 1),
    ],
)
def test_closed_and_full_streams(words, status, lines):
    result = shell(words)
    assert (result.returncode, result.stderr.count(b"\n"), result.stdout) == (status, lines, b"")


@pytest.mark.parametrize("stage", ["add_arguments", "run"])
def test_ctrl_c_ends_a_command_quietly(monkeypatch, capsys, stage):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(show, stage, interrupt)
    assert (main(["show"]), *capsys.readouterr()) == (130, "", "")
