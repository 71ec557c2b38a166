"""In Analyse, table, ring, sentences and graph give the same numbers. And opening study."""

import re

import pytest
from playwright.sync_api import expect

from browser.analyse_page import AnalysePage
from devtools.visitor import wait_for

# Read at one instant, since the search goes on.
SEEN = """() => ({
  words: document.querySelector(".finding")?.innerText,
  total: Number(document.querySelector("#candidates").dataset.total),
  rows: [...document.querySelectorAll("#candidates tbody tr")].map((row) => ({
    ...row.dataset, shown: row.querySelector(".rate").textContent, asked: row.matches(".marked"),
  })),
})"""
TWO_CORES = """for (const [name, value] of [["hardwareConcurrency", 2], ["deviceMemory", 8]])
  Object.defineProperty(navigator, name, { value });"""
# Counts the helpers' answers that reach the leader.
COUNT_ANSWERS = """window.answers = 0;
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
  window.answers += message.type === "team.lead" && !!message.params.answer;
  post.call(this, message, ...rest);
};"""


@pytest.fixture(scope="module")
def shared(new_module_page, site):
    page = new_module_page()
    page.add_init_script(TWO_CORES)
    return AnalysePage(page, f"{site}#view=analyse")


@pytest.fixture
def tab(shared):
    shared.page.click("#mode-explore")
    shared.page.check("#analyse-engine")
    yield shared
    shared.page.click("#mode-explore")
    shared.page.uncheck("#analyse-engine")


def check_sentence_against_table(tab, move):
    expect(tab.finding).to_contain_text(re.compile(f"^{move}.*(estimated|proved)"))
    seen = tab.page.evaluate(SEEN)
    best, (row,) = seen["rows"][0], [row for row in seen["rows"] if row["asked"]]
    assert sum(int(each["visits"]) for each in seen["rows"]) <= seen["total"]
    assert ("own choice" in seen["words"]) is (row == best)
    if row["shown"].endswith("%"):
        assert seen["words"].splitlines()[0].endswith(f" {row['shown']}")
    assert best["move"] in seen["words"] or row == best
    return seen


def test_why_not_goes_on_with_the_search_on_screen_and_nothing_stays_after_the_end(tab):
    page = tab.page
    tab.open("h8", "1. h8 White to play")
    expect(page.locator(".analyse input[value=mcts]")).to_be_checked()
    wait_for(page, "document.querySelector('#candidates')?.dataset.total > 5000")
    page.click("#why-not")
    total = page.evaluate(SEEN)["total"]
    for move in ("g7", "g9", "c3"):
        tab.click(move)
        later = check_sentence_against_table(tab, move)["total"]
        assert later >= total
        total = later
    tab.open("h8a1i8a2j8a3k8g8", "8. g8 Black to play")
    expect(page.locator("#view-analyse")).to_contain_text("Black wins in 1")
    tab.click("l8")
    expect(tab.status).to_contain_text("Black won")
    assert "wins in" not in page.inner_text("#view-analyse")
    assert page.evaluate("drawn.candidates") == []


def test_try_again_knows_the_review_s_proof_and_the_graph_takes_its_figure(tab):
    page = tab.page
    tab.open("#black=g7i9h6&white=g8h8i8&moves=c3j8f8k8", "4. k8 White won")
    page.click("#mode-review")
    page.click("#where-lost")
    expect(tab.finding).to_contain_text("White now wins in 2.")
    page.click("#retry")
    expect(tab.finding).to_contain_text("Find a better move")
    expect(page.locator(".live-search")).to_be_hidden()
    tab.click("c3")
    check_sentence_against_table(tab, "c3")
    expect(tab.finding).to_contain_text("It loses to fours in 2.")
    tab.expect_engine("ready")
    best = page.evaluate(SEEN)["rows"][0]
    graph = page.locator("#review-graph")
    expect(graph).to_have_attribute("aria-valuetext", f"Move 0, Black {best['shown']}")


