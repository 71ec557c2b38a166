"""After one visit the site works with its server gone, and a new deploy arrives whole."""

import shutil
from pathlib import Path

import pytest

from devtools.visitor import moves_played, play_and_await_reply, wait_for
from gomoku.site.assemble import build_site
from gomoku.site.cache import Cache
from gomoku.site.files import write_folder
from gomoku.site.serve import SiteServer

ROOT = Path(__file__).parents[2]
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
  return worker.state;
}"""


@pytest.fixture
def page(new_page):
    return new_page(service_workers="allow", allow_errors=True)


def first_visit(page, url):
    page.goto(url)
    wait_for(page, "navigator.serviceWorker.controller !== null")


def two_releases(tmp_path):
    """Real builds of two pages, which differ in a module loaded at once and in one loaded later."""
    for name in ("index.html", "LICENSE", "package.json", "package-lock.json", "tsconfig.json"):
        shutil.copy(ROOT / name, tmp_path)
    for release in ("old", "new"):
        shutil.copytree(ROOT / "static", tmp_path / "static", dirs_exist_ok=True)
        for module, mark in (("main.tsx", "main"), ("views/learn/view.tsx", "learn")):
            with (tmp_path / "static" / module).open("a", encoding="utf-8") as file:
                file.write(f"document.body.dataset.{mark} = '{release}';\n")
        yield build_site(Cache(ROOT / "build" / "cache"), page=tmp_path)


def test_it_is_installable_and_plays_with_the_server_gone(page, site_folder):
    with SiteServer(site_folder, prefix="/games/").running() as url:
        first_visit(page, url)
        tools = page.context.new_cdp_session(page)
        manifest = tools.send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], url)
        for icon in manifest["manifest"]["icons"]:
            assert page.evaluate("url => fetch(url).then((r) => r.ok)", icon["url"])
        tools.send("Network.clearBrowserCache")
    page.goto(f"{url}?from=home-screen")
    play_and_await_reply(page, "h8")
    assert len(moves_played(page)) == 2
    page.close()

    # numpy was never needed online, and is there all the same.
    page = page.context.new_page()
    page.goto(f"{url}engine.js")
    heat = page.evaluate("""async () => {
      const { EngineClient } = await import("./engine.js");
      return new EngineClient().request("position.heat", { position: { moves: "h8" } });
    }""")
    assert len(heat["weights"]) == 15

    # So is all that a bot's sandbox needs.
    page.goto(f"{url}#view=learn&lesson=bot")
    page.fill("#bot-code", "import numpy\nprint('sum', numpy.ones(2).sum())")
    page.click("#bot-play")
    wait_for(page, "document.getElementById('bot-log')?.textContent.includes('sum 2.0')")


def test_a_new_deploy_arrives_whole_and_leaves_the_open_game_alone(page, tmp_path):
    old, new = two_releases(tmp_path)
    folder = tmp_path / "site"
    write_folder(folder, old)
    with SiteServer(folder, prefix="/games/").running() as url:
        first_visit(page, url)

        # Half a deploy is refused.
        write_folder(folder, {name: new[name] for name in new if "learn/view.js" not in name})
        assert page.evaluate(UPDATE) == "redundant"
        page.reload()
        play_and_await_reply(page, "h8")
        assert page.get_attribute("body", "data-main") == "old"

        # A whole one is stored, while the open page goes on with its own files.
        write_folder(folder, new)
        while page.evaluate(UPDATE) != "activated":  # a failed try may still be under way
            assert page.evaluate("performance.now()") < 120_000
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        play_and_await_reply(page, "a1")
        game = moves_played(page)
        page.click("#tab-learn")
        assert wait_for(page, "document.body.dataset.learn") == "old"
        assert page.get_attribute("body", "data-main") == "old"

    # The next visit, even offline, has the new release and the same game, and drops the old.
    page.goto(url)
    page.wait_for_selector("body[data-engine=ready]")
    assert (page.get_attribute("body", "data-main"), moves_played(page)) == ("new", game)
    page.click("#tab-learn")
    assert wait_for(page, "document.body.dataset.learn") == "new"
    while sum(name.startswith("gomoku ") for name in page.evaluate("caches.keys()")) > 1:
        assert page.evaluate("performance.now()") < 120_000
