import subprocess
import sys
import tomllib
from pathlib import Path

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
    manual = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    assert [name for name in gomoku.__all__ if f"`{name}" not in manual] == []


def test_importing_loads_neither_the_engine_nor_numpy():
    code = "import gomoku, sys; gomoku.Game('h8'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "gomoku.game.game" in modules
    assert not {"numpy", "gomoku.engine", "gomoku.api"} & set(modules)


def test_every_public_name_exists():
    assert all(callable(getattr(gomoku, name)) for name in gomoku.__all__)
    assert not hasattr(gomoku, "search_limits")


def test_the_version_is_the_packages():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert gomoku.__version__ == project["version"]


@pytest.mark.parametrize("name", ["analyse", "best_move", "solve", "find_defences"])
@pytest.mark.parametrize(
    ("game", "options"),
    [("h8", {}), (gomoku.Game(), {"time": -1}), (gomoku.Game(), {"nodes": 1.5})],
)
def test_bad_arguments_raise_our_error(name, game, options):
    with pytest.raises(gomoku.MalformedError):
        getattr(gomoku, name)(game, **options)
