"""Pictures on the command line and in the worker."""

import json
from base64 import b64encode

import pytest

from gomoku.game.errors import MalformedError
from gomoku.game.steps import finish
from gomoku.interfaces.cli.main import main
from gomoku.interfaces.worker.handlers import Job, run_request
from pictures.drawing import draw_board, window

BOARD = draw_board(9, [(4, 4), (5, 4)], [(4, 3)], marks=[((1, 1), 0.45, "#2080f0")])


def test_show_reads_a_picture_whatever_its_name(tmp_path, capsys):
    path = tmp_path / "pasted"
    BOARD.save(path, "PNG")
    assert main(["show", str(path), "--rule", "renju", "--json"]) == 0
    out, err = capsys.readouterr()
    shown = json.loads(out)
    assert shown["stones"] == {"black": [[4, 4], [5, 4]], "white": [[4, 3]]}
    assert (shown["size"], shown["rule"], shown["to_move"]) == (9, "renju", "white")
    assert "doubtful points with the picture: b8" in err
    assert main(["show", str(path), "--first", "black", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["to_move"] == "black"


def test_show_refuses_a_picture_with_no_board(tmp_path, capsys):
    window().save(tmp_path / "window.jpg")
    assert main(["show", str(tmp_path / "window.jpg")]) != 0
    out, err = capsys.readouterr()
    assert out == ""
    assert "no board was found" in err


def test_the_worker_reads_a_canvas_s_bytes():
    pixels = b64encode(BOARD.convert("RGBA").tobytes()).decode()
    params = {"width": BOARD.width, "height": BOARD.height, "base64": pixels}
    seen = finish(run_request("pictures.read", params, Job()))
    assert seen.pop("corners")[0] == pytest.approx([45, 45], abs=1)
    stones = {"black": ["e5", "f5"], "white": ["e6"]}
    assert seen == {"size": 9, **stones, "first": "white", "doubtful": ["b8"]}
    with pytest.raises(MalformedError, match="four bytes"):
        finish(run_request("pictures.read", {**params, "width": 7}, Job()))
