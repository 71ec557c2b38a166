"""Drives the Analyse tab as a user would."""

from playwright.sync_api import expect

from browser.looking import link_of, serious_violations
from devtools.visitor import wait_for
from gomoku.game.points import to_point

# Keeps what the tab last told its board to draw.
WATCH = """async () => {
  const main = document.querySelector("script[src$='/main.js']").src;
  const { Board } = await import(new URL("board/board.js", main));
  const set = Board.prototype.set;
  Board.prototype.set = function (changes) {
    set.call(this, changes);
    if (this.canvas.id === "analyse-board") window.drawn = this.state;
  };
  dispatchEvent(new Event("resize"));
}"""

TRANSFER = """([kind, text, bytes]) => {
  const data = new DataTransfer();
  if (bytes) data.items.add(new File([new Uint8Array(bytes)], "dropped.txt"));
  else data.setData("text/plain", text);
  const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
  document.body.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options));
}"""


class AnalysePage:
    def __init__(self, page, url):
        self.page = page
        self.status = page.locator("#analyse-status")
        self.finding = page.locator(".finding:visible")
        self.notices = page.locator("#notices")
        self.moves = page.locator("#analyse-moves")
        page.goto(url)
        self.wait_for_engine()

    def reload(self):
        self.page.reload()
        self.wait_for_engine()

    def wait_for_engine(self):
        expect(self.status).not_to_be_empty()
        self.page.evaluate(WATCH)

    @property
    def link(self):
        return link_of(self.page)

    def drawn(self, what):
        """The points of the board's stones, ghosts or marks, once there are any."""
        wait_for(self.page, f"window.drawn.{what}.length")
        return [each.get("point") or each["move"] for each in self.page.evaluate("drawn")[what]]

    def place_of(self, point):
        size = self.page.evaluate("drawn.size")
        x, y = to_point(point, size)
        cell = self.page.locator("#analyse-board").bounding_box()["width"] / (size + 1)
        return {"x": (x + 1) * cell, "y": (y + 1) * cell}

    def click(self, *points):
        for point in points:
            self.page.click("#analyse-board", position=self.place_of(point), force=True)

    def paste(self, text):
        self.page.evaluate(TRANSFER, ["paste", text, None])

    def drop(self, data):
        self.page.evaluate(TRANSFER, ["drop", None, list(data)])

    def open(self, text, status):
        self.paste(text)
        expect(self.status).to_have_text(status)

    def save(self, kind):
        self.page.click("#analyse-save")
        with self.page.expect_download() as download:
            self.page.click(f"#save-{kind}")
        return download.value.path().read_bytes()

    def expect_engine(self, state):
        expect(self.page.locator("body")).to_have_attribute("data-engine", state)

    def serious_violations(self):
        return serious_violations(self.page)
