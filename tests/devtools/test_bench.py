import json
from pathlib import Path

import pytest

from devtools.bench import Builds, bench
from devtools.bench_search import SIGNATURE_DEPTH
from gomoku.site.cache import Cache

BUILD = Path(__file__).parents[2] / "build"
# Changes with any change to what is searched. Set it anew only when that is the intention.
SIGNATURE = 1104585522


@pytest.mark.compiled
def test_the_three_builds_search_the_same_tree():
    builds = Builds(BUILD.parent / "py", BUILD / "native", Cache(BUILD / "cache"))
    depths = (SIGNATURE_DEPTH, SIGNATURE_DEPTH + 3)
    interpreted, native, wasm = (
        [(result["signature"], result["nodes"]) for result in results]
        for results in (builds.interpreted(depths[0]), builds.native(*depths), builds.wasm(*depths))
    )
    assert native == wasm
    assert native[0][0] == SIGNATURE
    assert interpreted == native[:1] != native[1:]


class Canned:
    def __init__(self, wasm_signature):
        self.wasm = lambda *depths: self.native(*depths, signature=wasm_signature)

    def native(self, *depths, signature=7):
        return [{"signature": signature, "nodes": 600, "seconds": 2.0} for _ in depths]

    interpreted = native


@pytest.mark.parametrize(("signature", "status"), [(7, 0), (8, 1)])
def test_the_report_ends_in_json_and_fails_on_unequal_signatures(capsys, signature, status):
    assert bench(Canned(signature), as_json=True) == status
    results = json.loads(capsys.readouterr().out.splitlines()[-1])
    assert list(results) == ["interpreted", "native", "wasm"]
    assert results["wasm"] == {"signature": signature, "nodes_per_second": 300}
