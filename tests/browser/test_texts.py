"""A language is fetched only when it is chosen."""

import re

from playwright.sync_api import expect


def test_a_language_is_fetched_only_when_chosen(new_page, site):
    page = new_page(locale="zh-TW")
    fetched = set()
    page.on("request", lambda sent: fetched.update(re.findall(r"/i18n/([\w-]+)/", sent.url)))
    page.route("**/engine/worker.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto(site)
    expect(page.locator("h1")).to_have_text("五子棋")
    page.click("#settings")
    assert fetched == {"zh-Hant"}
    page.select_option("#language", "en")
    expect(page.locator("#tab-play")).to_have_text("Play")
    assert fetched == {"zh-Hant", "en"}
