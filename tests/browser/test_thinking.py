"""What is seen of a search in Play: discs, table, legend and switches."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from browser.play_page import PlayPage

QUIET = "moves=h8i9&seed=1"

# Notes each state of the table, and for each frame the table with what the board has written.
RECORD = """() => {
  window.states = [];
  window.drawn = [];
  const table = () => document.getElementById("candidates");
  const state = () => ({
    total: Number(table().dataset.total),
    rows: [...table().tBodies[0].rows].map(({ dataset }) => ({ ...dataset })),
  });
  let frame;
  window.watcher?.disconnect();
  window.watcher = new MutationObserver(() => {
    if (!table()) return;
    states.push(state());
    // Asked for anew, so that it runs after the board has drawn this state.
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => written.length && drawn.push({ ...state(), written }));
  });
  watcher.observe(document.body, { subtree: true, attributeFilter: ["data-total", "id"] });
}"""

# The pixels in the middle of a disc, and in its whole cell, without and with a mark on it.
MARKED = """async (url) => {
  const { Board } = await import(url);
  const board = new Board({ label: String, content: String, proof: String, visits: String });
  document.body.append(board.element);
  board.element.style.width = "480px";
  const pictures = [];
  for (const marks of [[], [{ point: "c3", shape: "square" }]]) {
    board.set({ size: 5, marks, candidates: [{ move: "c3", win_rate: 0.88, visits: 888 }] });
    for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
    const { width } = board.canvas, pen = board.canvas.getContext("2d");
    const square = (cells) => {
      const side = (cells * width) / 6, corner = (width - side) / 2;
      return pen.getImageData(corner, corner, side, side).data.join();
    };
    pictures.push([square(0.5), square(1)]);
  }
  board.element.remove();
  return [0, 1].map((i) => pictures[0][i] === pictures[1][i]);
}"""


@pytest.fixture(scope="module")
def shared(new_module_page, site):
    return PlayPage(new_module_page(has_touch=True, reduced_motion="reduce"), site)


@pytest.fixture
def play(shared):
    shared.page.set_viewport_size({"width": 1366, "height": 768})
    return shared


def reply_to(play, point, link=QUIET):
    play.follow(link)
    play.expect_engine("ready")
    play.page.evaluate(RECORD)
    play.click(point)
    expect(play.page).to_have_url(re.compile(f"{point}[a-z]"))
    play.expect_engine("ready")
    return play.page.evaluate("states")


def rows_of(play):
    return play.page.locator("#candidates tbody tr")


def test_a_default_reply_is_watched_and_its_numbers_agree(play):
    states = reply_to(play, "j6")
    totals = [state["total"] for state in states]
    assert len(set(totals)) >= 8
    assert all(before <= after for before, after in pairwise(totals))
    drawn = play.page.evaluate("drawn")
    assert drawn
    for state in drawn:
        assert sum(int(row["visits"]) for row in state["rows"]) <= state["total"]
        best = state["rows"][0]
        assert {str(int(float(best["rate"]) * 100 + 0.5)), best["visits"]} <= {*state["written"]}
        assert not any("≤" in text for text in state["written"])

    first = rows_of(play).first
    expect(first).to_have_attribute("data-move", play.moves[-1])
    rate = first.locator(".rate").inner_text()
    expect(play.page.locator("#view-play .verdicts")).to_contain_text(f"White {rate}")
    expect(play.page.locator("#candidates thead")).to_contain_text("White wins")
    assert play.written() == []


def test_pointing_at_a_row_shows_its_line(play):
    reply_to(play, "j6")
    rows_of(play).first.hover()
    replies = rows_of(play).first.locator(".line span").count()
    assert play.written()[: replies + 1] == [str(number + 1) for number in range(replies + 1)]
    play.page.mouse.move(0, 0)
    assert play.written() == []


def test_a_phone_fits_three_rows_and_has_either_number_on_its_discs(play):
    page = play.page
    page.set_viewport_size({"width": 360, "height": 740})
    for rule in ("renju", "freestyle"):
        reply_to(play, "j6", f"{QUIET}&rule={rule}&level=8")  # enough visits for three rows
        page.evaluate("scrollTo(0, 0)")
        for part in (page.locator("#board"), rows_of(play).nth(2)):
            expect(part).to_be_in_viewport(ratio=0.99)
    first = rows_of(play).first
    play.unfold()
    page.tap("#view-play input[value=visits]")
    assert play.written()[0] == first.get_attribute("data-visits")
    page.tap("#view-play input[value=rates]")
    assert f"{play.written()[0]}%" == first.locator(".rate").inner_text()
    first.tap()
    assert play.written()[0] == "1"
    first.tap()
    expect(page.locator("#candidates .picked")).to_have_count(0)


def test_show_on_board_brings_a_phones_board_into_view(play):
    page = play.page
    page.set_viewport_size({"width": 360, "height": 640})
    reply_to(play, "j6", f"{QUIET}&level=8")
    page.locator("#look-again").scroll_into_view_if_needed()
    expect(page.locator("#board")).not_to_be_in_viewport(ratio=0.99)
    page.tap("#look-again")
    expect(page.locator("#board")).to_be_in_viewport(ratio=0.99)


def test_a_seed_repeats_a_game_at_every_pace(play):
    games = []
    for pace in ("instant", "slow", "normal"):
        play.set_pace(pace)
        games.append((reply_to(play, "j6", "moves=h8i9&level=3&seed=7")[-1]["rows"], play.moves))
    assert games[0] == games[1] == games[2]
    assert [asked["pace"] for asked in play.asked("match.act")[-3:]] == [0, 3, 1.2]


def test_one_click_changes_the_searcher_and_another_brings_the_level_back(play):
    page = play.page
    play.follow(f"{QUIET}&level=2")
    play.unfold()
    page.click("#view-play input[value=alphabeta]")
    play.click("j6")
    play.expect_engine("ready")
    assert play.asked("match.act")[-1]["algorithm"] == "alphabeta"
    page.click("#look-again")
    assert play.written()
    assert not any("≤" in text for text in play.written())
    page.click("#view-play input[value=mcts]")
    expect(page.locator(".holds-white")).to_have_text("Beginner")


def test_a_fair_game_shows_no_help_and_is_stored_as_unaided(play):
    page = play.page
    page.uncheck("#help")
    play.new_game(computer="level-5")
    play.click("h8")
    play.expect_engine("thinking")
    assert play.written() == []
    play.expect_engine("ready")
    expect(page.locator("#candidates")).to_be_hidden()
    assert not re.search(r"\d%", page.inner_text("#view-play"))
    assert play.stored()[0]["help"] == []
    page.click("#hint")
    expect(play.remark).to_contain_text("Hint: ")
    page.click("#undo")
    assert play.stored()[0]["help"] == ["hint", "undo"]
    page.check("#help")


def test_a_proof_is_spelt_out_and_goes_when_the_game_ends(play):
    reply_to(play, "o15", "moves=a1h8a3i8a5j8&level=5")
    verdicts = play.page.locator("#view-play .verdicts")
    expect(verdicts).to_have_text("White wins in 2")
    expect(play.page.locator("#view-play .legend")).to_contain_text("W2: White wins in 2, proved")
    play.click("o13")
    expect(play.status).to_have_text("The computer wins")
    expect(verdicts).to_have_count(0)


def test_a_mark_keeps_off_a_number(play, static_url):
    assert play.page.evaluate(MARKED, f"{static_url}board/board.js") == [True, False]


def test_the_id_belongs_to_the_table_on_screen(play):
    reply_to(play, "j6")
    for view in ("analyse", "play"):
        play.page.click(f"#tab-{view}")
        expect(play.page.locator(f"#view-{view} #candidates")).to_be_visible()
        expect(play.page.locator("#candidates")).to_have_count(1)
