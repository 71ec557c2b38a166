"""What the tests ask of any page: its address, its store, and whether it is fit to use."""

import json
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

HERE = Path(__file__).parent
AXE = HERE.parents[1] / "node_modules/axe-core/axe.min.js"

# What the next visit would find: the database, and over it the journal.
READ_STORE = """async () => {
  const site = new URL(".", location.href).pathname;
  const journal = Object.entries(localStorage).filter(([key]) => key.startsWith("gomoku-journal@"));
  const result = (request) => new Promise((done) => request.onsuccess = () => done(request.result));
  const database = await result(indexedDB.open(`gomoku@${site}`));
  const rows = await result(database.transaction("entries").objectStore("entries").getAll());
  database.close();
  const changes = [...rows, ...journal.map(([, text]) => JSON.parse(text))];
  changes.sort((a, b) => a.stamp - b.stamp);
  return Object.fromEntries(changes.map(({ name, content }) => [name, content]));
}"""


def link_of(page):
    return dict(
        parse_qsl(urlsplit(page.evaluate("location.href")).fragment, keep_blank_values=True)
    )


def stored(page):
    """The data of each entry, by name. A large entry, such as a study's moves, is left out."""
    entries = page.evaluate(READ_STORE)
    return {
        name: json.loads(text).get("data")
        for name, text in entries.items()
        if text and text[-1] == "}"
    }


def stored_games(page):
    """The latest first."""
    games = [data for name, data in stored(page).items() if name.startswith("game:")]
    return sorted(games, key=lambda game: -game["saved"])


def close_notices(page):
    page.evaluate("document.querySelectorAll('.notice > .icon-only').forEach((b) => b.click())")


def serious_violations(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({ resultTypes: ['violations'], preload: false })")
    serious = [each for each in found["violations"] if each["impact"] in ("serious", "critical")]
    return [(each["id"], [node["target"] for node in each["nodes"]]) for each in serious]


def layout_faults(page):
    """Small text, small targets on a phone, labels that wrap, and sideways scrolling."""
    audit = (HERE / "layout.js").read_text(encoding="utf-8")
    return page.evaluate(audit, page.viewport_size["width"] < 600)
