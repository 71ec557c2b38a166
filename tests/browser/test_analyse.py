"""The Analyse tab. Most tests share a page, since each opens a record of its own."""

import random
import re

import pytest
from playwright.sync_api import expect

from browser.analyse_page import AnalysePage
from browser.looking import close_notices
from databases import renjunet
from devtools.visitor import wait_for
from gomoku.game.points import join_names, split_names
from gomoku.records import read_records

PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
# White's move 6 ignores an open three.
LOST_GAME = "h8h9i8a1j8c1k8l8g8"
SGF = (
    "(;GM[4]SZ[15]RU[Freestyle]PB[<b>Ann</b>]PW[Bo]"
    ";B[hh]C[活三 <img src=x>](;W[ig];B[hg])(;W[hg])(;W[hh]))"
    "(;GM[4]SZ[9]GN[Second];B[ee])"
)
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture(scope="module")
def shared(new_module_page, site):
    return AnalysePage(new_module_page(), f"{site}#view=analyse")


@pytest.fixture
def tab(shared):
    shared.page.click("#tab-analyse")
    shared.page.click("#mode-explore")
    shared.page.uncheck("#analyse-engine")
    close_notices(shared.page)
    shared.open("#moves=&size=15&rule=freestyle", "Start Black to play")
    return shared


def test_the_search_shows_lines_and_runs_only_while_it_is_seen(tab):
    page = tab.page
    tab.click("h8", "i9")
    expect(tab.status).to_have_text("2. i9 Black to play")
    page.check("#analyse-engine")
    expect(page.locator("#view-analyse .verdicts")).to_contain_text("%")
    page.evaluate(SET_HIDDEN, True)
    tab.expect_engine("ready")
    best = tab.drawn("candidates")[0]
    page.hover("#analyse-board", position=tab.place_of(best))
    assert tab.drawn("ghosts")[0] == best
    page.evaluate(SET_HIDDEN, False)
    tab.expect_engine("thinking")
    assert tab.serious_violations() == []
    page.click("#tab-play")
    tab.expect_engine("ready")


def test_variations_by_mouse_and_keys(tab):
    page = tab.page
    tab.click("h8", "i9", "h9")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    tab.click("g7", "h8")
    expect(tab.notices).to_contain_text("h8 is already occupied")
    expect(tab.moves).to_have_text("Start1. h82. i92. g73. h9")
    page.keyboard.press("ArrowUp")
    expect(tab.status).to_contain_text("2. i9")
    page.keyboard.press("ArrowDown")
    page.click("#promote")
    expect(tab.moves).to_have_text("Start1. h82. g72. i93. h9")
    page.click("#delete-move")
    expect(tab.moves).to_have_text("Start1. h82. i93. h9")
    tab.notices.get_by_role("button", name="Undo").click()
    expect(tab.status).to_contain_text("2. g7")
    assert tab.link["moves"] == "h8g7"


def test_a_set_up_keeps_its_side_to_move_in_the_link_and_can_be_played_on(tab):
    page = tab.page
    page.click("#analyse-setup")
    page.locator("#setup select").first.select_option("renju")
    tab.click("h8", "i8", "j8", "j8")
    page.locator("#setup input[value=white]").first.check()
    tab.click("a1")
    page.locator("#setup input[value=white]").last.check()
    assert tab.serious_violations() == []
    page.click("#setup-done")
    expect(tab.status).to_have_text("Start White to play")
    wanted = {"rule": "renju", "black": "h8i8", "white": "a1", "first": "white"}
    assert wanted.items() <= tab.link.items()
    page.click("#analyse-save")
    assert "black=h8i8&white=a1&first=white" in page.input_value("#save-link")
    page.keyboard.press("Escape")
    page.click("#play-on")
    expect(page.locator("#board")).to_be_visible()
    page.wait_for_url(lambda url: "view=" not in url and "black=h8i8" in url)


