"""Games against the real engine. The tests share one page, each starting a game of its own."""

import random
import re

import pytest
from playwright.sync_api import expect

from browser.looking import close_notices
from browser.play_page import PlayPage
from gomoku.game.game import Game
from gomoku.game.points import join_names, to_point
from gomoku.players.algorithms import ALGORITHMS
from gomoku.records import read_records

SLOW = ("mcts", 60)

# Clicks from inside the page, far quicker than the test could send them.
RAPID = """async (actions) => {
  const board = document.getElementById("board");
  for (const [what, x, y, wait] of actions) {
    if (what === "board") {
      const { left, top, width } = board.getBoundingClientRect();
      const at = { clientX: left + x * width, clientY: top + y * width };
      board.dispatchEvent(new MouseEvent("click", at));
    } else {
      document.getElementById(what)?.click();
      await new Promise((done) => setTimeout(done));
      document.querySelector("dialog[open] :is(#start, #answer-yes)")?.click();
    }
    if (wait) await new Promise((done) => setTimeout(done, wait));
  }
}"""

SHOW_ONLY_STONES = """async () => {
  for (const part of ["#help:not(:checked)", "#look-again[aria-pressed=true]", "#heat:checked"]) {
    document.querySelector(part)?.click();
    await new Promise(requestAnimationFrame);
  }
}"""


@pytest.fixture(scope="module")
def shared(new_module_page, site):
    page = new_module_page(viewport={"width": 1100, "height": 760}, reduced_motion="reduce")
    return PlayPage(page, site)


@pytest.fixture
def play(shared):
    yield shared
    close_notices(shared.page)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_whole_game_with_each_algorithm(play, algorithm):
    play.new_game(computer=(algorithm, 0.1), size=7)
    play.expect_engine("ready")
    while not (game := play.game).is_over:
        play.click(game.empty_points()[0])
        play.expect_engine("ready")
        assert len(play.moves) == len(game.moves) + 2 or play.game.is_over
    result = {"black": "You win!", "white": "The computer wins", None: "Draw"}[game.winner]
    expect(play.status).to_have_text(result)
    assert play.stones() == dict(game.stones)
    assert play.asked("match.act")[-1]["algorithm"] == algorithm


@pytest.mark.parametrize("algorithm", ["alphabeta", "mcts"])
def test_a_long_search_is_live_and_can_be_hurried_and_seen_again(play, algorithm):
    page = play.page
    play.new_game(computer=(algorithm, 60))
    play.click("h8")
    expect(page.locator("#view-play .verdicts")).to_have_text(re.compile(r"Black \d+%White \d+%"))
    seen = set()
    while len(seen) < 4:
        assert play.moves == ["h8"], "the search ended before its numbers had changed"
        seen.add(tuple(play.written()))
    page.click("#move-now")
    play.expect_engine("ready")
    assert (len(play.moves), play.written()) == (2, [])
    page.click("#look-again")
    assert len(play.written()) >= 4


def test_a_stale_reply_is_dropped_after_undo_and_after_a_new_game(play):
    # The answer is asked for and the game changed in one task, so the reply is under way.
    race = """async (ids) => {
      for (const id of ids) { document.getElementById(id).click(); await 0; await 0; }
    }"""
    for leave in (["undo"], ["new-game", "start"]):
        play.new_game(computer=SLOW)
        play.click("h8")
        expect(play.page.locator("#view-play [data-figure=visits]")).to_have_text(re.compile(r"\d"))
        play.page.evaluate(race, ["move-now", *leave])
        play.click("c3")
        # Replies come in order: once this search reports, the old one has been and gone.
        expect(play.page.locator("#view-play [data-figure=visits]")).to_have_text(re.compile(r"\d"))
        assert play.moves == ["c3"]


def test_undo_and_redo_take_the_reply_along(play):
    play.new_game()
    play.click("h8")
    play.expect_engine("ready")
    both = play.moves
    play.page.click("#undo")
    assert (play.moves, play.stones()) == ([], {})
    play.page.keyboard.press("Control+y")
    play.expect_engine("ready")
    assert play.moves == both


