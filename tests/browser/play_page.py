"""Drives the Play view as a user would, and reads the board from its pixels."""

from playwright.sync_api import expect

from browser.looking import link_of, stored_games
from gomoku.game.game import Game
from gomoku.game.points import split_names, to_point

# Shaded stones are grey, and everything else on the board has a hue. The sample is taken off
# centre, clear of the last-move dot and of the winning line.
READ_STONES = """async (size) => {
  for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
  const canvas = document.getElementById("board");
  const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.width);
  const cell = width / (size + 1), stones = [];
  for (let y = 0; y < size; y++) for (let x = 0; x < size; x++) {
    const at = 4 * (Math.floor((y + 0.89) * cell) * width + Math.floor((x + 0.73) * cell));
    const [red, , blue] = data.slice(at, at + 3);
    if (Math.abs(red - blue) < 16) stones.push([x, y, red > 160 ? "white" : "black"]);
  }
  return stones;
}"""

# Keeps what the page asks the worker and what it writes on the board.
WATCH = """
window.asked = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  window.asked.push(message);
  return post.call(this, message);
};
window.written = [];
const fillText = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
  if (this.canvas.id === "board") window.written.push(text);
  return fillText.call(this, text, ...rest);
};
const drawImage = CanvasRenderingContext2D.prototype.drawImage;
CanvasRenderingContext2D.prototype.drawImage = function (image, ...rest) {
  if (this.canvas.id === "board" && image.width === this.canvas.width) window.written = [];
  return drawImage.call(this, image, ...rest);
};
"""


class PlayPage:
    def __init__(self, page, url, *, engine=True):
        """Without `engine` the worker never starts, which makes a test seconds quicker."""
        self.page = page
        self.status = page.locator("#status")
        self.remark = page.locator("#remark")
        self.notices = page.locator("#notices")
        page.add_init_script(WATCH)
        if not engine:
            page.route("**/engine/worker.js", _idle_worker)
        page.goto(url)
        expect(page.locator("#board")).to_be_visible()

    @property
    def link(self):
        return link_of(self.page)

    @property
    def moves(self):
        return split_names(self.link["moves"])

    @property
    def game(self):
        link = self.link
        given = {key: link[key] for key in ("rule", "black", "white", "first") if key in link}
        return Game(link["moves"], size=int(link["size"]), **given)

    def stones(self):
        found = self.page.evaluate(READ_STONES, int(self.link["size"]))
        return {(x, y): colour for x, y, colour in found}

    def written(self):
        return self.page.evaluate(
            "new Promise(requestAnimationFrame).then(() => window.written)",
        )

    def asked(self, kind):
        messages = self.page.evaluate("window.asked")
        return [message["params"] for message in messages if message["type"] == kind]

    def expect_engine(self, state):
        expect(self.page.locator("body")).to_have_attribute("data-engine", state)

    def place_of(self, point):
        size = int(self.link["size"])
        x, y = to_point(point, size)
        cell = self.page.locator("#board").bounding_box()["width"] / (size + 1)
        return {"x": (x + 1) * cell, "y": (y + 1) * cell}

    def click(self, *points):
        for point in points:
            self.page.click("#board", position=self.place_of(point), force=True)

    def tap(self, point):
        self.page.tap("#board", position=self.place_of(point))

    def follow(self, fragment):
        """Edit the address."""
        self.page.evaluate(
            """(hash) => new Promise((done) => {
              addEventListener("hashchange", () => setTimeout(done), { once: true });
              location.hash = hash;
            })""",
            fragment,
        )

    def new_game(
        self,
        players="computer",
        *,
        computer=("alphabeta", 0.1),
        colour="black",
        rule="freestyle",
        size=15,
        opening="free",
        clock="none",
        rated=False,
    ):
        page = self.page
        page.click("#new-game")
        page.click("dialog input[value=preset-casual]", force=True)
        self.unfold("#new-more")
        page.select_option("#players", players)
        for value in (rule, *[colour] * (players in ("computer", "friend"))):
            page.click(f"dialog input[value={value}]", force=True)
        page.select_option("#opening", opening)
        if players != "friend":
            page.select_option("#clock", clock)
        for fields in page.locator("dialog .computer").all():
            choices = [computer] if isinstance(computer, str) else ["custom", *computer]
            for place, value in enumerate(choices):
                fields.locator("select").nth(place).select_option(str(value))
        page.select_option("#size", str(size))
        if rated or page.locator("#rated").count():
            page.set_checked("#rated", rated)
        page.click("#start")

    def unfold(self, fold="#view-play .search-card details"):
        self.page.locator(fold).evaluate("(fold) => { fold.open = true; }")

    def more(self, button=None):
        """Press one of the buttons behind More."""
        if self.page.get_attribute("#more", "aria-expanded") != "true":
            self.page.click("#more")
        if button:
            self.page.click(f"#{button}")

    def resign(self):
        self.more("resign")
        self.page.click("#answer-yes")
        expect(self.page.locator("#ending")).to_be_visible()

    def set_pace(self, pace):
        self.page.click("#settings")
        self.page.check(f"dialog input[value={pace}]")
        self.page.keyboard.press("Escape")

    def stored(self):
        return stored_games(self.page)

    def switch(self, setting, on):
        self.page.click("#settings")
        self.page.set_checked(f"#{setting}", on)
        self.page.keyboard.press("Escape")


def _idle_worker(route):
    route.fulfill(body="", content_type="text/javascript")
