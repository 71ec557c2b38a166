"""Uses the page as a visitor would, through the parts of it that are stable."""

from typing import Any
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import Page

from gomoku.game.points import split_names, to_point

# Notes when the page's workers start and first answer, and the memory that they last reported.
_WATCH = """
window.watched = { workers: 0, memory: 0, at: {} };
window.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    watched.workers++;
    watched.ping = () => this.postMessage({ type: "ping" });
    this.addEventListener("message", ({ data: { type, data } }) => {
      watched.at[data?.actions && type === "result" ? "move" : type] ??= performance.now();
      if (type === "pong") watched.memory = data.memory;
      if (type === "ready") watched.compiled = data.compiled;
    });
  }
};
"""
# The page then hires no spare workers.
ONE_CORE = "Object.defineProperty(navigator, 'hardwareConcurrency', { value: 1 })"


def watch_worker(page: Page) -> None:
    """Call before the page is opened. It then has `window.watched`."""
    page.add_init_script(_WATCH)


def worker_megabytes(page: Page) -> float:
    page.evaluate("watched.memory = 0, watched.ping()")
    return float(wait_for(page, "watched.memory")) / 2**20


def wait_for(page: Page, expression: str) -> Any:
    """Wait until a JavaScript expression is true, and return its value."""
    return page.wait_for_function(f"() => {expression}", polling=50).json_value()


def moves_played(page: Page) -> list[str]:
    link = parse_qs(urlsplit(page.evaluate("location.href")).fragment)
    return split_names(link.get("moves", [""])[0])


def click_point(page: Page, name: str, size: int = 15) -> None:
    board = page.locator("#board")
    cell = board.evaluate("board => board.clientWidth") / (size + 1)
    x, y = to_point(name, size)
    board.click(position={"x": (x + 1) * cell, "y": (y + 1) * cell})


def play_and_await_reply(page: Page, name: str) -> None:
    """Returns once the computer has answered, or the game has ended."""
    wanted = len(moves_played(page)) + 2
    click_point(page, name)
    stones = "new URLSearchParams(location.hash.slice(1)).get('moves')?.match(/[a-z]/g)?.length"
    done = f"{stones} >= {wanted} || document.getElementById('ending')"
    wait_for(page, f"({done}) && document.body.dataset.engine === 'ready'")
