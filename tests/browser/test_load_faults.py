"""Whatever stops the engine from loading, the page names the cause or plays on."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from devtools.visitor import click_point, moves_played, play_and_await_reply, wait_for
from gomoku.site.assemble import integrity
from gomoku.site.files import unzip
from gomoku.site.serve import SiteServer
from gomoku.site.wheels import repack


@pytest.fixture
def copy(site_folder, tmp_path):
    """A copy of the site that a test may damage."""
    return shutil.copytree(site_folder, tmp_path / "site")


@pytest.fixture
def url(copy):
    with SiteServer(copy).running() as url:
        yield url


@pytest.fixture
def page(new_page):
    return new_page(allow_errors=True)


def replace_as_if_built(site, role, change):
    """Change a runtime file along with its recorded hash, so that it passes as genuine."""
    (path,) = site.glob("static-*/engine/runtime.json")
    runtime = json.loads(path.read_bytes())
    file = path.parent / runtime["files"][role]["url"]
    content = change(file.read_bytes())
    file.write_bytes(content)
    runtime["files"][role] |= {"size": len(content), "hash": integrity(content)}
    path.write_text(json.dumps(runtime))


def failure(page):
    page.wait_for_selector("body[data-engine=failed]")
    return page.get_by_role("alert").first.inner_text()


def client_failure(page):
    return page.evaluate("""async () => {
      const client = new (await import("./engine.js")).EngineClient();
      await new Promise((resolve) => {
        client.addEventListener("state", () => client.state !== "loading" && resolve());
      });
      return client.failure;
    }""")


DAMAGE = {
    "missing": lambda path: path.unlink(),
    "truncated": lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size // 2]),
    "garbled": lambda path: path.write_bytes(path.read_bytes()[:-8] + b"garbled!"),
}


@pytest.mark.parametrize(
    ("name", "damage", "code"),
    [
        ("pyodide.asm.wasm", "truncated", "file_damaged"),
        ("python_stdlib.gzip", "garbled", "file_damaged"),
        ("pyodide.asm.js", "truncated", "file_damaged"),
        ("pyodide.js", "missing", "file_missing"),
        ("runtime.json", "truncated", "file_damaged"),
        ("worker.js", "missing", "file_missing"),
    ],
)
def test_a_bad_file_is_named(page, copy, url, name, damage, code):
    DAMAGE[damage](next(copy.rglob(name)))
    page.goto(url)
    assert name in failure(page)
    assert client_failure(page) == {"code": code, "details": {"file": name}}


def test_retry_loads_the_engine_and_answers_the_stone_already_placed(page, copy, url):
    wasm = next(copy.rglob("pyodide.asm.wasm"))
    hidden = wasm.rename(wasm.with_suffix(".away"))
    page.goto(url)
    click_point(page, "h8")
    assert "pyodide.asm.wasm" in failure(page)
    hidden.rename(wasm)
    page.click("#retry")
    wait_for(page, "/moves=h8[a-o]/.test(location.hash)")
    expect(page.locator("#engine-status")).to_be_hidden()


def test_a_lost_connection_is_told_from_a_missing_file(page, url):
    page.context.route("**/python_stdlib.gzip", lambda route: route.abort())
    page.goto(url)
    assert client_failure(page) == {"code": "network", "details": {"file": "python_stdlib.gzip"}}


def test_a_download_that_never_ends_is_given_up(page, url):
    page.clock.install()
    page.context.route("**/runtime.json", lambda route: None)
    page.goto(url)
    page.clock.run_for(50_000)
    expect(page.locator("#retry")).to_be_visible()


def test_a_browser_without_webassembly_is_told_so(page, url):
    page.add_init_script("delete window.WebAssembly")
    page.goto(url)
    assert "WebAssembly" in failure(page)


def test_webassembly_that_this_browser_cannot_compile_means_it_is_too_old(page, copy, url):
    replace_as_if_built(copy, "wasm", lambda wasm: wasm[:4] + b"\x63" + wasm[5:])  # version 99
    page.goto(url)
    assert "too old" in failure(page)


def break_a_kernel(wheel):
    return repack(unzip(wheel) | {"gomoku/engine/solver/fours.abi3.so": b"\0asm\x63\0\0\0"})


@pytest.mark.parametrize("fault", ["missing", "unloadable"])
def test_without_the_compiled_wheel_the_interpreted_engine_plays(page, copy, url, fault):
    if fault == "missing":
        next(copy.rglob("gomoku-*wasm32.whl")).unlink()
    else:
        replace_as_if_built(copy, "compiled", break_a_kernel)
    page.goto(f"{url}#moves=h8a1i8a2j8g8&level=1")
    expect(page.locator("#notices")).to_contain_text("interpreted")
    play_and_await_reply(page, "k8")
    assert moves_played(page)[-1] == "l8"
