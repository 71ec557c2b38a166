"""The page on a phone, by keyboard, in each language, and when it cannot start."""

import re

import pytest
from playwright.sync_api import expect

from browser.looking import serious_violations
from browser.play_page import PlayPage

PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}


def test_a_slow_phone_plays_by_two_taps_and_shows_the_whole_board(new_page, site):
    page = new_page(**PHONE, device_scale_factor=2)
    play = PlayPage(page, site)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    play.tap("o1")
    play.tap("a15")
    expect(play.remark).to_contain_text("Tap a15 again")
    assert play.moves == []
    play.tap("a15")
    play.expect_engine("ready")
    assert (play.moves[0], len(play.moves)) == ("a15", 2)
    assert page.evaluate("document.getElementById('board').width") == 640

    page.tap("#look-again")
    assert 0 < len(set(play.written())) <= 5
    for width, height in [(320, 568), (568, 320), (844, 390), (768, 1024), (1024, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("scrollTo(0, 0)")
        expect(page.locator("#board")).to_be_in_viewport(ratio=0.999)
        expect(page.locator("#rule")).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth") == width


def test_the_board_takes_a_click_in_its_middle_while_the_engine_loads(page, site):
    play = PlayPage(page, site, engine=False)
    page.click("#board")
    assert page.evaluate("location.hash") == "#moves=h8&size=15&rule=freestyle"
    assert play.stones() == {(7, 7): "black"}
    play.expect_engine("loading")
    expect(page.locator("#engine-status progress")).to_be_visible()


def test_a_whole_game_by_keyboard_is_spoken_and_every_view_passes_axe(new_page, site):
    page = new_page(reduced_motion="reduce")
    play = PlayPage(page, site)
    play.new_game("humans")
    page.focus("#board")
    for _ in range(4):
        for key in ("Enter", "ArrowUp", "Space", "ArrowDown", "ArrowRight"):
            page.keyboard.press(key)
    expect(page.locator("#view-play .board [aria-live]")).to_have_text("l8, empty")
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text(re.compile("Black l8.*Black wins"))

    for scheme, sheets in (("light", ["new-game", "games"]), ("dark", ["settings"])):
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("html")).to_have_attribute("data-theme", scheme)
        for view in ("analyse", "learn", "play"):
            page.click(f"#tab-{view}")
            expect(page.locator(f"#view-{view}")).to_be_visible()
            assert play.link.get("view", "play") == view
            assert serious_violations(page) == []
        for sheet in sheets:
            page.click(f"#{sheet}")
            expect(page.locator("dialog[open]")).to_be_visible()
            assert serious_violations(page) == []
            page.keyboard.press("Escape")


@pytest.mark.parametrize(
    ("locale", "language", "status"),
    [
        ("zh-CN", "zh-Hans", "轮到你了"),
        ("zh-HK", "zh-Hant", "輪到你了"),
        ("ja-JP", "ja", "あなたの番です"),
        ("ko", "ko", "내 차례"),
        ("ru-BY", "ru", "Ваш ход"),
        ("vi-VN", "vi", "Lượt của bạn"),
        ("fr", "en", "Your move"),
    ],
)
def test_the_language_comes_from_the_browser(new_page, site, locale, language, status):
    play = PlayPage(new_page(locale=locale), site, engine=False)
    expect(play.page.locator("html")).to_have_attribute("lang", language)
    expect(play.status).to_have_text(status)


def test_a_chosen_language_applies_at_once_and_is_remembered(page, site):
    play = PlayPage(page, site, engine=False)
    page.click("#settings")
    page.select_option("#language", "zh-Hant")
    expect(page.locator("#undo")).to_have_text("悔棋")
    page.reload()
    expect(play.status).to_have_text("輪到你了")


@pytest.mark.parametrize(
    ("removed", "cause"), [("window.WebAssembly", "WebAssembly"), ("Object.hasOwn", "JavaScript")]
)
def test_an_old_browser_is_told_what_it_lacks(new_page, site, removed, cause):
    page = new_page(locale="zh-CN")
    page.add_init_script(f"delete {removed}")
    page.goto(site)
    expect(page.get_by_role("alert")).to_contain_text(re.compile(f"浏览器版本过旧.*{cause}"))
    expect(page.locator("body")).to_have_attribute("data-engine", "failed")


def test_opening_the_file_says_how_to_serve_it(new_page, site_folder):
    page = new_page(allow_errors=True)
    page.goto((site_folder / "index.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("file://")


def test_a_missing_script_is_reported(new_page, site):
    page = new_page(allow_errors=True)
    page.route("**/main.js", lambda route: route.fulfill(status=404))
    page.goto(site)
    expect(page.get_by_role("alert")).to_contain_text("missing or damaged")


def test_the_policy_refuses_inline_scripts(new_page, site):
    page = PlayPage(new_page(allow_errors=True), site, engine=False).page
    ran = page.evaluate(
        """() => {
          const script = document.createElement("script");
          script.textContent = "window.ran = true";
          document.head.append(script);
          return window.ran === true;
        }"""
    )
    assert not ran
