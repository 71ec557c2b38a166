"""Opening rules, clocks, passes, draws and games by link."""

import re
import time

import pytest
from playwright.sync_api import expect

from browser.looking import close_notices
from browser.play_page import PlayPage
from gomoku.game.match import Match
from gomoku.game.opening_rules import OPENING_RULES

KEEP_SHARED = "navigator.share = async ({ url }) => { window.shared = url; }"
SKEW = "window.skew = 0; const now = Date.now; Date.now = () => now() + skew;"


@pytest.fixture(scope="module")
def shared(new_module_page, site):
    page = new_module_page(viewport={"width": 1100, "height": 760}, reduced_motion="reduce")
    page.add_init_script(f"{KEEP_SHARED}; {SKEW}")
    return PlayPage(page, site)


@pytest.fixture
def play(shared):
    shared.expect_engine("ready")
    yield shared
    close_notices(shared.page)


def act(play, *actions):
    for action in actions:
        point = action.removeprefix("offer-")
        if re.fullmatch(r"[a-z]\d+", point):
            play.click(point)
        else:
            play.more(action)
        play.expect_engine("ready")


def shared_link(play, button="share"):
    play.more(button)
    return play.page.evaluate("shared").partition("#")[2]


@pytest.mark.parametrize("opening", [name for name in OPENING_RULES if name != "free"])
def test_every_opening_rule_is_played_through_against_the_computer(play, opening):
    seat = len(opening) % 2
    play.new_game(opening=opening, colour=["black", "white"][seat])
    while True:
        play.expect_engine("ready")
        match = Match(None, opening, play.stored()[0]["actions"])
        if not match.in_opening:
            break
        assert match.turn.seat == seat
        expect(play.status).to_have_text(re.compile(r"^(Place|Choose|Say|Offer|Pick) [^{]*\.$"))
        act(play, match.turn_actions()[0])
    expect(play.status).to_have_text("Your move")
    assert play.stones() == dict(match.game.stones)


def test_two_people_offer_and_pick_with_undo_and_a_link_in_the_middle(play):
    play.new_game("humans", opening="rif")
    act(play, "h8", "a1")
    sentence = "First player: Place stone 2 (white) in the central 3\u00d73."
    expect(play.status).to_have_text(sentence)
    expect(play.notices).to_contain_text("nearer the centre")
    act(play, "h9", "h10", "take-black", "h7", "g8", "i8")
    expect(play.page.locator("#rule")).to_contain_text("RIF · D1 Kansei")
    expect(play.notices).to_contain_text(re.compile("i8.*g8"))
    link = shared_link(play)
    assert "steps=3.take-black_4.offer-g8" in link
    act(play, "g9", "undo")
    expect(play.status).to_contain_text("Second player: Offer one more")

    play.follow(link.replace("offer-g8", "offer-g10"))
    act(play, "g9")
    expect(play.status).to_contain_text("First player: Pick")
    act(play, "g10")
    expect(play.status).to_have_text("White to move")
    assert play.moves == ["h8", "h9", "h10", "h7", "g10"]


def test_a_link_keeps_level_and_swap2_state_and_the_choice_shows_its_numbers(play):
    play.follow("moves=h8a1&opening=swap2&level=1&seat=0")
    assert shared_link(play) == "moves=h8a1&size=15&rule=freestyle&opening=swap2&level=1&seat=0"
    act(play, "h9")
    expect(play.remark).to_have_text("Newcomer took Black.")
    expect(play.page.locator("#reasons .taken")).to_have_text(re.compile(r"Take Black \d+%"))
    expect(play.status).to_have_text("Your move")


def test_two_passes_draw_and_so_does_an_accepted_offer(play):
    play.follow("moves=h8i9h9&rule=renju&players=humans")
    act(play, "pass", "j9")
    assert play.stones()[9, 6] == "black"
    act(play, "pass", "pass")
    expect(play.remark).to_have_text("Both players passed.")

    play.follow("moves=h8i9&players=humans")
    expect(play.page.locator("#pass")).to_be_hidden()
    act(play, "offer-draw", "decline-draw", "h9", "offer-draw", "accept-draw")
    expect(play.status).to_have_text("Draw")


def test_the_computer_declines_a_draw_when_it_is_winning(play):
    play.follow("moves=a1h8a3i8a5j8o1g8&algorithm=alphabeta&time=0.1")
    act(play, "offer-draw")
    expect(play.remark).to_contain_text("The draw was declined.")


def test_a_clock_survives_sleep_and_reload_and_its_fall_ends_the_game(play):
    page = play.page
    play.new_game("humans", clock="600+5")
    act(play, "h8")
    black, white = (page.locator(f".holds-{colour} .clock") for colour in ("black", "white"))
    expect(black).to_have_text("10:05")
    page.evaluate("skew = 240_000")
    act(play, "i9")
    expect(white).to_have_text(re.compile(r"[56]:\d\d"))
    stopped = white.inner_text()
    page.reload()
    expect(white).to_have_text(stopped)
    play.expect_engine("ready")
    page.evaluate("skew = 900_000")
    expect(play.remark).to_have_text("Black ran out of time.")
    expect(black).to_have_text("0:00.0")
    assert play.stored()[0]["saved"] > time.time() * 1000
    page.evaluate("skew = 0")


def test_a_game_by_link_is_one_game_at_each_end_and_a_rewrite_is_pointed_out(play, new_page, site):
    play.new_game("friend")
    act(play, "h8", "a1")
    assert play.moves == ["h8"]
    expect(play.page.locator("#candidates")).to_be_hidden()
    expect(play.page.locator("#hint")).to_have_attribute("aria-disabled", "true")
    first = shared_link(play, "send")

    page = new_page()
    page.add_init_script(KEEP_SHARED)
    friend = PlayPage(page, f"{site}#{first}")
    friend.expect_engine("ready")
    expect(friend.status).to_have_text("Your move")
    expect(page.locator(".holds-white")).to_have_text("You")
    act(friend, "i9")
    assert friend.moves == ["h8", "i9"]
    play.follow(shared_link(friend, "send"))
    expect(play.status).to_have_text("Your move")
    act(play, "h9")
    third = shared_link(play, "send")

    for forged, number in (("g8i9h9", 1), ("h8i9h9a1h7", 4)):
        friend.follow(third.replace("h8i9h9", forged))
        expect(friend.notices).to_contain_text(f"from move {number} on")
        assert friend.moves == ["h8", "i9"]
    friend.follow(third)
    expect(friend.status).to_have_text("Your move")
    friend.follow(first)
    expect(friend.notices).to_contain_text("older")
    for end in (play, friend):
        games = [game["actions"] for game in end.stored() if game["friend"]]
        assert games == [["h8", "i9", "h9"]]


def test_a_preset_sets_its_parts_and_start_stays_in_view(play):
    page = play.page
    page.set_viewport_size({"width": 740, "height": 360})
    page.click("#new-game")
    page.click("input[value=preset-renju]")
    play.unfold("#new-more")
    expect(page.locator("input[value=renju]")).to_be_checked()
    expect(page.locator("#opening")).to_have_value("soosyrv-8")
    expect(page.locator("#start")).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("Escape")
