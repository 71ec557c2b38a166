"""Imports point one way, and the package is light until its engine is used."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

from gomoku.engine.build import is_compiled

PACKAGE = Path(__file__).parent.parent / "py" / "gomoku"
STATIC = PACKAGE.parents[1] / "static"
VIEWS = ("play", "analyse", "train", "learn")
LAYERS = [
    *("system", "game", "records", "pictures", "engine", "classic", "book", "proof", "players"),
    *("analysis", "teaching", "api", "__init__", "arena", "training", "site", "interfaces"),
    "__main__",
]


def imported_names(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "a relative import would hide its layer"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def imported_layers(source):
    for package, _, rest in (name.partition(".") for name in imported_names(source)):
        if package == "gomoku":
            layer = rest.partition(".")[0]
            yield layer if layer in LAYERS else "__init__"


def test_every_form_of_import_is_seen():
    source = """
import gomoku.training.train, numpy
from gomoku import api, Game
def later():
    from gomoku.engine.search import Limits
"""
    assert list(imported_layers(source)) == ["training", "api", "__init__", "engine"]


def test_no_module_imports_from_a_later_layer():
    # The starter bots are users' files, which the package reads and never imports.
    paths = sorted(path for path in PACKAGE.rglob("*.py") if path.parent.name != "starters")
    wrong = [
        f"{path.relative_to(PACKAGE)} imports {layer}"
        for path in paths
        for layer in imported_layers(path.read_text(encoding="utf-8"))
        if LAYERS.index(layer) > LAYERS.index(Path(path.relative_to(PACKAGE).parts[0]).stem)
    ]
    assert paths
    assert wrong == []


def test_no_modules_import_each_other_even_inside_a_function():
    paths = {
        ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(
            ".__init__"
        ): path
        for path in PACKAGE.rglob("*.py")
    }
    imports = {
        module: {
            name if name in paths else name.rpartition(".")[0]
            for name in imported_names(path.read_text(encoding="utf-8"))
        }
        for module, path in paths.items()
    }
    order = list(TopologicalSorter(imports).static_order())  # raises CycleError
    assert order.index("gomoku.game.diagram") < order.index("gomoku.game.game")


def test_there_is_one_process_pool():
    makers = [
        path.relative_to(PACKAGE).as_posix()
        for path in PACKAGE.rglob("*.py")
        if any(
            name.startswith("multiprocessing") or name.endswith("ProcessPoolExecutor")
            for name in imported_names(path.read_text(encoding="utf-8"))
            if not name.startswith("multiprocessing.connection")  # which starts no process
        )
    ]
    assert makers == ["system/processes.py"]


@pytest.mark.parametrize("module", ["gomoku", "gomoku.interfaces.worker.requests.play"])
def test_a_first_move_needs_no_numpy(module):
    script = f"import sys, {module}; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_the_command_line_starts_without_the_engine_the_readers_or_a_library():
    script = "import sys, gomoku.interfaces.cli.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    ours = {name.split(".")[1] for name in loaded if name.startswith("gomoku.")}
    assert ours == {"system", "game", "interfaces"}
    assert {"numpy", "tqdm", "chardet", "multiprocessing"}.isdisjoint(loaded)


def test_the_engine_under_test_is_the_one_asked_for(pytestconfig):
    assert is_compiled() is (pytestconfig.getoption("engine") == "compiled")


@pytest.mark.parametrize("view", VIEWS)
def test_a_view_s_styles_reach_no_other_view(view):
    """A style sheet stays loaded after its view is left."""

    def found(pattern, folder, suffix):
        texts = [
            path.read_text(encoding="utf-8") for path in (STATIC / "views" / folder).rglob(suffix)
        ]
        return set(" ".join(re.findall(pattern, "\n".join(texts), re.MULTILINE)).split())

    styled = found(r"^ *\.([\w-]+)(?: \{|,)$", view, "*.css")
    assert styled
    for other in set(VIEWS) - {view}:
        assert styled & found(r'class(?:=|es\()"([^"]+)"', other, "*.tsx") == set(), other


def test_the_page_s_imports_point_one_way():
    """The model draws nothing, and no view imports another."""
    barred = {"model": ("ui", "views", "shell"), "storage": ("model", "ui", "views", "shell")}
    paths = [*STATIC.rglob("*.ts"), *STATIC.rglob("*.tsx")]
    assert paths
    for path in paths:
        own = path.relative_to(STATIC).parts
        for name in re.findall(r'(?:from |import\()"(\.[^"]+)"', path.read_text(encoding="utf-8")):
            other = (path.parent / name).resolve().relative_to(STATIC.resolve()).parts
            assert other[0] not in barred.get(own[0], ()), path
            if own[0] == other[0] == "views" and len(own) > 2:
                assert other[1] == own[1] or len(other) == 2, path


def test_the_errors_of_a_game_and_of_loading_have_their_texts():
    def found(paths, pattern):
        return {each for path in paths for each in re.findall(pattern, path.read_text("utf-8"))}

    rules = [path for path in PACKAGE.glob("game/*.py") if path.stem != "tree"]
    sources = [*PACKAGE.glob("interfaces/worker/**/*.py"), *rules, *STATIC.glob("engine/*.ts")]
    codes = found(sources, r'(?:Error\(\s*|code: )"([a-z_]+)",')
    assert {"occupied", "file_damaged"} <= codes
    assert codes - found(STATIC.glob("i18n/en/*.ts"), r'"error\.(\w+)"') == set()
