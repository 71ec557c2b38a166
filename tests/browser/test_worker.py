"""The worker and its client, with no page around them."""

import ast
import re
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from devtools.soak import MOST_MEGABYTES
from devtools.startup import files_until_ready, gzipped_megabytes
from devtools.visitor import watch_worker, worker_megabytes
from gomoku.site.engine_wheel import for_the_page
from gomoku.site.kernels import package_sources
from gomoku.site.runtime import UNUSED_STDLIB

DOCS = Path(__file__).parents[2] / "docs"
HELPERS = """async () => {
  window.client = new (await import("./engine.js")).EngineClient();
  window.states = [];
  client.addEventListener("state", () => states.push(client.state));
  // Starts a search with no limit, and waits until it is under way.
  window.think = (options = {}, algorithm = "alphabeta") => new Promise((resolve) => {
    const params = { position: { moves: "h8i9" }, algorithm };
    const onProgress = () => { window.reports++; resolve(); };
    window.reports = 0;
    window.reply = client.request("play.search", params, { onProgress, ...options });
  });
  window.judge = (moves) => client.request("play.position", { position: { moves } });
}"""


def open_document(page, site, body="<!doctype html><title>Host</title>"):
    page.route("**/host.html", lambda route: route.fulfill(body=body, content_type="text/html"))
    page.goto(f"{site}host.html")


def with_client(page, site):
    watch_worker(page)
    open_document(page, site)
    page.evaluate(HELPERS)
    return page


@pytest.fixture(scope="module")
def host(new_module_page, site):
    return with_client(new_module_page(), site)


def test_a_request_made_while_loading_is_answered_by_the_compiled_engine(host):
    assert host.evaluate("judge('h8i9')")["moves"] == ["h8", "i9"]
    assert host.evaluate("client.compiled") is True


def test_an_illegal_position_rejects_with_its_code(host):
    error = host.evaluate("judge('h8h8').catch(({code, details}) => ({code, details}))")
    assert error == {"code": "occupied", "details": {"move": "h8", "number": 2}}


def test_a_search_lets_other_requests_through_and_answers_when_stopped(host):
    host.evaluate("think()")
    assert host.evaluate("judge('h8')")["to_move"] == "white"
    report = host.evaluate("reply.stop(), reply")
    assert report["move"] not in ("h8", "i9")
    assert report["nodes"] > 0


def test_nothing_arrives_after_a_request_is_cancelled(host):
    name, late = host.evaluate("""async () => {
      const control = new AbortController();
      await think({ signal: control.signal });
      // Hold the page up, so that reports are already on their way.
      for (const until = performance.now() + 400; performance.now() < until;);
      const before = reports;
      control.abort();
      const name = await reply.catch((error) => error.name);
      await judge("h8");
      return [name, reports - before];
    }""")
    assert (name, late) == ("AbortError", 0)


def test_memory_stays_in_bounds_with_both_searchers_and_numpy(host):
    for algorithm in ("alphabeta", "mcts", "classic-uct", "alphabeta", "mcts"):
        host.evaluate("algorithm => think({}, algorithm)", algorithm)
        assert host.evaluate("reply.stop(), reply")["nodes"] > 0
    assert 32 < worker_megabytes(host) < MOST_MEGABYTES


@pytest.mark.parametrize("fault", ["close()", "setTimeout(() => { for (;;); })"])
def test_a_killed_or_hung_worker_is_replaced_and_the_search_is_answered(new_page, site, fault):
    page = new_page()
    page.clock.install()
    with_client(page, site).evaluate("think()")
    page.workers[0].evaluate(f"() => {{ {fault} }}")
    while page.evaluate("watched.workers") == 1:
        page.clock.run_for(1000)
        assert page.evaluate("performance.now()") < 600_000
    assert page.evaluate("reply.stop(), reply")["side"] == "black"
    assert page.evaluate("states.slice(-3)") == ["ready", "loading", "ready"]


def test_the_example_page_in_the_docs_gets_a_move(page, site):
    example = (DOCS / "examples" / "engine.html").read_text(encoding="utf-8")
    script = example[example.index("<script") : example.index("</html>")]
    assert " ".join(script.split()) in " ".join(
        (DOCS / "programmers" / "worker.md").read_text("utf-8").split()
    )
    open_document(page, site, example)
    expect(page.locator("output")).to_have_text(re.compile(r"[a-o]\d+ \(White wins \d+%\)"))


def test_the_first_move_needs_at_most_seven_megabytes(page, site, site_folder):
    files = files_until_ready(page, site, site_folder)
    assert [path for path in files if path.endswith("wasm32.whl") and "/gomoku-" in path]
    assert [path for path in files if "numpy" in path or "chardet" in path] == []
    assert [Path(path).name for path in files if ".weights" in path] == ["freestyle.weights"]
    others = [content for path, content in files.items() if ".weights" not in path]
    largest = max((path.read_bytes() for path in site_folder.glob("runtime/*/*.weights")), key=len)
    assert 5 < gzipped_megabytes(files.values()) < 7.0
    assert gzipped_megabytes([*others, largest]) < 7.5  # for a visitor who plays Renju


def test_the_trimmed_standard_library_has_all_that_the_engine_imports():
    imported = set()
    for name, source in for_the_page(package_sources()).items():
        for node in ast.walk(ast.parse(source)) if name.endswith(".py") else ():
            if isinstance(node, ast.Import | ast.ImportFrom):
                modules = [getattr(node, "module", alias.name) for alias in node.names]
                imported |= {module.partition(".")[0] for module in modules}
    # The page has no lz4, which one reader explains, and the browser does Pillow's work.
    assert imported - sys.stdlib_module_names == {"gomoku", "numpy", "chardet", "lz4", "PIL"}
    assert {"json", "numpy"} <= imported
    assert imported & set(UNUSED_STDLIB.split()) == set()


def test_the_site_carries_its_licences(site_folder):
    for name, words in {
        "gomoku": "MIT License",
        "pyodide": "Mozilla Public License",
        "micropip": "Mozilla Public License",
        "python": "Python Software Foundation",
        "numpy": "NumPy Developers",
        "chardet": "Permission to use",
    }.items():
        assert words in (site_folder / "licences" / f"{name}.txt").read_text(encoding="utf-8")
