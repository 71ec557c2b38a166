import pickle
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import gomoku

ROOT = Path(__file__).parent.parent


def test_make_a_game_ask_for_a_move_and_solve():
    game = gomoku.Game("h8a1i8a3j8a5k8g8", rule="standard")
    assert gomoku.solve(game, "vcf").status == "win"
    assert gomoku.analyse(game, nodes=20, only="o1o2").move in [(14, 14), (14, 13)]
    game.play(gomoku.best_move(game, nodes=50))
    assert game.winner == "black"


def test_the_manual_names_everything():
    manual = (ROOT / "docs" / "programmers" / "api.md").read_text(encoding="utf-8")
    assert [name for name in gomoku.__all__ if f"`{name}" not in manual] == []


def test_importing_loads_neither_the_engine_nor_numpy():
    code = "import gomoku, sys; gomoku.Game('h8'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "gomoku.game.game" in modules
    assert not {"numpy", "gomoku.engine", "gomoku.api"} & set(modules)


def test_every_public_name_exists():
    assert all(callable(getattr(gomoku, name)) for name in gomoku.__all__)
    assert not hasattr(gomoku, "search_limits")


def test_the_changelog_opens_with_this_version():
    changelog = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    assert re.findall(r"^## (\S+)", changelog, re.MULTILINE)[0] == gomoku.__version__


@pytest.mark.parametrize(
    "name", ["analyse", "best_move", "solve", "find_defences", "review", "even_moves"]
)
@pytest.mark.parametrize(
    ("game", "options"),
    [("h8", {}), (gomoku.Game(), {"time": -1}), (gomoku.Game(), {"nodes": 1.5})],
)
def test_bad_arguments_raise_our_error(name, game, options):
    with pytest.raises(gomoku.MalformedError):
        getattr(gomoku, name)(game, **options)


def test_a_report_draws_its_candidates_on_the_position_that_was_searched():
    game = gomoku.Game("h8a1i8a2j8a3k8g8")
    report = gomoku.analyse(game, nodes=50)
    game.play(report.move)
    picture = ElementTree.fromstring(pickle.loads(pickle.dumps(report))._repr_svg_())
    texts = {text.text: text.get("x") for text in picture.iter("{http://www.w3.org/2000/svg}text")}
    assert texts["W1"] == texts["l"]
    assert "Freestyle. Black to move." in texts


def test_study():
    game = gomoku.Game("h8i9")
    assert gomoku.analyse(game, nodes=20, only="a1b1", exclude="a1").move == (1, 14)
    assert gomoku.transform(game, turns=1, right=1) == gomoku.Game("i8j7")
    assert [even.moves for even in gomoku.even_moves(game, nodes=20, only="a1")] == [((0, 14),)]
    trees = gomoku.read_records("h8 g9 (indirect)").trees
    assert [note.comment for note in gomoku.find_notes(trees, game)] == ["indirect"]


def test_records_are_read_written_and_reviewed(tmp_path):
    game = gomoku.Game("e5", size=5, black="a1a2a3a4", white="b1b2b3")
    path = tmp_path / "g1.sgf"
    path.write_text(gomoku.write_record([game, gomoku.Game()]), encoding="utf-8")
    records = gomoku.read_records(path)
    assert records.games == [game, gomoku.Game()]
    (move,) = gomoku.review(records.trees[0], nodes=50, annotate=True).moves
    assert (move.verdict, move.better) == ("missed_win", ((0, 0),))
    assert "BM[2]" in gomoku.write_record(records.trees[0])
    with pytest.raises(gomoku.MalformedError, match="a file's name"):
        gomoku.read_records(str(path))