def test_the_computer_does_not_play_on_after_a_five(play):
    play.follow("moves=h8a1i8a3j8a5k8a7")
    searches = len(play.asked("match.act"))
    play.click("l8")
    expect(play.status).to_have_text("You win!")
    play.expect_engine("ready")
    assert (len(play.moves), len(play.asked("match.act"))) == (9, searches)


def test_a_stone_placed_before_the_engine_could_object_is_taken_back(play):
    play.new_game("humans", size=9)
    points = Game("a1a9b1b9c1c9d1d9e1", size=9).moves
    clicks = [("board", (x + 1) / 10, (y + 1) / 10, 0) for x, y in (*points, (4, 4), (5, 5))]
    play.page.evaluate(RAPID, clicks)
    expect(play.status).to_have_text("Black wins")
    assert play.game.moves == points


def test_a_full_board_is_a_draw(play):
    rows = ["XXOOX", "OOXXO", "XXOOX", "OOXXO", "XXOO."]
    black, white = (
        join_names([(x, y) for y in range(5) for x in range(5) if rows[y][x] == mark], 5)
        for mark in "XO"
    )
    play.follow(f"size=5&black={black}&white={white}")
    play.click("e1")
    expect(play.status).to_have_text("Draw")
    expect(play.remark).to_have_text("The board is full.")


def test_a_six_that_does_not_win_says_why(play):
    play.new_game()
    play.follow("moves=a8a1b8c1c8e1e8g1f8i1&rule=standard")
    play.click("d8")
    play.expect_engine("ready")
    expect(play.remark).to_contain_text("6 in a row does not win")
    expect(play.page.locator("#rule")).to_contain_text("Standard")


def test_a_forbidden_point_says_why_and_is_refused(play):
    play.follow("moves=h8a1i8a3g9a5g10a7&rule=renju")
    play.page.hover("#board", position=play.place_of("g8"))
    expect(play.remark).to_have_text("g8 is forbidden to Black: double three.")
    play.click("g8")
    expect(play.notices).to_contain_text("double three")
    assert len(play.moves) == 8


def test_a_link_keeps_set_up_stones_and_the_side_to_move(play):
    play.new_game()
    play.follow("black=H8, i9&white=a1&first=white")
    expect(play.page).to_have_url(re.compile("black=h8i9&white=a1&first=white"))
    play.click("c3")
    play.expect_engine("ready")
    assert (play.stones()[2, 12], len(play.moves)) == ("white", 2)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("moves=h8i9h8", "Move 3: h8 is already occupied"),
        ("moves=h8z9", "z9 is off the 15\u00d715 board"),
        ("moves=h8<b>", "is not a point"),
        ("size=99", "must be 5 to 22"),
        ("size=big", "size"),
        ("rule=chess", "chess"),
        ("opening=chess", "opening cannot be chess"),
        ("moves=h8a1&opening=rif", "nearer the centre"),
        ("moves=h8&steps=5.pass", "steps cannot be 5.pass"),
        ("moves=h8&clock=soon", "clock cannot be soon"),
        ("black=h8&white=h8", "h8 is already occupied"),
    ],
)
def test_a_bad_link_names_its_fault_and_leaves_the_game(play, link, cause):
    play.follow("moves=c3d4")
    play.follow(link)
    expect(play.notices).to_contain_text(cause)
    assert play.moves == ["c3", "d4"]


def test_warning_hint_heat_map_and_resignation(play):
    page = play.page
    play.switch("warnings", True)
    play.follow("moves=g8h8a1i8a3j8a5k8")
    expect(play.remark).to_have_text("White threatens five in a row at l8.")
    page.click("#hint")
    expect(play.remark).to_contain_text("Hint: l8")
    play.switch("warnings", False)

    picture = "document.getElementById('board').toDataURL()"
    play.stones()
    plain = page.evaluate(picture)
    play.unfold()
    page.check("#heat")
    page.wait_for_function(f"(plain) => {picture} !== plain", arg=plain)
    page.uncheck("#heat")

    play.resign()
    expect(play.remark).to_have_text("Black resigned.")
    page.click("#undo")
    expect(play.status).to_have_text("Your move")
    assert len(play.moves) == 8