def test_the_three_questions(tab):
    page = tab.page
    tab.open("#black=f9a1o1a15&white=g9h9i9j7j8&first=black&moves=", "Start Black to play")
    page.wait_for_url("**white=g9*")
    page.click("#why-not")
    tab.click("c3")
    expect(tab.finding).to_contain_text("It loses to fours in 3. proved")
    expect(tab.finding).to_contain_text("It allows a four-three at j9.")
    assert tab.drawn("ghosts")[:2] == ["c3", "j9"]
    assert tab.link["moves"] == ""
    page.click("#find-defences")
    expect(tab.finding).to_contain_text("White threatens to win in 3.")
    page.click("#show-threat")
    assert tab.drawn("ghosts")[0] == "j9"
    tab.click("c3")
    expect(tab.status).to_contain_text("1. c3")
    page.click("#find-win")
    expect(tab.finding).to_contain_text("White wins in 3, by a proof that is stored")
    page.click("#add-line")
    page.click("#go-last")
    expect(tab.status).to_contain_text("White won")
    tab.open("h8a1i8o1j8", "5. j8 White to play")
    page.click("#find-defences")
    assert {"g8", "k8"} <= set(tab.drawn("marks"))


def test_a_review_finds_the_loss_and_offers_a_retry(tab):
    page = tab.page
    tab.open(LOST_GAME, "9. g8 Black won")
    page.click("#mode-review")
    page.click("#review-cancel")
    tab.expect_engine("ready")
    page.click("#review-start")
    expect(page.locator("#review-current")).to_have_text("Black won")
    page.click("#where-lost")
    expect(tab.finding).to_contain_text("White lost at move")
    number = len(split_names(tab.link["moves"]))
    assert number in (2, 4, 6)
    assert tab.drawn("ghosts")
    assert tab.serious_violations() == []
    page.click("#retry")
    expect(tab.finding).to_contain_text("Find a better move for White")
    tab.click(split_names(LOST_GAME)[number - 1])
    expect(tab.finding).to_contain_text(re.compile("It loses|Black now wins"))
    assert len(split_names(tab.link["moves"])) == number - 1
    page.click("#review-graph", position={"x": 2, "y": 20})
    expect(tab.status).to_contain_text("Start")
    page.locator("#review-marked .losing").last.click()
    expect(page.locator("#review-current")).to_contain_text("gives Black a forced win")
    tab.expect_engine("ready")
    saved = read_records(tab.save("review")).trees[0]
    assert "Review: White lost at move" in saved.root.comment
    assert join_names(saved.game_at().moves, 15) == LOST_GAME
    assert any(node.properties.get("BM") == ["2"] for node in saved.main_line())


def test_records_open_by_drop_and_picker_and_their_text_stays_text(tab):
    page = tab.page
    tab.drop(SGF.encode("gbk"))
    expect(tab.notices).to_contain_text("A variation is left out, because its move 2 (h8)")
    tab.moves.get_by_text("1. h8").click()
    expect(page.locator("#analyse-comment")).to_have_value("活三 <img src=x>")
    expect(page.locator("#analyse-game option").first).to_have_text("1. <b>Ann</b> – Bo")
    page.select_option("#analyse-game", index=1)
    expect(tab.status).to_contain_text("1. e5")
    page.click("#analyse-open")
    assert tab.serious_violations() == []
    psq = b"Piskvorky 20x20, 11:11, 0\r\n10,10,0\r\n11,11,0\r\n"
    page.set_input_files("#open-file", {"name": "a.psq", "mimeType": "text/plain", "buffer": psq})
    expect(tab.status).to_contain_text("2. k10")
    tab.open("h8", "1. h8 White to play")
    expect(page.locator("#analyse-title")).not_to_contain_text("20")


def test_a_large_record_says_that_it_is_being_read(tab):
    tab.paste(f"(;GM[4]SZ[15];B[hh]{'(;W[aa];B[bb];W[cc];B[dd])' * 5000})")
    expect(tab.notices).to_contain_text("Reading a large record")
    expect(tab.moves).to_contain_text("1. h8")
    expect(tab.notices).not_to_contain_text("Reading")


