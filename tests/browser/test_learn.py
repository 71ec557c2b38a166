"""The lessons, operated as a student would, against the real engine."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
LESSONS = {
    "monte-carlo": "flat",
    "bandit": "bandit",
    "mcts": "mcts",
    "minimax": "greed",
    "alpha-beta": "counts",
    "heuristic": "guidance",
    "puct": "puct",
    "zero": "zero",
    "race": "match",
    "evaluation": None,
    "bot": None,
}
CLIPPED = """[...document.querySelectorAll(".learn > nav button, .learn > nav span, .listing pre")]
    .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent)"""


@pytest.fixture(scope="module")
def student(new_module_page, site):
    # Filling an editor makes Chromium try an inline style, which the page's policy reports.
    page = new_module_page(viewport={"width": 1440, "height": 900}, allow_errors=True)
    page.goto(site)
    page.wait_for_selector("body[data-engine=ready]")
    return page


def visit(page, lesson, more="seed=7"):
    page.evaluate("link => { location.hash = link }", f"view=learn&lesson={lesson}&{more}")
    expect(page.locator(f"[data-lesson={lesson}]")).to_have_attribute("aria-current", "step")
    if stepper := LESSONS[lesson]:
        expect(page.locator(f"#learn-{stepper}")).to_have_attribute("data-steps", "0")
    else:
        expect(page.locator(".cm-content")).to_contain_text(re.compile("import|def"))


def press(page, stepper, name):
    page.locator(f"#learn-{stepper}").get_by_role("button", name=name, exact=True).click()


def step(page, stepper, times=1):
    """Press Step faster than the engine answers: no press may be lost."""
    bar = page.locator(f"#learn-{stepper}")
    goal = int(bar.get_attribute("data-steps")) + times
    button = bar.get_by_role("button", name="Step", exact=True)
    button.evaluate("(button, times) => { while (times--) button.click() }", times)
    page.wait_for_selector(f"#learn-{stepper}:is([data-steps='{goal}'], [data-done=true])")


def run_to_the_end(page, stepper):
    press(page, stepper, "Run")
    page.wait_for_selector(f"#learn-{stepper}[data-done=true]")


def test_a_lesson_is_fetched_only_when_opened(student):
    def fetched():
        names = student.evaluate("performance.getEntriesByType('resource').map(r => r.name)")
        return {lesson for lesson in LESSONS for name in names if f"/{lesson}-" in name}

    assert not fetched()
    visit(student, "bandit")
    assert fetched() == {"bandit"}


def test_the_seed_in_the_link_decides_the_darts(student):
    def darts():
        expect(student.locator("#learn-darts")).to_have_attribute("data-steps", "0")
        step(student, "darts", 5)
        return student.locator(".darts.blue").get_attribute("d")

    visit(student, "monte-carlo")
    first = darts()
    student.fill("#learn-seed", "8")
    student.press("#learn-seed", "Enter")
    expect(student).to_have_url(re.compile("seed=8"))
    assert darts() != first
    visit(student, "monte-carlo")
    assert darts() == first


def test_run_goes_on_until_the_view_is_left(student):
    visit(student, "monte-carlo")
    press(student, "flat", "Run")
    expect(student.locator(".learn tbody tr")).to_have_count(8)
    student.get_by_role("tab", name="Play").click()
    expect(student.locator("body")).to_have_attribute("data-engine", "ready")
    expect(student.locator("#learn-flat .primary")).to_have_text("Run")


def test_ucb_keeps_pace_with_the_students_pulls(student):
    visit(student, "bandit")
    for _ in range(3):
        student.locator(".arm").nth(1).click()
    expect(student.locator(".arm").nth(1)).to_contain_text("/3")
    expect(student.locator("#learn-bandit .count")).to_have_text("UCB’s pulls: 3")
    student.locator(".slider input").fill("0")
    expect(student.locator(".learn .barred").first).to_have_text(re.compile(r"^[01]\.00$"))


def test_mcts_shows_each_phase_with_its_line_of_python(student):
    visit(student, "mcts")
    step(student, "mcts", 4 * 3)
    for phase in ("select", "expand", "simulate", "backup"):
        step(student, "mcts")
        expect(student.locator(".listing .running:visible")).to_contain_text(
            f'yield Step("{phase}"'
        )
    expect(student.locator(".figure .stone")).to_have_count(1 + 5)
    expect(student.locator(".terms h4")).to_have_text("Black’s moves at the root (N = 5)")


def test_a_position_of_ones_own_stays_in_the_link_and_a_bad_one_is_refused(student):
    visit(student, "mcts", "own=1&size=7&moves=d4")
    step(student, "mcts", 4)
    expect(student.locator(".terms h4")).to_contain_text("White’s moves")
    student.get_by_role("button", name="Take back a stone").click()
    expect(student).to_have_url(re.compile("moves=&size=7.*own=1"))
    visit(student, "bandit", "own=1&moves=d4d4")
    expect(student.locator("#notices")).to_contain_text("d4")
    expect(student).not_to_have_url(re.compile("own=1"))


def test_minimax_beats_the_averages(student):
    visit(student, "minimax")
    step(student, "greed", 40)
    expect(student.locator(".caption")).to_contain_text("ends at 70%. Minimax guarantees you 80%")


def test_edited_leaves_change_the_cuts(student):
    visit(student, "alpha-beta")
    step(student, "pruning", 30)
    expect(student.locator(".leaves .pruned")).to_have_count(2)
    leaf = student.get_by_label("Leaf 7")
    leaf.fill("x")
    leaf.press("Enter")
    expect(leaf).to_have_value("14")
    leaf.fill("2")
    leaf.press("Enter")
    student.wait_for_selector("#learn-pruning[data-steps='0']")
    step(student, "pruning", 30)
    expect(student.locator("#learn-pruning .count")).to_have_text("Leaves read: 5 of 9")
    student.locator(".learn .segmented input[value='2']").check()
    run_to_the_end(student, "counts")
    expect(student.locator(".count-row").first).to_contain_text("Done after 90 leaves")


def test_pointing_at_a_cell_adds_up_its_weight(student):
    visit(student, "heuristic", "own=1&size=15&white=f8g8&black=e8")
    student.locator(".learn .segmented input[value=white]").check()
    expect(student.locator("#learn-weights")).to_contain_text("for White")
    expect(student.locator("#learn-weights-board")).to_have_attribute(
        "aria-label", re.compile("15")
    )
    student.locator("#learn-weights-board").hover()  # the middle: h8
    expect(student.locator("#learn-weights .readout")).to_contain_text("h8 for White+5.25")
    expect(student.locator("#learn-weights tbody")).to_contain_text("3² / 4 = 2.25")


def test_a_race_and_a_match(student):
    visit(student, "race")
    step(student, "race", 2)
    expect(student.locator("#learn-race .count")).to_have_text("0.2 s each")
    choices = student.locator(".match-settings select")
    for index, value in enumerate(("classic-greedy", "classic-flat", "0.05", "2")):
        choices.nth(index).select_option(value)
    run_to_the_end(student, "match")
    results = student.locator(".learn .readout").first.locator("dd").all_inner_texts()
    assert sum(map(int, results)) == 2


def test_own_code_reports_its_line_can_be_stopped_and_never_comes_from_a_link(student):
    visit(student, "evaluation", "code=print(1)&seed=7")
    editor, status = student.locator("#learn-code"), student.locator("#learn-status")
    starter = editor.text_content()
    assert "print" not in starter
    assert len(student.workers) == 1

    editor.fill("def score(point):\n    return 1 / 0")
    expect(student.locator(".learn canvas")).to_have_attribute("aria-label", re.compile("11 by 11"))
    press(student, "scoring", "Run")
    expect(status).to_contain_text("Line 2: ZeroDivisionError")
    expect(editor.locator(".wrong")).to_have_text("return 1 / 0")
    assert "def" not in student.url

    editor.fill("def score(point):\n    while True: pass")
    press(student, "scoring", "Run")
    press(student, "scoring", "Stop")
    expect(student.locator("iframe")).to_have_count(0)
    expect(student.locator("body")).to_have_attribute("data-engine", "ready")

    student.get_by_role("button", name="Restore the first code").click()
    expect(editor).to_have_text(starter)
    student.get_by_role("button", name="Bring back my code").click()
    expect(editor).to_contain_text("while True")
    editor.fill("import numpy\nprint('sum', numpy.ones(3).sum())\ndef score(point):\n    return 1")
    press(student, "scoring", "Run")
    expect(student.locator("#learn-log")).to_contain_text("sum 3.0")
    expect(student.locator(".learn .readout").last).to_contain_text(re.compile(r"Points\d"))
    expect(student.locator(".learn canvas")).to_have_attribute("aria-label", re.compile("11 by 11"))
    student.locator(".learn-footer button").click()
    expect(student.locator("#bot-code")).to_contain_text("import")


def test_every_lesson_fits_a_phone_in_chinese_and_passes_axe(new_page, site):
    phone = new_page(viewport={"width": 320, "height": 640}, locale="zh-TW", color_scheme="dark")
    phone.goto(site)
    phone.wait_for_selector("body[data-engine=ready]")
    phone.evaluate(AXE.read_text(encoding="utf-8"))
    for lesson in LESSONS:
        visit(phone, lesson)
        assert phone.evaluate("document.documentElement.scrollWidth") == 320, lesson
        assert phone.evaluate(CLIPPED) == [], lesson
        assert not re.search(r"learn\.\w|\{\w+\}|undefined", phone.inner_text(".learn")), lesson
        violations = phone.evaluate("axe.run('.learn')")["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in violations] == [], lesson


def test_the_first_click_after_typing_counts_and_arms_answer_during_a_run(student):
    visit(student, "bandit")
    student.fill("#learn-seed", "9")
    press(student, "bandit", "Run")
    expect(student.locator("#learn-bandit .primary")).to_have_text("Pause")
    student.locator(".arm").nth(2).click(delay=150)
    expect(student.locator(".arm").nth(2)).to_contain_text("/1")
    visit(student, "minimax")
    student.get_by_label("Leaf 1", exact=True).fill("100")
    press(student, "greed", "Run")
    expect(student.locator("#learn-greed .count")).to_contain_text(re.compile("read: [1-9]"))
    expect(student).to_have_url(re.compile("leaves=100"))


def test_a_lesson_steps_back_keeps_its_state_and_its_position_is_its_own(student):
    visit(student, "mcts", "seed=11")
    step(student, "mcts", 9)
    before = student.inner_text(".learn .exhibit")
    step(student, "mcts")
    student.locator("#learn-mcts .icon-only").click()
    expect(student.locator(".learn .exhibit").first).to_have_text(before, use_inner_text=True)
    student.click("[data-lesson=heuristic]")
    student.locator("#learn-weights-board").click(position={"x": 40, "y": 40})
    expect(student).to_have_url(re.compile("own=1"))
    student.go_back()
    expect(student.locator("#learn-mcts")).to_have_attribute("data-steps", "9")
    expect(student).not_to_have_url(re.compile("own=1"))


def test_a_link_holds_a_teachers_tree_and_an_exercise_explains_a_wrong_answer(student):
    visit(student, "alpha-beta", "seed=12")
    student.select_option("#learn-depth", "3")
    student.select_option("#learn-width", "2")
    leaves = student.locator(".leaves input")
    expect(leaves).to_have_count(8)
    leaves.first.fill("77")
    leaves.first.press("Enter")
    expect(student).to_have_url(re.compile("leaves=77"))
    student.reload()
    expect(leaves).to_have_count(8)
    expect(leaves.first).to_have_value("77")
    exercise = student.locator("#learn-exercise")
    exercise.locator(".leaves button").first.click()  # which is always read
    exercise.get_by_role("button", name="Check").click()
    expect(exercise).to_have_attribute("data-marked", "false")
    expect(exercise.locator(".caption")).to_contain_text("read")


def test_self_play_trains_a_round_keeps_it_and_plays_the_student(student):
    visit(student, "zero")
    step(student, "zero")
    student.reload()
    expect(student.locator("#learn-zero")).to_have_attribute("data-steps", "1")
    expect(student.locator("#zero-status")).to_contain_text("one round")
    expect(student.locator(".learn")).to_contain_text("Its value")
    press(student, "zero", "Reset")
