"""Nothing is lost. Where a test need not wait for the engine, the worker is left idle."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.looking import stored
from browser.play_page import PlayPage
from gomoku.game.points import split_names
from gomoku.records import read_records

VERSION_1 = json.loads((Path(__file__).parents[1] / "data/storage-v1.json").read_text())


@pytest.fixture
def play(page, site):
    return PlayPage(page, site, engine=False)


def another_tab(play, url, engine=False):
    return PlayPage(play.page.context.new_page(), url, engine=engine)


def reopen_with(play, site, entries, engine=False):
    play.page.evaluate("(entries) => Object.assign(localStorage, entries)", entries)
    return another_tab(play, site, engine)


def test_the_bare_address_resumes_and_a_link_destroys_nothing(play, site):
    play.new_game("humans", size=9)
    play.click("e5", "d4")
    linked = another_tab(play, f"{site}#moves=h8i9")
    assert linked.moves == ["h8", "i9"]
    assert another_tab(play, site).link == play.link

    linked.click("a1")
    linked.page.click("#games")
    linked.page.locator(".saved-game", has_text="2 moves").click()
    linked.click("c3", "b2")
    assert linked.moves == ["e5", "d4", "c3", "b2"]


def test_a_second_tab_follows_the_game_and_keeps_its_players(play, site):
    play.new_game("humans")
    play.click("h8")
    second = another_tab(play, play.page.url)
    play.click("o15")
    expect(second.page).to_have_url(re.compile("moves=h8o15&"))
    second.page.reload()
    second.click("a2")
    expect(play.page).to_have_url(re.compile("moves=h8o15a2&.*players=humans"))
    assert [game["players"] for game in play.stored()] == [[None, None]]


def test_deleting_the_open_game_sticks(play):
    play.click("h8")
    play.page.click("#games")
    play.page.get_by_label("Delete this game").click()
    play.page.reload()
    assert (play.moves, play.stored()) == ([], [])


def test_data_of_version_1_opens(play, site):
    entries = {key: json.dumps(entry) for key, entry in VERSION_1.items()}
    past_five = VERSION_1["gomoku:game:a"]["data"] | {"id": "c", "result": None, "saved": 1}
    past_five["actions"] = split_names("a1b1a2b2a3b3a4b4a5b5")
    entries["gomoku:game:c"] = json.dumps({"version": 1, "data": past_five})
    play = reopen_with(play, site, entries, engine=True)
    page = play.page
    assert (play.moves, play.link["size"], play.link["rule"]) == (
        ["g7", "g8", "h9"],
        "13",
        "standard",
    )
    expect(play.status).to_have_text("Your move")
    expect(page.locator(".holds-white")).to_have_text("You")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    play.more("redo")
    assert play.written() == ["1", "2", "3", "4", "5"]
    page.click("#games")
    results = ["Unfinished", "The computer wins", "Unfinished"]
    expect(page.locator(".saved-game b")).to_have_text(results)
    page.get_by_label("Delete this game").nth(1).click()
    assert [game["id"] for game in play.stored()] == ["b", "c"]
    page.get_by_text("Deleted. Restore").click()
    old = VERSION_1["gomoku:game:a"]["data"]
    assert all(play.stored()[1][key] == old[key] for key in old.keys() - {"swap2"})
    with page.expect_download() as download:
        page.click("#export")
    trees = read_records(download.value.path().read_bytes()).trees
    assert [len(tree.game_at().moves) for tree in trees] == [5, 2, 9]
    page.locator(".saved-game").last.click()
    expect(play.status).to_have_text("You win!")
    page.click("#new-game")
    expect(page.locator(".computer select")).to_have_value("level-6")


def test_numbers_that_were_switched_off_in_version_1_stay_off(play, site):
    entry = {"version": 1, "data": {"rates": False, "visits": False}}
    play = reopen_with(play, site, {"gomoku:preferences": json.dumps(entry)})
    expect(play.page.locator("#help")).not_to_be_checked()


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
    play.click("a1")
    play.switch("numbers", True)
    assert play.moves == ["g7", "g8", "h9", "a1"]
    assert entries.items() <= play.page.evaluate("({ ...localStorage })").items()


FULL = """const { put } = IDBObjectStore.prototype;
window.isFull = true;
IDBObjectStore.prototype.put = function (...args) {
  if (isFull) throw new DOMException("", "QuotaExceededError");
  return put.apply(this, args);
};"""
HOLD_THE_DATABASE = """() => new Promise((held) => {
  indexedDB.open("gomoku@/some/sub-path/").onsuccess = ({ target: { result } }) => {
    const entries = result.transaction("entries", "readwrite").objectStore("entries");
    const again = () => { entries.count().onsuccess = again; held(); };
    again();
  };
})"""
BLOCK = """for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, {
  get() { throw new DOMException("denied", "SecurityError"); },
})"""


@pytest.mark.parametrize(("script", "notice"), [(FULL, "is full"), (BLOCK, "blocks storage")])
def test_play_goes_on_without_storage_and_the_game_is_offered_as_a_file(page, site, script, notice):
    page.add_init_script(script)
    play = PlayPage(page, site, engine=False)
    play.new_game("humans")
    play.click("h8", "i9")
    failure = page.locator("#storage-failure")
    expect(failure).to_contain_text(notice)
    assert play.moves == ["h8", "i9"]
    with page.expect_download() as download:
        failure.get_by_role("button").click()
    assert "i9" in download.value.path().read_text("utf-8")
    if script is FULL:
        page.evaluate("isFull = false")
        play.click("a1")
        expect(failure).to_be_hidden()


def test_closing_the_tab_right_after_a_move_loses_nothing(play, site):
    play.new_game("humans")
    play.click("h8")
    play.page.evaluate(HOLD_THE_DATABASE)
    play.click("i9")
    context = play.page.context
    play.page.close()
    assert PlayPage(context.new_page(), site, engine=False).moves == ["h8", "i9"]


def test_the_list_of_games_follows_another_tab_and_is_searched(play, site):
    play.new_game("humans", rule="renju")
    play.click("h8")
    other = another_tab(play, site)
    rows = play.page.locator(".saved-game")
    play.page.click("#games")
    expect(rows).to_contain_text(["1 move"])
    other.click("i9")
    expect(rows).to_contain_text(["2 moves"])
    other.new_game("humans")
    other.click("a1")
    expect(rows).to_have_count(2)
    play.page.fill("#games-text", "renju")
    expect(rows).to_contain_text(["Renju"])
    play.page.get_by_label("Delete this game").click()
    play.page.get_by_text("Deleted. Restore").click()
    assert sorted(len(game["tries"]) for game in play.stored()) == [1, 2]


def test_a_backup_carries_the_games_to_another_browser_and_shows_at_once(play, new_page, site):
    play = reopen_with(play, site, {key: json.dumps(entry) for key, entry in VERSION_1.items()})
    play.page.click("#settings")
    with play.page.expect_download() as download:
        play.page.click("#backup-save")
    other = PlayPage(new_page(), site, engine=False)
    other.page.evaluate("navigator.storage.persist = async () => (window.askedToKeep = true); null")
    other.page.click("#settings")
    other.page.set_input_files("#backup-file", download.value.path())
    expect(other.page.locator("#restored")).to_contain_text("items restored")
    expect(other.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert other.stored() == play.stored() != []
    assert other.page.evaluate("window.askedToKeep")


def test_an_embedded_board_stands_alone_and_leaves_storage_be(play, site):
    play.click("c3")
    before = stored(play.page)
    embedded = another_tab(play, f"{site}#embed=1")
    assert embedded.moves == []
    embedded.click("h8")
    assert embedded.link == {"moves": "h8", "size": "15", "rule": "freestyle", "embed": "1"}
    expect(embedded.page.locator("button:visible")).to_have_count(0)
    assert stored(play.page) == before


def test_an_embedded_board_says_that_touch_needs_two_taps(new_page, site):
    play = PlayPage(new_page(has_touch=True), f"{site}#embed=1", engine=False)
    play.tap("h8")
    expect(play.page.locator(".board-caption")).to_have_text("Tap h8 again to play it.")
