"""How the worker starts: from a snapshot, on iOS, slowly, and with parts that come later."""

import pytest
from playwright.sync_api import expect

from devtools.visitor import wait_for

# Run in the worker before its own script. Python's C trampoline is what uses WebAssembly's GC.
SPY = """
self.seen = { trampoline: false };
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(target, args) {
    const instance = new target(...args);
    seen.trampoline ||= "trampoline_call" in instance.exports;
    return instance;
  },
});
"""
START = """async (options) => {
  window.client?.terminate();
  window.client = new (await import("./engine.js")).EngineClient(options);
  window.search = (rule, algorithm = "mcts") => client.request("play.search", {
    position: { moves: "h8i9", rule }, limits: { nodes: 50 }, algorithm,
  }).then((report) => report.side, (error) => error.code);
  await client.request("play.position", { position: {} });
  return client.compiled;
}"""
SNAPSHOT = """async ([part, damage]) => {
  const [name] = await caches.keys();
  const cache = name && (await caches.open(name));
  const key = name && (await cache.keys()).find(({ url }) => url.includes(`/${part}?`));
  const content = key && (await (await cache.match(key))?.blob());
  if (damage) await cache.put(key, new Response(content.slice(0, 20)));
  return content?.size ?? 0;
}"""


def host(page, site, before_worker=""):
    def prefixed(route):
        response = route.fetch()
        route.fulfill(response=response, body=before_worker + response.text())

    page.context.route("**/engine/worker.js", prefixed)
    page.goto(f"{site}engine.js")
    return page


def await_snapshot(page):
    deadline = page.evaluate("performance.now()") + 60_000
    while min(page.evaluate(SNAPSHOT, [part, False]) for part in ("memory", "files")) < 10**6:
        assert page.evaluate("performance.now()") < deadline
        page.wait_for_timeout(100)


def test_a_later_start_goes_on_from_a_snapshot_unless_it_is_damaged(page, site):
    count_writes = """
    self.writes = 0;
    const { put } = Cache.prototype;
    Cache.prototype.put = function (...args) { writes++; return put.apply(this, args); };
    """
    host(page, site, count_writes)
    assert page.evaluate(START, {"snapshot": True})
    await_snapshot(page)
    assert page.evaluate(START, {"snapshot": True})
    assert page.evaluate("search('renju', 'classic-uct')") == "black"
    assert page.evaluate("search('renju')") == "black"
    assert page.workers[-1].evaluate("writes") == 0

    for part in ("memory", "files"):
        page.evaluate(SNAPSHOT, [part, True])
    assert page.evaluate(START, {"snapshot": True})
    await_snapshot(page)


@pytest.mark.parametrize(
    ("device", "touch_points", "uses_gc"),
    [("iPhone", 5, False), ("Macintosh", 5, False), ("Macintosh", 0, True)],
    ids=["iPhone", "iPad", "Mac"],
)
def test_ios_is_kept_away_from_webassembly_gc(new_page, site, device, touch_points, uses_gc):
    page = new_page(user_agent=f"Mozilla/5.0 ({device}) AppleWebKit/605.1.15 Safari/605.1.15")
    pretend = "Object.defineProperty(navigator, '{}', {{ value: {!r} }});".format
    page.add_init_script(pretend("maxTouchPoints", touch_points))
    platform = "iPhone" if device == "iPhone" else "MacIntel"
    assert host(page, site, SPY + pretend("platform", platform)).evaluate(START, {})
    assert page.workers[0].evaluate("seen.trampoline") is uses_gc
    assert page.evaluate("caches.keys()") == []


def test_a_rule_s_weights_come_when_needed_and_a_failed_fetch_is_tried_again(new_page, site):
    page = host(new_page(allow_errors=True), site)
    fetched = []
    page.context.on("request", lambda sent: fetched.append(sent.url.rpartition("/")[2]))
    page.evaluate(START, {})
    page.context.route("**/renju.weights", lambda route: route.abort(), times=1)
    assert [page.evaluate("search('renju')") for _ in range(3)] == [
        "part_unavailable",
        "black",
        "black",
    ]
    assert [name for name in fetched if name.endswith(".weights")] == ["renju.weights"] * 2


def test_a_slow_device_is_given_time_and_not_told_to_check_its_connection(page, site):
    never_ready = """
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = (wasm, imports) => {
      if (!imports) return instantiate(wasm);
      postMessage({ type: "load", data: { loaded: 0, total: 0, held: true } });
      return new Promise(() => {});
    };
    """
    page.clock.install()
    page.add_init_script("""window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => { window.held ||= data.data?.held; });
      }
    };""")
    host(page, site, never_ready).goto(site)
    wait_for(page, "window.held")
    page.clock.run_for(300_000)
    expect(page.locator("body")).to_have_attribute("data-engine", "loading")
    page.clock.run_for(310_000)
    expect(page.get_by_role("alert").first).to_contain_text("this device")
