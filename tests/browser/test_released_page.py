"""What the page of release 1.0 stored, and the links that it wrote, open whole.

data/released/browser.json is that page's localStorage and addresses after a visit to every view.
"""

import json
import re
from pathlib import Path
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from browser.looking import stored
from devtools.visitor import wait_for

DATA = Path(__file__).parents[1] / "data" / "released"
STORAGE, LINKS = json.loads((DATA / "browser.json").read_bytes()).values()


@pytest.fixture(scope="module")
def page(new_module_page, site):
    page = new_module_page()
    page.goto(f"{site}engine.js")
    page.evaluate("(old) => Object.assign(localStorage, old)", STORAGE)
    page.goto(site)
    page.wait_for_selector("body[data-engine=ready]")
    yield page
    kept = page.evaluate("({ ...localStorage })")
    assert STORAGE.items() <= kept.items()
    assert [key for key in stored(page) if "damaged" in key] == []


def follow(page, link):
    page.evaluate("(link) => { location.hash = link; }", link)


def test_the_settings_and_the_games(page):
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    wait_for(page, "location.hash.includes('moves=h8i9j7g7f6&')")
    page.click("#more")
    page.click("#redo")
    wait_for(page, "location.hash.includes('moves=h8i9j7g7f6e5&')")
    page.click("#games")
    results = page.locator(".saved-game b")
    expect(results).to_contain_text(["Unfinished", "Black wins", "computer wins"])
    page.keyboard.press("Escape")


def test_an_analysis_with_its_variation_comment_and_review(page):
    follow(page, LINKS["analysis"])
    expect(page.locator("#analyse-status")).to_contain_text("h9")
    expect(page.locator("#analyse-moves")).to_contain_text("g9")
    page.click("#go-previous")
    expect(page.locator("#analyse-comment")).to_have_value("活三 <b> keep me")
    page.click("#mode-review")
    expect(page.locator("#where-lost")).to_be_visible()


def test_the_solved_puzzle(page):
    follow(page, LINKS["puzzle"])
    expect(page.locator("#puzzle-count")).to_contain_text("1 solved")
    assert "puzzle=0f95ee558f" in page.evaluate("location.hash")


def test_the_lesson_s_code(page):
    follow(page, LINKS["lesson"])
    code = json.loads(STORAGE["gomoku:learn-score"])["data"]
    expect(page.locator("#learn-code .cm-line")).to_have_text(code.split("\n"))


@pytest.mark.parametrize("name", ["resigned", "won", "swap2"])
def test_a_link_to_a_game(page, name):
    follow(page, LINKS[name])
    expect(page.locator("#board")).to_be_visible()
    wanted = dict(parse_qsl(LINKS[name][1:]))
    expect(page.locator("#board")).to_have_accessible_name(
        re.compile(f"{wanted['size']} by {wanted['size']}")
    )
    page.wait_for_selector("body[data-engine=ready]")
    assert wanted.items() <= dict(parse_qsl(page.evaluate("location.hash.slice(1)"))).items()
