"""A student's bot in the page."""

import re

import pytest
from playwright.sync_api import expect

# On 9x9 it makes five along the top edge, unless it is stopped.
TOP_ROW = """import numpy as np

def choose(game):
    x = int(np.argmax(game.legal_mask()[0]))
    print("列", x)
    yield [((x, 0), 0.75, 30), ("e2", 0.25, 10)]
"""


@pytest.fixture(scope="module")
def student(new_module_page, site):
    page = new_module_page(viewport={"width": 1440, "height": 1000}, allow_errors=True)
    page.goto(f"{site}#view=learn&lesson=bot&seed=7&code=print(1)")
    expect(page.locator("#bot-code")).to_contain_text("import random")
    return page


def test_no_code_comes_from_the_link_and_none_runs_unasked(student):
    assert "print" not in student.inner_text("#bot-code")
    assert len(student.workers) == 1


def test_an_opened_file_plays_a_person_with_numpy_and_the_overlay(student):
    file = {"name": "top.py", "mimeType": "text/plain", "buffer": TOP_ROW.encode("utf-16")}
    student.set_input_files("#bot-file", file)
    expect(student.locator("#bot-code")).to_contain_text("列")
    student.select_option("#bot-opponent", "person")
    student.click("#bot-play")
    for x in range(4):
        expect(student.locator("#bot-log")).to_contain_text(f"列 {x}")
        expect(student.locator("#bot-status")).to_contain_text("Your move")
        side = student.locator("#bot-board").bounding_box()["width"]
        student.click("#bot-board", position={"x": side * (0.3 + x / 10), "y": side / 2})
    expect(student.locator("#bot-status")).to_have_text("Winner: Your bot (Black).")
    rows = student.locator(".learn .candidates tbody tr")
    expect(rows).to_have_text([re.compile("e9.*75%.*30"), re.compile("e2.*25%.*10")])
    with student.expect_download() as saved:
        student.locator(".workbench").get_by_role("button", name="Save").click()
    assert saved.value.suggested_filename == "top.py"
    assert saved.value.path().read_text("utf-8") == TOP_ROW


def test_faults_forfeit_and_stop_nothing_else(student):
    status = student.locator("#bot-status")
    student.select_option("#bot-opponent", "level-1")
    student.select_option("#bot-time", "0.2")
    for line, words in (
        ("return 1 / 0", "Line 2: ZeroDivisionError"),
        ("return 'e5'", "e5 is already occupied"),
        ("while True: pass", "endless loop"),
    ):
        student.fill("#bot-code", f"def choose(game):\n    {line}")
        student.click("#bot-play")
        expect(status).to_contain_text(re.compile(f"forfeits.*{words}"))
        expect(student.locator("#bot-code .wrong")).to_have_text([line] if "Line" in words else [])
    student.fill("#bot-code", "def choose(game):\n    print('before')\n    while True: pass")
    student.click("#bot-play")
    expect(student.locator("#bot-log")).to_contain_text("before")
    student.click("#bot-stop")
    student.select_option("#bot-starter", "uct")
    expect(student.locator("#bot-code")).to_contain_text("tree search")
    student.get_by_role("button", name="Bring back my code").click()
    expect(student.locator("#bot-code")).to_contain_text("while True: pass")
    student.select_option("#bot-starter", "random_moves")
    expect(student.locator("#bot-code")).to_contain_text("random.choice")
    student.click("#bot-play")
    expect(student.locator(".learn h4")).to_contain_text("Newcomer (White)")
    student.click("#bot-stop")
    expect(status).to_have_text("Stopped.")


def test_the_code_is_kept_across_a_reload(student):
    student.fill("#bot-code", "# mine")
    student.reload()
    expect(student.locator("#bot-code")).to_have_text("# mine")
    assert "mine" not in student.url


LIMITS = """
import js, numpy
from pyodide.code import run_js

for name, code in {
    "localStorage": "localStorage.length",
    "indexedDB": "indexedDB.open('gomoku@/some/sub-path/')",
    "caches": "caches.keys()",
    "service worker": "navigator.serviceWorker.getRegistrations()",
    "network": "var r = new XMLHttpRequest(); r.open('GET', 'SITEsw.js?out', false); r.send()",
}.items():
    try:
        run_js(code)
        print("reached", name)
    except Exception:
        print("refused", name)
run_js('''
  fetch("SITE" + "sw.js?out", { mode: "no-cors" }).catch(() => {});
  import("SITE" + "engine.js?out").catch(() => {});
  new BroadcastChannel("gomoku@/some/sub-path/").postMessage([]);
''')
print("origin", js.origin, "numpy", numpy.ones(2).sum())

def choose(game):
    return game.legal_moves()[0]
"""


def test_a_bot_reaches_no_storage_no_cache_no_service_worker_and_no_network(student, site):
    answered = []
    student.context.on("response", lambda response: answered.append(response.url))
    student.evaluate("""() => {
      window.listener = new BroadcastChannel("gomoku@/some/sub-path/");
      listener.onmessage = ({ origin }) => { window.heardStranger ||= origin !== location.origin; };
    }""")
    file = {
        "name": "a.py",
        "mimeType": "text/plain",
        "buffer": LIMITS.replace("SITE", site).encode(),
    }
    student.set_input_files("#bot-file", file)
    expect(student.locator("#bot-code")).to_contain_text("run_js")
    student.click("#bot-play")
    log = student.locator("#bot-log")
    expect(log).to_contain_text("origin null numpy 2.0")
    assert re.findall("reached|refused", log.inner_text()) == ["refused"] * 5
    expect(student.locator("#bot-status")).to_contain_text("Winner")
    assert [url for url in answered if url.endswith("?out")] == []
    assert not student.evaluate("window.heardStranger")
