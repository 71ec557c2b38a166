"""The Train view and the coach, on a small phone."""

import re

import pytest
from playwright.sync_api import expect

from browser.looking import link_of, serious_violations, stored, stored_games
from gomoku.game.points import split_names, to_point
from gomoku.teaching.collection import load_index, load_puzzle
from gomoku.teaching.primer import SIZE, load_primer

THREE = "moves=a1g8c1h8a15i8"  # Black is to move, and White has an open three


class TrainPage:
    def __init__(self, page):
        self.page = page

    @property
    def link(self):
        return link_of(self.page)

    def follow(self, fragment):
        self.page.evaluate("(hash) => { location.hash = hash; }", fragment)

    def enter(self, section):
        self.page.click("#tab-train")
        self.page.click(f"#train-sections input[value={section}]", force=True)

    def click(self, board, point, size=15):
        x, y = to_point(point, size)
        cell = self.page.locator(board).bounding_box()["width"] / (size + 1)
        self.page.click(board, position={"x": (x + 1) * cell, "y": (y + 1) * cell}, force=True)

    def expect(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def open_puzzle(self, theme, place=0):
        entries = [entry for entry in load_index().values() if not entry.withdrawn]
        shortest = min(entry.length for entry in entries if entry.theme == theme)
        ids = [entry.id for entry in entries if (entry.theme, entry.length) == (theme, shortest)]
        puzzle = load_puzzle(ids[place])
        self.follow(f"view=train&puzzle={puzzle.id}")
        expect(self.page).to_have_url(re.compile(f"moves={puzzle.moves}&"))
        expect(self.page.locator("#puzzle-board")).to_be_visible()
        return puzzle

    def solve(self, puzzle):
        for move in split_names(puzzle.solution)[::2]:
            self.click("#puzzle-board", move)
            self.expect("#puzzle-message", re.compile(f"{move} makes|threats left"))

    def stored(self, name):
        return stored(self.page).get(name, {})

    def resign(self):
        if self.page.get_attribute("#more", "aria-expanded") != "true":
            self.page.click("#more")
        self.page.click("#resign")
        self.page.click("#answer-yes")

    def check_layout(self):
        assert self.page.evaluate("document.documentElement.scrollWidth") == 320
        assert serious_violations(self.page) == []


@pytest.fixture(scope="module")
def train(new_module_page, site):
    page = new_module_page(viewport={"width": 320, "height": 640})
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    page.goto(site)
    expect(page.locator("body")).to_have_attribute("data-engine", "ready")
    assert [url for url in fetched if re.search(r"train|coach|part-|index.json|primer", url)] == []
    return TrainPage(page)


def test_a_newcomer_starts_the_primer_and_is_refuted_on_the_board(train):
    page = train.page
    page.click("#tab-train")
    train.expect("#primer-task", f"Five in a row 1/{len(load_primer())}")
    train.click("#primer-board", "b2", SIZE)
    train.expect("#primer-message", "White makes five at i4")
    train.check_layout()
    page.click("#primer-retry")
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    train.expect("#primer-message", "h6 makes five in a row. Well done!")
    page.keyboard.press("Enter")
    train.expect("#primer-task", "Mind the gap")
    assert train.stored("training-primer") == {"five": True}


def test_every_step_has_its_words(train):
    for number, step in enumerate(load_primer(), 1):
        train.follow(f"view=train&section=primer&step={step.name}")
        train.expect("#primer-task", f" {number}/")
        assert "primer." not in train.page.inner_text("#view-train")


def test_solving_alone_counts_and_raises_the_rating(train):
    for theme in ("four_three", "defence"):
        puzzle = train.open_puzzle(theme)
        train.solve(puzzle)
        train.expect("#puzzle-rating", "+")
        assert train.stored("puzzles")["solved"][puzzle.id] == "alone"
    train.expect("#puzzle-count", "2 solved")
    train.check_layout()
    train.page.click("#puzzle-next")
    expect(train.page).not_to_have_url(re.compile(puzzle.id))
    assert train.link["puzzle"] in load_index()


def test_looking_at_the_solution_is_not_solving_even_after_a_reload(train):
    puzzle = train.open_puzzle("four_three", 1)
    train.page.click("#puzzle-solution")
    train.expect("#puzzle-rating", "\N{MINUS SIGN}")
    train.page.reload()
    train.expect("#puzzle-message", "met this one before")
    train.solve(puzzle)
    train.expect("#puzzle-message", "come back later")
    assert puzzle.id not in train.stored("puzzles")["solved"]


def test_a_hint_comes_in_three_steps(train):
    puzzle = train.open_puzzle("four_three", 2)
    for words in ("Look for a four-three", "shaded area", f"Try {split_names(puzzle.solution)[0]}"):
        train.page.click("#puzzle-hint")
        train.expect("#puzzle-message", words)
    assert list(train.stored("training-attempts").values())[-1]["result"] == "helped"


def test_an_unknown_puzzle_gives_another_and_there_is_a_daily_one(train):
    train.follow("view=analyse&puzzle=gone")
    train.expect("#notices", "not in the set")
    train.page.click("#notices button")
    train.page.click("#puzzle-daily")
    train.expect("#puzzle-about", "Daily puzzle")


def test_a_loss_is_explained_and_becomes_a_puzzle(train):
    page = train.page
    train.follow(f"{THREE}&level=5")
    page.click("#more")
    expect(page.locator("#coach-on")).not_to_be_checked()
    train.click("#board", "o1")
    expect(page).to_have_url(re.compile("o1[fj]8"))
    train.resign()
    train.expect("#turning", "Move 7")
    train.check_layout()
    page.click("#coach-practise")
    train.expect("#mistake-message", "You played o1")
    train.click("#mistake-board", "f8")
    train.expect("#mistake-status", "1 of 1")


def test_the_coach_warns_offers_the_move_back_and_marks_the_game(train):
    page = train.page
    train.follow(f"{THREE}&level=4")
    page.check("#coach-on")
    train.expect("#coach-message", "White has an open three")
    train.click("#board", "o2")
    train.expect("#coach-message", "o2 loses by force")
    assert train.link["moves"].endswith("o2")
    page.click("#coach-back")
    train.expect("#coach-message", "Careful")
    assert train.link["moves"].endswith("i8")
    for words in ("Stop it", "shaded area", re.compile("Try [fj]8")):
        page.click("#hint")
        train.expect("#coach-message", words)
    assert any("coach" in game["help"] for game in stored_games(page))


def test_only_an_unaided_game_is_rated(train):
    page = train.page
    train.enter("progress")
    train.expect("#view-train", "No rated game yet")
    train.expect("#view-train", "after 3 puzzles")
    page.click("#play-rated")
    train.click("#board", "h8")
    expect(page).to_have_url(re.compile(r"moves=h8\w"))
    train.resign()
    train.expect("#status", "wins")
    page.click("#tab-train")
    train.expect("#view-train", "after 1 game")
    train.expect("#play-rated", "level 1")
    train.check_layout()
