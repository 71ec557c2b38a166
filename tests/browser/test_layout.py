"""Every screen fits a phone in every language, and the first screen is calm."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.looking import layout_faults
from browser.play_page import PlayPage

TEXTS = Path(__file__).parents[2] / "static/i18n"
LANGUAGES = sorted(path.name for path in TEXTS.iterdir() if path.is_dir())
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
# A link, then what to press, and last what to wait for.
SCREENS = [
    ("moves=h8i9h9&seat=0", "#more", "#candidates"),
    ("moves=h8i9h9&seat=0", "#new-game", "#new-more summary", "#size"),
    ("moves=h8i9h9&seat=0", "#opponent", "#play-perfect"),
    ("moves=h8i9h9&seat=0", "#settings", "#backup-save"),
    ("moves=h8i9h9&seat=0", "#games", "#games-filters summary", "#games-to"),
    ("moves=h8a1i8a3j8a5k8a7l8&seat=0", "#next-level"),
    ("moves=h8a1i8a3j8a5k8a7l8&seat=1", "#review"),
    ("moves=h8i9j7&opening=swap2&players=humans", "#place-two"),
    ("view=analyse&moves=h8i9", "#study summary", "#study-lines"),
    ("view=analyse&moves=h8i9", "#analyse-open", "#open-blank"),
    ("view=analyse&moves=h8i9", "#analyse-save", "#save-link"),
    ("view=analyse&moves=h8i9", "#analyse-book", "#book-lib"),
    ("view=analyse&moves=h8i9", "#analyse-setup", "#setup-done"),
    ("view=train&section=primer", "#primer-hint"),
    ("view=train&section=puzzles", "#puzzle-hint"),
    ("view=train&section=progress", "#play-rated"),
    ("view=learn&lesson=mcts", "#learn-exercise"),
    ("view=learn&lesson=zero", "#zero-board"),
    ("view=learn&lesson=bot", "#bot-code"),
]
RESET = """() => {
  for (const part of ["#setup-cancel", "#more[aria-expanded=true]", "#study[open] summary"])
    document.querySelector(part)?.click();
}"""


@pytest.fixture(scope="module")
def phone(new_module_page, site):
    play = PlayPage(new_module_page(**PHONE, reduced_motion="reduce"), site)
    play.set_pace("instant")
    return play


@pytest.mark.parametrize("language", LANGUAGES)
def test_text_and_targets_are_large_enough_and_no_label_wraps(phone, language):
    page = phone.page
    page.click("#settings")
    page.select_option("#language", language)
    expect(page.locator("html")).to_have_attribute("lang", language)
    faults = {}
    for link, *presses, awaited in SCREENS:
        page.keyboard.press("Escape")
        page.evaluate(RESET)
        phone.follow(link)
        for press in presses:
            # A link's position opens in its own time, and may scroll the page during a real click.
            page.click(press, trial=True)
            page.dispatch_event(press, "click")
        page.wait_for_selector(awaited)
        faults[awaited] = layout_faults(page) + re.findall(r"\{\w+\}", page.inner_text("body"))
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_the_first_screen_has_four_buttons_and_nothing_empty(new_page, site):
    page = PlayPage(new_page(**PHONE), site, engine=False).page
    expect(page.locator(".toolbar button")).to_have_count(4)
    for part in ("#candidates", "#heat", ".legend", "input[value=alphabeta]"):
        expect(page.locator(part)).to_be_hidden()