def test_reading_can_be_cancelled_and_a_database_is_listed_and_filtered(tab):
    page, rows = tab.page, tab.page.locator("#catalogue li")
    tab.paste(renjunet(10_000))
    wait_for(page, "document.querySelector('#notices progress')?.value > 0")
    page.click("#open-cancel")
    expect(tab.notices).to_be_empty()
    tab.click("h8")
    expect(tab.moves).to_have_text("Start1. h8")

    tab.drop(renjunet(20).encode())
    expect(page.locator("#catalogue-count")).to_have_text("120 of 120 games")
    page.click("#catalogue-more")
    expect(rows).to_have_count(100)
    page.fill("#catalogue-words", "black:wei 2019")
    expect(rows).to_have_count(20)
    assert tab.serious_violations() == []
    rows.first.get_by_role("button").click()
    expect(tab.status).to_contain_text("4. a1")
    expect(page.locator("#analyse-title")).to_contain_text("D10 Shingetsu · Renju · Soosyrv-8")
    page.click("#analyse-catalogue")
    expect(rows).to_have_count(20)
    page.keyboard.press("Escape")


def test_a_refused_record_names_its_move_and_leaves_the_board(tab):
    tab.open("1. H8 I9", "2. i9 Black to play")
    tab.paste("a1 a2 a1")
    expect(tab.notices).to_contain_text("Move 3: a1 is already occupied")
    assert tab.drawn("stones") == ["h8", "i9"]
    tab.page.click("#analyse-open")
    expect(tab.page.locator("#open-text")).to_have_value("a1 a2 a1")
    tab.page.fill("#open-text", "a1 a2 a3")
    tab.page.click("#open-pasted")
    expect(tab.status).to_contain_text("3. a3")
    expect(tab.notices).to_be_empty()


def test_quick_actions_leave_board_moves_and_link_in_agreement(tab):
    page, generator = tab.page, random.Random(1)
    page.check("#analyse-engine")
    keys = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End"]
    for _ in range(15):
        tab.click(f"{generator.choice('ghi')}{generator.randint(7, 9)}")
        page.keyboard.press(generator.choice(keys))
    tab.click("o1")
    expect(tab.status).to_contain_text("o1")
    page.wait_for_url(lambda url: "o1&" in url)
    assert tab.drawn("stones") == split_names(tab.link["moves"])
    expect(tab.moves.locator("[aria-current]")).to_have_text(f"{len(tab.drawn('stones'))}. o1")


def test_a_library_shows_only_the_variation_in_hand(tab):
    rows = "abcdefg"
    replies = "".join(
        f"(;W[{x}{y}];B[oo];W[on];B[om];W[ol])" for x in "abcdefghijklmno" for y in rows
    )
    tab.open(f"(;GM[4];B[hh]{replies})", "Start Black to play")
    expect(tab.moves.get_by_text("3. o1")).to_have_count(1)
    tab.moves.get_by_text("2. c13").click()
    expect(tab.moves.get_by_text("3. o1")).to_have_count(2)


def test_every_format_saves(tab):
    tab.open(SGF, "3. h9 White to play")
    tab.page.fill("#analyse-comment", "mine ] too")
    first, second = read_records(tab.save("sgf")).trees
    assert (first.main_line()[-1].comment, second.size) == ("mine ] too", 9)
    tab.page.click("#go-previous")
    expect(tab.status).to_contain_text("2. i9")
    assert join_names(read_records(tab.save("psq")).trees[0].game_at().moves, 15) == "h8i9h9"
    diagram = tab.save("svg").decode()
    assert "&lt;b&gt;Ann" in diagram
    assert "Freestyle · Black to play" in diagram
    assert tab.save("png").startswith(b"\x89PNG")
    tab.page.click("#analyse-save")
    expect(tab.page.locator("#save-moves")).to_have_value("h8i9")
    assert tab.serious_violations() == []
    tab.page.keyboard.press("Escape")


