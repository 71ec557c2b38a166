"""Searches the same positions with the interpreted, native and WebAssembly engines."""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from devtools import bench_search
from devtools.bench_search import SIGNATURE_DEPTH, SPEED_DEPTH
from gomoku.site.cache import Cache
from gomoku.site.kernels import package_sources
from gomoku.site.programs import run, say
from gomoku.site.runtime import run_in_pyodide
from gomoku.site.wasm import wasm_extensions

Result = dict[str, Any]

# The first run gives the signature and warms up; the best of the rest gives the speed.
_SCRIPT = """
import json, sys
sys.path.insert(0, {folder!r})
from gomoku.engine.build import is_compiled

assert is_compiled() is {compiled}, "the wrong engine was loaded"
exec({workload!r})
print(json.dumps([run(depth) for depth in {depths}]))
"""


def _script(folder: str, depths: tuple[int, ...], *, compiled: bool) -> str:
    # No build holds the workload, so it travels as text.
    workload = Path(bench_search.__file__).read_text(encoding="utf-8")
    return _SCRIPT.format(folder=folder, compiled=compiled, depths=depths, workload=workload)


class Builds:
    """Runs `bench_search.run` at each of some depths, in a fresh process of one build."""

    def __init__(self, source: Path, native: Path, cache: Cache) -> None:
        self._source = source
        self._native = native
        self._cache = cache

    def interpreted(self, *depths: int) -> list[Result]:
        return self._in_cpython(self._source, depths, compiled=False)

    def native(self, *depths: int) -> list[Result]:
        return self._in_cpython(self._native, depths, compiled=True)

    def wasm(self, *depths: int) -> list[Result]:
        sources = package_sources()
        files = sources | wasm_extensions(sources, self._cache)
        script = _script(".", depths, compiled=True)
        with tempfile.TemporaryDirectory() as scratch:
            return list(json.loads(run_in_pyodide(script, files, Path(scratch), self._cache)))

    def _in_cpython(self, folder: Path, depths: tuple[int, ...], *, compiled: bool) -> list[Result]:
        script = _script(str(folder), depths, compiled=compiled)
        return list(json.loads(run("run the bench", sys.executable, "-c", script)))


def bench(builds: Builds, *, as_json: bool) -> int:
    """Print each build's signature and speed. Fails when the builds search different trees."""
    say("Searching with the three builds")
    depths = (SIGNATURE_DEPTH, *[SPEED_DEPTH] * 5)
    runs = {
        "interpreted": builds.interpreted(SIGNATURE_DEPTH, SIGNATURE_DEPTH),
        "native": builds.native(*depths),
        "wasm": builds.wasm(*depths),
    }
    speeds = {name: max(r["nodes"] / r["seconds"] for r in rs[1:]) for name, rs in runs.items()}
    results = {
        name: {"signature": runs[name][0]["signature"], "nodes_per_second": round(speed)}
        for name, speed in speeds.items()
    }
    for name, result in results.items():
        say(f"{name:12} signature {result['signature']}  {speeds[name]:12,.0f} nodes a second")
    say(
        f"Signatures are at depth {SIGNATURE_DEPTH}, compiled speeds at {SPEED_DEPTH}. "
        f"WebAssembly runs at {speeds['wasm'] / speeds['native']:.2f} of native "
        f"and {speeds['wasm'] / speeds['interpreted']:.0f} times interpreted."
    )
    agree = (
        len({result["signature"] for result in results.values()}) == 1
        and runs["native"][-1]["signature"] == runs["wasm"][-1]["signature"]
    )
    if not agree:
        say("error: the builds do not search the same tree")
    if as_json:
        say(json.dumps(results))
    return 0 if agree else 1
