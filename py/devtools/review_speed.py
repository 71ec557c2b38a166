"""`python build.py review`: how much faster the page reviews a game with its spare workers."""

from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import sync_playwright

from devtools.chromium import launch
from gomoku.game.points import split_names
from gomoku.site.programs import say
from gomoku.site.serve import SiteServer

# From self-play. The first is lost early, which leaves a second worker the least to do.
_GAMES = (
    "h7g7f9g6d2f7e9g8g9h9e6f6e5e8d9c9f8i10j11i9h10i11e7d6"
    "i8j10h8k9l8j6e3e4g5h5i4j9l9f4i6l7i5i7h11j8j7l10m11h6",
    "b5c4a2b7c5c7d4e5d6e7d7d8e8c6e3f2e9f7d5d3h6e10c9f9h7f10f11"
    "d10a7b6g10d11b13d12d9c12g8e12b9a9b12b10c10e13c11e11e14g9h8c13",
    "b1a3a2b4a4b5e7e6f5f7d5g5d6d4e4d3f3c6b6c3c7e3b3f2e2h6f4e5f6h5h7"
    "i5d8e9f8g9g8e8d9d7f9i6i4j4g2h1k3j6h4g4e10d11c9b10g6i8j5i7i9h8f10k5",
)
_NODES = 40_000  # about what a position gets in the page's 0.2 s

_REVIEW_THRICE = """async ([folder, text, nodes]) => {
  const { Reviewer } = await import(`./${folder}/analyse/reviewer.js`);
  const { EngineClient } = await import(`./${folder}/engine/client.js`);
  const engine = new EngineClient({ snapshot: true });
  const [record] = (await engine.request("files.read", { text })).records;
  await engine.request("play.search", { position: {}, limits: { nodes } });
  const reviewer = new Reviewer({ engine, embedded: false });
  const cores = navigator.hardwareConcurrency;
  const runs = [];
  for (const value of [1, cores, cores]) {
    Object.defineProperty(navigator, "hardwareConcurrency", { value, configurable: true });
    const work = { record, readings: {}, limits: { nodes } };
    const started = performance.now();
    const review = await reviewer.run(work, new AbortController().signal);
    const seconds = (performance.now() - started) / 1000;
    runs.push({ review, seconds, workers: 1 + reviewer.helpers.length });
  }
  return runs;
}"""


def measure_review(site: Path, runs: int) -> int:
    (static,) = site.glob("static-*")
    same = True
    with (
        SiteServer(site).running() as url,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        say(f"Chromium {browser.version}, median of {runs} runs at {_NODES:,} nodes a position")
        for game in _GAMES:
            rounds = []
            for _ in range(max(runs, 1)):
                with browser.new_page() as page:
                    page.goto(f"{url}engine.js")  # any file: the page would start its own engine
                    rounds.append(page.evaluate(_REVIEW_THRICE, [static.name, game, _NODES]))
            say(f"A game of {len(split_names(game))} moves")
            _tell_speeds(rounds)
            same &= all(run["review"] == rounds[0][0]["review"] for each in rounds for run in each)
    say("The verdicts are the same" if same else "The verdicts differ")
    return 0 if same else 1


def _tell_speeds(rounds: list[list[dict[str, Any]]]) -> None:
    columns = list(zip(*rounds, strict=True))
    alone = median(run["seconds"] for run in columns[0])
    for name, column in zip(("alone", "helpers starting", "helpers ready"), columns, strict=True):
        seconds, workers = median(run["seconds"] for run in column), column[0]["workers"]
        say(f"  {name:17} workers {workers}, {seconds:5.1f} s, {alone / seconds:.2f} times as fast")