def test_an_analysis_outlives_the_page_and_review_may_be_chosen_before_it_is_back(tab):
    page = tab.page
    tab.click("e5", "f6")
    expect(tab.status).to_contain_text("2. f6")
    page.fill("#analyse-comment", "keep me")
    page.click("#go-previous")
    page.wait_for_url("**moves=e5&*")
    page.reload()
    page.click("#mode-review")
    assert tab.status.inner_text() == ""
    tab.wait_for_engine()
    expect(page.locator("#review-summary")).to_be_visible()
    expect(tab.status).to_contain_text("1. e5")
    page.click("#go-next")
    expect(page.locator("#analyse-comment")).to_have_value("keep me")
    tab.reload()
    expect(page.locator("#mode-review")).to_have_attribute("aria-pressed", "true")


def test_a_record_that_is_pasted_before_the_engine_is_ready_is_the_one_that_opens(page, site):
    held = []
    page.route("**/engine/worker.js", lambda route: held.append(route))
    page.goto(f"{site}#moves=h8i9")
    page.click("#tab-analyse")
    page.click("#analyse-open")
    page.fill("#open-text", "c3 d4 e5")
    page.click("#open-pasted")
    expect(page.locator("#analyse-comment")).to_have_count(0)  # nothing can be typed and lost
    held[0].continue_()
    expect(page.locator("#analyse-status")).to_have_text("3. e5 White to play")
    expect(page.locator("#notices")).to_be_empty()


def test_another_rule_in_set_up_keeps_the_moves_and_a_turned_copy_says_so(tab):
    page = tab.page
    tab.open("h8i9j7", "3. j7 White to play")
    page.click("#analyse-setup")
    page.locator("#setup select").first.select_option("renju")
    page.click("#setup-done")
    expect(page.locator("#analyse-title")).to_contain_text("Renju")
    expect(tab.moves).to_have_text("Start1. h82. i93. j7")
    page.click("#study summary")
    page.click("#study-rotate")
    page.click("#study summary")
    expect(page.locator("#analyse-title")).to_contain_text(re.compile("copy", re.IGNORECASE))


def test_a_mode_tab_takes_a_set_up_along(tab):
    tab.page.click("#analyse-setup")
    tab.click("c3", "d4")
    tab.page.click("#mode-explore")
    tab.page.wait_for_url("**black=c3d4*")
    assert tab.drawn("stones") == ["c3", "d4"]


def test_two_tabs_keep_both_their_edits(tab):
    tab.open("d4e5", "2. e5 Black to play")
    other = AnalysePage(tab.page.context.new_page(), tab.page.url)
    other.page.fill("#analyse-comment", "theirs")
    other.page.close()
    tab.page.fill("#analyse-comment", "ours")
    for row, comment in [(1, "theirs"), (1, "ours")]:
        tab.page.click("#analyse-open")
        tab.page.locator("#kept li").nth(row).get_by_role("button").first.click()
        expect(tab.page.locator("#analyse-comment")).to_have_value(comment)


def test_a_phone_in_chinese_reviews_a_game_from_play_in_one_tap(new_page, site):
    page = new_page(**PHONE, locale="zh-CN", color_scheme="dark")
    page.goto(f"{site}#moves={LOST_GAME}&size=15&rule=freestyle")
    page.tap("#review")
    expect(page.locator(".finding:visible")).to_contain_text("白方输在第")
    expect(page.locator("#analyse-board")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#retry")).to_be_in_viewport()
    for mode in ("explore", "review"):
        page.tap(f"#mode-{mode}")
        assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.tap("#mode-explore")
    page.tap("#go-first")
    page.set_viewport_size({"width": 360, "height": 740})
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator("#analyse-board")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("#candidates tbody tr").nth(2)).to_be_in_viewport(ratio=0.99)