def test_a_double_click_presses_nothing_that_appears_under_it(play):
    page = play.page
    play.follow("moves=h8i9")
    play.more("resign")
    page.dblclick("#answer-yes")
    expect(play.status).to_have_text("The computer wins")
    page.locator("#review").dispatch_event("click", {"detail": 2})
    page.click("#new-game")
    page.dblclick("#start", position={"x": 9, "y": 9})
    play.expect_engine("ready")
    assert (play.moves, play.link.get("view")) == ([], None)


def test_play_goes_on_in_a_copy_of_a_finished_game(play):
    play.new_game("humans")
    play.click("h8", "i9")
    play.expect_engine("ready")
    play.resign()
    expect(play.status).to_have_text("White wins")
    finished = play.stored()[0]
    play.page.click("#undo")
    play.click("h9")
    play.expect_engine("ready")
    copy, kept = play.stored()[:2]
    assert (copy["actions"], kept) == (["h8", "i9", "h9"], finished)

    play.follow("moves=h8i9")
    expect(play.status).to_have_text("Your move")


def test_two_computers_pause_and_rest_out_of_sight(play):
    page = play.page
    play.new_game("computers", computer=SLOW)
    play.expect_engine("thinking")
    page.click("#pause")
    play.expect_engine("ready")
    expect(play.status).to_have_text("Paused")
    page.click("#resume")
    play.expect_engine("thinking")

    hide = """(value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    play.new_game("computers", computer=("mcts", 0.3), size=22)
    page.evaluate(hide, True)
    play.expect_engine("ready")
    assert not play.game.is_over
    page.evaluate(hide, False)
    play.expect_engine("thinking")


def test_all_games_export_in_one_file(play):
    play.new_game("humans", rule="renju", size=9)
    play.click("e5", "d4")
    play.expect_engine("ready")
    play.resign()
    play.page.click("#games")
    expect(play.page.locator("#export")).to_be_visible()
    listed = play.page.locator(".saved-game").count()
    with play.page.expect_download() as download:
        play.page.click("#export")
    play.page.keyboard.press("Escape")
    trees = read_records(download.value.path().read_bytes()).trees
    assert len(trees) == listed
    assert (trees[0].rule, trees[0].root.properties["RE"]) == ("renju", ["W+R"])
    assert trees[0].game_at().moves == Game("e5d4", size=9).moves


def test_500_rapid_actions_leave_board_and_link_agreed(play):
    play.new_game(rule="renju", size=9)
    play.more()
    weights = {"board": 45, "move-now": 20, "undo": 8, "redo": 8, "hint": 5, "look-again": 4}
    weights |= {"heat": 3, "help": 2, "offer-draw": 1, "resign": 2, "new-game": 1}
    dice = random.Random(5)
    boards = set()
    for _ in range(10):
        names = dice.choices(list(weights), list(weights.values()), k=50)
        batch = [(name, dice.random(), dice.random(), dice.choice([0, 2, 25])) for name in names]
        play.page.evaluate(RAPID, batch)
        play.expect_engine("ready")
        play.page.evaluate(SHOW_ONLY_STONES)
        game, seen = play.game, play.stones()
        # A hint's ring has a white edge, which reads as a stone.
        for hinted in re.findall(r"Hint: (\w+)", play.page.text_content("#remark")):
            seen.pop(to_point(hinted, 9), None)
        assert seen == dict(game.stones)
        assert game.to_move == "black" or play.page.is_visible("#ending")
        boards.add(game.moves)
    assert len(boards) > 5
    assert "error" not in play.notices.inner_text()
