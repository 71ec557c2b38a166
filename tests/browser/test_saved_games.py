"""Nothing is lost. None of this waits for the engine, so the worker is left idle."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.play_page import PlayPage

VERSION_1 = json.loads((Path(__file__).parents[1] / "data/storage-v1.json").read_text())


@pytest.fixture
def play(page, site):
    return PlayPage(page, site, engine=False)


def another_tab(play, url):
    return PlayPage(play.page.context.new_page(), url, engine=False)


def stored(play):
    return play.page.evaluate("({ ...localStorage })")


def reopen_with(play, site, entries):
    play.page.evaluate("(entries) => Object.assign(localStorage, entries)", entries)
    return another_tab(play, site)


def test_the_bare_address_resumes_and_a_link_destroys_nothing(play, site):
    play.new_game("humans", size=9)
    play.click("e5", "d4")
    linked = another_tab(play, f"{site}#moves=h8i9")
    assert linked.moves == ["h8", "i9"]
    assert another_tab(play, site).link == {"moves": "e5d4", "size": "9", "rule": "freestyle"}

    linked.click("a1")
    linked.page.click("#games")
    linked.page.locator(".saved-game", has_text="2 moves").click()
    linked.click("c3", "b2")
    assert linked.moves == ["e5", "d4", "c3", "b2"]


def test_two_tabs_keep_both_continuations(play, site):
    play.new_game("humans")
    play.click("h8")
    second = another_tab(play, site)
    second.click("a1")
    play.click("o15")
    second.click("a2")
    games = [json.loads(raw)["data"] for key, raw in stored(play).items() if ":game:" in key]
    assert sorted(game["actions"] for game in games) == [["h8", "a1", "a2"], ["h8", "o15"]]


def test_data_of_version_1_opens(play, site):
    play = reopen_with(play, site, {key: json.dumps(entry) for key, entry in VERSION_1.items()})
    page = play.page
    assert play.link == {"moves": "g7g8h9", "size": "13", "rule": "standard"}
    expect(play.status).to_have_text("Your move")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.click("#redo")
    assert play.written() == ["1", "2", "3", "4", "5"]
    page.click("#games")
    expect(page.locator(".saved-game b")).to_have_text(["Unfinished", "The computer wins"])
    page.get_by_label("Delete this game").last.click()
    assert "gomoku:game:a" not in stored(play)
    page.get_by_text("Restore").click()
    assert json.loads(stored(play)["gomoku:game:a"]) == VERSION_1["gomoku:game:a"]
    page.keyboard.press("Escape")
    page.click("#new-game")
    expect(page.locator("input[value=level-6]")).to_be_checked()


def test_damaged_and_newer_entries_are_kept_and_cost_no_other_game(play, site):
    newer = '{"version": 99, "data": 1}'
    entries = {
        "gomoku:game:b": json.dumps(VERSION_1["gomoku:game:b"]),
        "gomoku:game:cut": '{"version": 1, "da',
        "gomoku:game:odd": '{"version": 1, "data": {"id": "odd"}}',
        "gomoku:setup": "null",
        "gomoku:preferences": newer,
    }
    play = reopen_with(play, site, entries)
    expect(play.notices).to_contain_text("damaged")
    expect(play.notices).to_contain_text("newer version")
    play.click("a1")
    play.switch("numbers", True)
    assert play.moves == ["g7", "g8", "h9", "a1"]
    assert stored(play)["gomoku-damaged:game:cut"] == entries["gomoku:game:cut"]
    assert stored(play)["gomoku:preferences"] == newer


FILL = """for (let size = 1 << 23; size; size >>= 1) {
  try { localStorage[`filler-${size}`] = "x".repeat(size); } catch {}
}"""
BLOCK = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
})"""


@pytest.mark.parametrize(("script", "notice"), [(FILL, "is full"), (BLOCK, "blocks storage")])
def test_play_goes_on_without_storage(page, site, script, notice):
    page.add_init_script(script)
    play = PlayPage(page, site, engine=False)
    play.new_game("humans")
    play.click("h8", "i9")
    expect(play.notices).to_contain_text(notice)
    assert play.moves == ["h8", "i9"]


def test_an_embedded_board_stands_alone_and_leaves_storage_be(play, site):
    play.click("c3")
    before = stored(play)
    embedded = another_tab(play, f"{site}#embed=1")
    assert embedded.moves == []
    embedded.click("h8")
    assert embedded.link == {"moves": "h8", "size": "15", "rule": "freestyle", "embed": "1"}
    expect(embedded.page.locator("button:visible")).to_have_count(0)
    assert stored(play) == before
