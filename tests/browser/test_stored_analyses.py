"""Analyses in the browser's storage. The fixture was made by the first release."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.analyse_page import AnalysePage

RELEASED = json.loads(
    (Path(__file__).parents[1] / "data/released/analyses.json").read_text("utf-8")
)


@pytest.fixture(scope="module")
def tab(new_module_page, site):
    page = new_module_page()
    page.goto(f"{site}engine.js")
    page.evaluate("entries => Object.assign(localStorage, entries) && null", RELEASED["storage"])
    return AnalysePage(page, f"{site}#{RELEASED['link']}")


def test_version_1_opens_whole_and_every_game_of_a_file_keeps_its_review(tab):
    page = tab.page
    expect(tab.status).to_have_text("4. a1 Black to play")
    expect(tab.moves).to_have_text("Start1. h82. h93. i84. a1??4. j85. g75. j86. c17. k88. l89. g8")
    expect(page.locator("#analyse-engine")).not_to_be_checked()
    page.check("#analyse-engine")
    expect(page.locator(".analyse input[value=alphabeta]")).to_be_checked()
    page.uncheck("#analyse-engine")
    assert tab.save("sgf").decode() == RELEASED["sgf"]
    page.click("#mode-review")
    page.click("#where-lost")
    expect(tab.finding).to_contain_text("Black now wins in 9.")
    expect(tab.finding).to_contain_text("i7 is better.")

    page.select_option("#analyse-game", index=1)
    expect(tab.status).to_contain_text("e9")  # until then the button is the first game's
    page.click("#review-start")
    expect(page.locator("#review-summary")).to_be_visible()
    tab.reload()
    page.select_option("#analyse-game", index=0)
    expect(tab.moves).to_contain_text("4. a1??")
    page.select_option("#analyse-game", index=1)
    expect(tab.status).to_contain_text("e9")
    page.click("#mode-review")
    assert page.locator("#review-summary").is_visible()

    page.click("#analyse-open")
    page.locator("#kept li").nth(1).get_by_role("button").first.click()
    expect(page.locator("#analyse-comment")).to_have_value("set up")
    assert tab.drawn("stones") == ["h8", "i8", "a1", "g7"]


def test_an_empty_board_is_still_empty_after_a_reload(tab):
    tab.open("h8i9", "2. i9 Black to play")
    tab.page.click("#go-first")
    tab.page.click("#analyse-open")
    tab.page.click("#open-blank")
    expect(tab.moves).to_have_text("Start")
    tab.reload()
    expect(tab.moves).to_have_text("Start")