def test_lines_are_ranked_among_the_points_chosen(tab):
    page, rows = tab.page, tab.page.locator("#candidates tbody tr")
    tab.open("h8h9i10", "3. i10 White to play")
    expect(page.locator("#analyse-title")).to_contain_text("D2 Keigetsu")
    page.click("#study summary")
    page.select_option("#study-lines", "12")
    expect(rows).to_have_count(12)
    page.check("#study input[value=only]")
    tab.click("g7", "j9", "c3")
    expect(rows).to_have_count(3)
    page.check("#study input[value=exclude]")
    tab.click("c3")
    expect(rows).to_have_count(2)
    assert {row["move"] for row in page.evaluate(SEEN)["rows"]} == {"g7", "j9"}
    page.click("#study-even-1")
    expect(tab.finding).to_contain_text(re.compile(r"(g7|j9) · Black \d+%"))
    assert tab.serious_violations() == []
    page.select_option("#study-lines", "5")
    page.click("#study summary")


def test_notes_follow_a_position_that_is_turned_or_reached_another_way(tab):
    page, notes = tab.page, tab.page.locator("#analyse-notes")
    page.uncheck("#analyse-engine")
    page.click("#study summary")
    page.click("#study-gallery")
    expect(page.locator("#gallery li")).to_have_count(26)
    assert tab.serious_violations() == []
    page.locator("#gallery [data-code=D4]").get_by_text("Study").click()
    expect(tab.status).to_have_text("3. i9 White to play")
    page.fill("#analyse-comment", "<b>mine</b>")
    page.select_option("#analyse-standing", "black_wins")
    page.click("#go-first")
    tab.click("i9", "h9", "h8")
    expect(notes).to_have_text("Noted at the same positionBlack is winning <b>mine</b>")
    page.click("#study-rotate")
    page.click("#study-up")
    page.wait_for_url("**moves=i8i9h9&*")
    tab.open("#rule=renju&moves=h8h7g7", "3. g7 White to play")
    expect(notes).to_contain_text("turned or mirrored")
    expect(notes).to_contain_text("<b>mine</b>")
    page.click("#study summary")


def test_the_gallery_starts_a_game_and_review_knows_the_rule_of_the_game_in_play(tab):
    page = tab.page
    page.uncheck("#analyse-engine")
    page.click("#study summary")
    page.click("#study-gallery")
    page.locator("#gallery [data-code=D4]").get_by_role("button", name="Play").click()
    page.wait_for_url(lambda url: "moves=h8h9i9&" in url and "opening=rif" in url)
    page.evaluate(
        "location.hash = 'moves=a1h8o1i9&opening=swap2&steps=3.take-black&players=humans'"
    )
    page.wait_for_url(lambda url: "swap2" in url and "rule=" in url)
    page.click("#tab-analyse")
    page.click("#study summary")
    page.click("#analyse-open")
    page.click("#open-play")
    expect(page.locator("#analyse-title")).to_contain_text("Swap2")
    page.click("#mode-review")
    expect(page.locator("#review-summary")).to_be_visible()
    chips = page.locator("#review-marked button").all_inner_texts()
    marks = [" ".join(chip.split()) for chip in chips if not chip.startswith("4.")]
    assert marks == ["3. o1 uneven opening", "3. o1 wrong colour"]


@pytest.mark.parametrize("is_phone", [False, True])
def test_explore_takes_a_second_worker_except_on_a_phone(new_page, site, is_phone):
    page = new_page(has_touch=is_phone, is_mobile=is_phone)
    page.add_init_script(TWO_CORES + COUNT_ANSWERS)
    page.goto(f"{site}#view=analyse&moves=f3h6h1e2g7")
    wait_for(page, "document.querySelector('#candidates')?.dataset.total > 5000")
    if not is_phone:
        wait_for(page, "window.answers > 20")
    assert len(page.workers) == (1 if is_phone else 2)
    seen = page.evaluate(SEEN)
    assert sum(int(row["visits"]) for row in seen["rows"]) <= seen["total"]


def test_a_likely_draw_is_shown_and_not_called_a_win(new_page, site):
    page = new_page()
    page.goto(f"{site}#view=analyse&size=7&moves=d4c3")
    expect(page.locator("[data-figure=draws]")).to_have_text("99%")
    expect(page.locator("#candidates thead .rate")).to_have_text("Black")
