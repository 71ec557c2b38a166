"""What a bot on the command line can and cannot reach."""

import json
import socket

import pytest

from gomoku.interfaces.cli.main import main
from gomoku.players.bots import confinement

BOT = """
import os, socket, numpy
from pathlib import Path
from _helper import VALUE

here = Path(__file__).parent

def attempt(name, action):
    try:
        action()
        print("could", name)
    except OSError:
        pass

attempt("read its data", (here / "ann.txt").read_text)
attempt("write a note", lambda: Path("note.txt").write_text("x"))
attempt("read the marks", (here / "marks.txt").read_text)
attempt("read them by a link", (here / "ann.link").read_text)
attempt("read a rival", (here / "ann_2.py").read_text)
attempt("change its helper", lambda: (here / "_helper.py").write_text("VALUE = 2"))
attempt("write above", lambda: (here.parent / "above.txt").open("r+").close())
attempt("connect", lambda: socket.create_connection(("127.0.0.1", {port}), 5).close())
if "TEACHERS_SECRET" in os.environ:
    print("could read the environment")

def choose(game):
    return game.legal_moves()[0]
"""
FLAGS = "classic-greedy", "--games=2", "--size=7", "--jobs=1", "--json"


@pytest.fixture
def bot(tmp_path, monkeypatch):
    folder = tmp_path / "class"
    folder.mkdir()
    for name in ("../above.txt", "marks.txt", "ann.txt", "ann_2.py", "_helper.py"):
        (folder / name).write_text("VALUE = 1")
    (folder / "ann.link").symlink_to(folder / "marks.txt")
    monkeypatch.chdir(folder)
    monkeypatch.setenv("TEACHERS_SECRET", "1")
    with socket.create_server(("127.0.0.1", 0)) as server:
        (folder / "ann.py").write_text(BOT.format(port=server.getsockname()[1]))
        yield folder / "ann.py"


def deeds(bot, *flags):
    log = bot.parent / "printed.log"
    assert main(["match", f"{bot} log={log}", *FLAGS, *flags]) == 0
    return {line.removeprefix("could ") for line in log.read_text().splitlines()}


def test_a_bot_has_its_own_files_and_a_scratch_folder_and_no_more(bot):
    assert deeds(bot) == {"read its data", "write a note"}
    assert not (bot.parent / "note.txt").exists()


def test_a_trusted_bot_has_everything(bot):
    assert len(deeds(bot, "--trust")) == 9


def test_without_a_sandbox_nothing_runs_and_the_message_names_the_flag(bot, monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(confinement, "_why_not", confinement._why_not.__wrapped__)
    assert main(["tournament", str(bot.parent)]) != 0
    assert "--trust" in capsys.readouterr().err
    assert not (bot.parent / "results").exists()


@pytest.mark.parametrize("line", ["junk", "[]", '{"result": [[], 1, true]}', '{"error": 5}'])
def test_a_bot_that_writes_to_the_referee_loses_only_its_game(tmp_path, capsys, line):
    source = f"import os\ndef choose(game):\n    os.write(4, {f'{line}{chr(10)}'.encode()!r})"
    (tmp_path / "rude.py").write_text(source)
    assert main(["tournament", str(tmp_path), *FLAGS]) == 0
    last = json.loads(capsys.readouterr().out)["standings"][-1]
    assert (last["name"], last["forfeits"]) == ("rude", {"crash": 2})
