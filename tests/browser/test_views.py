"""The frame around the views: tabs, history and the loading bar."""

import pytest
from playwright.sync_api import expect

from browser.play_page import PlayPage


def test_back_and_forward_step_through_the_views_and_leave_the_game_alone(page, site):
    play = PlayPage(page, site, engine=False)
    play.click("h8")
    before = page.evaluate("history.length"), play.stored()
    for view in ("learn", "play"):
        page.click(f"#tab-{view}")
        expect(page.locator(f"#view-{view}")).to_be_visible()
    for step, view in (("back", "learn"), ("back", "play"), ("forward", "learn"), ("back", "play")):
        page.evaluate(f"history.{step}()")
        expect(page.locator(f"#view-{view}")).to_be_visible()
    assert play.moves == ["h8"]
    assert page.evaluate("history.length") == before[0] + 2
    assert play.stored() == before[1]


def test_a_missing_text_file_is_named(new_page, site):
    page = new_page(allow_errors=True)
    page.route("**/i18n/en/game.js", lambda route: route.fulfill(status=404))
    page.goto(site)
    expect(page.get_by_role("alert")).to_contain_text("missing or damaged: game.js")


def test_a_language_that_cannot_be_fetched_leaves_the_page_as_it_is(new_page, site):
    play = PlayPage(new_page(allow_errors=True), site, engine=False)
    play.page.route("**/i18n/zh-Hans/play.js", lambda route: route.abort())
    play.page.click("#settings")
    play.page.select_option("#language", "zh-Hans")
    expect(play.notices).to_contain_text("could not be loaded")
    expect(play.page.locator("html")).to_have_attribute("lang", "en")


@pytest.mark.parametrize("locale", ["en", "zh-TW"])
def test_the_header_fits_every_width(new_page, site, locale):
    page = PlayPage(new_page(locale=locale), site, engine=False).page
    for width in (320, 360, 400, 520, 700):
        page.set_viewport_size({"width": width, "height": 600})
        for control in page.locator(".top button").all():
            expect(control).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize(("width", "height"), [(240, 240), (600, 400), (400, 600)])
def test_the_embedded_loading_bar_is_clear_of_the_grid(new_page, site, width, height):
    page = new_page(viewport={"width": width, "height": height})
    PlayPage(page, f"{site}#embed=1", engine=False)
    bar, board = (page.locator(part).bounding_box() for part in ("#engine-status", "#board"))
    assert 0 < bar["y"] + bar["height"] < board["y"] + board["height"] / 23
    assert (bar["x"], bar["width"]) == (board["x"], board["width"])
