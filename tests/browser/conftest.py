"""Fixtures for tests in a real Chromium, against the site that `python build.py` wrote."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

# The fixtures import gomoku themselves: pytest may read this file before `--engine` is applied.

ROOT = Path(__file__).parents[2]
TIMEOUT_MS = 120_000

expect.set_options(timeout=TIMEOUT_MS / 2)


@pytest.fixture(scope="session")
def site_folder():
    folder = Path(os.environ.get("GOMOKU_SITE") or ROOT / "dist").resolve()
    assert (folder / "index.html").exists(), f"no site in {folder}: run `python build.py` first"
    return folder


@pytest.fixture(scope="session")
def site(site_folder):
    """The site's address, which is a sub-path and ends in a slash."""
    from gomoku.site.serve import SiteServer

    with SiteServer(site_folder, prefix="/some/sub-path/").running() as url:
        yield url


@pytest.fixture(scope="session")
def static_url(site, site_folder):
    """Where static/ is served, for tests that import one of its modules."""
    (folder,) = site_folder.glob("static-*")
    return f"{site}{folder.name}/"


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    from devtools.chromium import launch

    # A test's page is gone before optimising its code or starting a GPU process could pay.
    flags = (
        "--js-flags=--wasm-tiering-budget=200000000",
        "--disable-gpu",
        "--disable-software-rasterizer",
    )
    with launch(playwright, *flags) as chromium:
        yield chromium


class Visitors:
    """Makes pages, each in a fresh profile, and collects what must never happen in one."""

    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self._problems = []

    def __call__(self, *, allow_errors=False, **options):
        """A blank page. The options are those of Playwright's `new_context`."""
        defaults = {"locale": "en-GB", "service_workers": "block"}
        context = self._browser.new_context(**defaults | options)
        context.set_default_timeout(TIMEOUT_MS)
        self._contexts.append(context)
        context.on("request", self._check_request)
        context.on("weberror", lambda event: self._problems.append(f"uncaught: {event.error}"))
        if not allow_errors:
            context.on("console", self._check_message)
        return context.new_page()

    def _check_request(self, request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:", "file:")):
            self._problems.append(f"request to another host: {request.url}")

    def _check_message(self, message):
        if message.type == "error" and not message.location["url"].endswith("/favicon.ico"):
            self._problems.append(f"console: {message.text} ({message.location['url']})")

    def close(self):
        for context in self._contexts:
            context.close()
        assert self._problems == []


def _visitors(browser):
    visitors = Visitors(browser)
    yield visitors
    visitors.close()


new_page = pytest.fixture(_visitors, name="new_page")
# Starting the engine takes seconds, so a module's tests may share a page.
new_module_page = pytest.fixture(_visitors, name="new_module_page", scope="module")


@pytest.fixture
def page(new_page):
    return new_page()
