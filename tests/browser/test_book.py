"""The book, the prover and pictures, in Analyse."""

import json
import re

import pytest
from playwright.sync_api import expect

from browser.analyse_page import AnalysePage
from browser.looking import close_notices
from browser.play_page import PlayPage
from devtools.visitor import wait_for
from gomoku.interfaces.cli.main import main


@pytest.fixture(scope="module")
def shared(new_module_page, site):
    page = new_module_page(viewport={"width": 1440, "height": 900})
    return AnalysePage(page, f"{site}#view=analyse")


@pytest.fixture
def tab(shared):
    close_notices(shared.page)
    return shared


def test_a_search_is_kept_through_a_reload_and_goes_to_the_command_line(tab, tmp_path, capsys):
    page = tab.page
    tab.open("h8i9j7", "3. j7 White to play")
    wait_for(page, "document.querySelector('#candidates')?.dataset.total > 60000")
    assert page.evaluate("document.documentElement.scrollHeight") == 900
    page.uncheck("#analyse-engine")
    page.click("#analyse-book")
    page.fill("#book-comment", "<b>mine</b>")
    with page.expect_download() as download:
        page.click("#book-book")
    assert main(["book", "show", str(download.value.path()), "h8i9j7", "--json"]) == 0
    best = json.loads(capsys.readouterr().out)["moves"][0]

    tab.reload()
    tab.open("j9i7h8", "3. h8 White to play")  # mirrored, and in another order
    expect(page.locator("#analyse-notes")).to_contain_text("<b>mine</b>")
    page.check("#analyse-engine")
    expect(page.locator(".live-search")).to_contain_text(re.compile("stored", re.IGNORECASE))
    rate = page.locator("#candidates tbody tr").first.get_attribute("data-rate")
    assert float(rate) == pytest.approx(best["win_rate"], abs=0.01)
    page.uncheck("#analyse-engine")


def test_a_proof_is_found_and_walked(tab):
    page = tab.page
    tab.open("#rule=renju&moves=h8h9j10a1", "4. a1 Black to play")
    page.click("#prove")
    expect(page.locator("#proof")).to_contain_text(re.compile("Black wins.*proved"))
    page.click("#proof-play")
    page.locator("#proof-defences button").first.click()
    expect(tab.status).to_contain_text("6. ")
    expect(page.locator("#proof-play")).to_be_visible()
    page.click("#proof-close")


def test_the_prover_stops_and_goes_on(tab):
    page = tab.page
    tab.open("#rule=renju&moves=h8h9h6", "3. h6 White to play")
    page.click("#prove")
    progress = page.locator("#proof-progress")
    expect(progress).to_contain_text(re.compile(r"\d\d"))
    page.click("#proof-stop")
    searched = int(re.search(r"\d+", progress.inner_text())[0])
    page.click("#proof-resume")
    assert int(re.search(r"\d+", progress.inner_text())[0]) >= searched
    page.click("#proof-close")


def test_a_picture_of_a_board_opens_in_set_up_and_one_of_none_is_refused(tab, new_page, site):
    play = PlayPage(new_page(), f"{site}#moves=h8i9c3m14&players=humans", engine=False)
    page = tab.page
    pictures = {"No board was found": play.page.locator("header"), "2 black": play.page}
    for words, shown in pictures.items():
        page.click("#analyse-open")
        file = {"name": "shot.png", "mimeType": "image/png", "buffer": shown.screenshot()}
        page.set_input_files("#open-file", file)
        expect(page.locator("main")).to_contain_text(words)
    page.click("#setup-done")
    expect(page).to_have_url(re.compile("black=(h8c3|c3h8)&white=(i9m14|m14i9)"))


def test_the_perfect_opponent_plays_from_its_proof(new_page, site):
    play = PlayPage(new_page(), site)
    play.page.click("#opponent")
    play.page.click("#play-perfect")
    expect(play.page).to_have_url(re.compile("moves=h8&"))
    play.click("h9")
    play.expect_engine("ready")
    expect(play.page.locator("#view-play .verdicts")).to_contain_text("Black wins in")
