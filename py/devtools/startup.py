"""`python build.py startup`: what a visitor waits for, beside a bare stock Pyodide."""

import gzip
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from devtools.chromium import launch
from devtools.visitor import play_and_await_reply, wait_for, watch_worker
from gomoku.site.cache import Cache
from gomoku.site.downloads import stock_pyodide
from gomoku.site.files import read_folder, write_folder
from gomoku.site.programs import say
from gomoku.site.serve import SiteServer

_STOCK_PAGE = {
    "index.html": b'<!doctype html><script>new Worker("worker.js", {type: "module"})</script>',
    "worker.js": b'import {loadPyodide} from "./pyodide.mjs";'
    b'await loadPyodide(); postMessage({type: "ready"});',
}

_TIME_STOPS = """async (algorithm) => {
  const { EngineClient } = await import("./engine.js");
  const client = (window.client ??= new EngineClient());
  const waits = [];
  for (let seed = 0; seed < 10; seed++) {
    let onProgress;
    const running = new Promise((resolve) => { onProgress = resolve; });
    const params = { position: { moves: "h8i9" }, algorithm, seed, lines: 5 };
    const reply = client.request("play.search", params, { onProgress });
    await running;
    await new Promise((resolve) => setTimeout(resolve, 200 + 7 * seed));
    const asked = performance.now();
    reply.stop();
    await reply;
    waits.push(performance.now() - asked);
  }
  return waits;
}"""


def measure_startup(site: Path, cache: Cache, runs: int) -> int:
    times: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as stock, sync_playwright() as playwright:
        write_folder(Path(stock), stock_pyodide(cache) | _STOCK_PAGE)
        with (
            SiteServer(site).running() as url,
            SiteServer(Path(stock)).running() as stock_url,
            launch(playwright) as browser,
        ):
            say(f"Chromium {browser.version}, median of {runs} runs over the loopback interface")
            for _ in range(max(runs, 1)):
                for name, time in _visit_both(browser, url, stock_url).items():
                    times[name].append(time)
            for name, values in times.items():
                say(f"{name:32} {median(values):6.0f} ms")
            ratio = median(times["first visit, engine ready"]) / median(times["stock Pyodide"])
            say(f"The engine is ready in {ratio:.2f} times stock Pyodide's start-up")
            with browser.new_context(service_workers="block") as context:
                page = context.new_page()
                before = gzipped_megabytes(files_until_ready(page, url, site).values())
                whole = gzipped_megabytes(read_folder(site).values())
                say(f"Gzipped: {before:.2f} MB until ready, {whole:.2f} MB for the whole site")
                for algorithm in ("alphabeta", "mcts"):
                    waits = page.evaluate(_TIME_STOPS, algorithm)
                    say(f"Stop, {algorithm}: median {median(waits):.0f} ms, most {max(waits):.0f}")
    return 0


def files_until_ready(page: Page, url: str, site: Path) -> dict[str, bytes]:
    """Open the page, and return what it fetched before its engine was ready."""
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    page.goto(url)
    page.wait_for_selector("body[data-engine=ready]")
    paths = [address.removeprefix(url) for address in asked if address.startswith(url)]
    return {path: (site / (path or "index.html")).read_bytes() for path in paths}


def gzipped_megabytes(contents: Iterable[bytes]) -> float:
    return sum(len(gzip.compress(content, 6)) for content in contents) / 1e6


def _visit_both(browser: Browser, url: str, stock_url: str) -> dict[str, float]:
    with browser.new_context() as context:
        page = context.new_page()
        watch_worker(page)
        page.goto(stock_url)
        times = {"stock Pyodide": wait_for(page, "watched.at.ready")}
    with browser.new_context() as context:
        for visit, point in (("first visit", "h8"), ("cached visit", "d4")):
            with context.new_page() as page:
                watch_worker(page)
                page.goto(url)
                play_and_await_reply(page, point)
                times[f"{visit}, engine ready"] = page.evaluate("watched.at.ready")
                times[f"{visit}, first reply found"] = page.evaluate("watched.at.move")
                wait_for(page, "navigator.serviceWorker.controller !== null")
    return times
