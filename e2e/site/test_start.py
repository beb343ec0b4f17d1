"""From the first paint to a playable page, and every way that can fail."""

import json
import time

import pytest
from playwright.sync_api import expect

from e2e.kit.harness import PATIENCE_MS, Server, run_python, wait_until_cached, wait_until_ready
from e2e.kit.player import SIZES, Player
from e2e.scenes.family import loved
from lapboard import GAME_IDS

WASM = "pyodide/pyodide.asm.wasm"
BLOCK_SITE_DATA = """{
  const refuse = () => { throw new DOMException("blocked", "SecurityError"); };
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get: refuse });
  }
  indexedDB.open = refuse;
  const workers = navigator.serviceWorker;
  caches.open = workers.register = workers.getRegistration = async () => refuse();
}"""
ABORT_AT_THE_NEXT_TAP = """
import os
from lapboard_ui.app import App
App._act = lambda *_: os.abort()
"""


def expect_message(page, state):
    expect(page.locator("html")).to_have_attribute("data-app", state, timeout=PATIENCE_MS)
    expect(page.locator("[data-retry]")).to_be_visible()
    assert "Traceback" not in page.inner_text("body")


def test_under_a_sub_path_it_downloads_each_file_once_and_starts_offline(site_files, open_page):
    page = open_page()
    with Server(site_files, "/family/games/") as server:
        page.goto(server.url)
        wait_until_cached(page)
    unasked = sorted(site_files.keys() - set(server.sent))
    assert unasked == [server.address_of("engine/")]
    assert [name for name in site_files if server.sent.count(name) > 1] == []
    cache_names = page.evaluate("caches.keys()")
    assert cache_names
    assert all(name.startswith("lapboard:/family/games/:") for name in cache_names)
    for path in map(server.address_of, (WASM, "pyodide/pyodide.asm.js")):
        source = page.evaluate("(path) => caches.match(path).then((kept) => kept.url)", path)
        assert source == server.url + path, "a copy would be compiled anew at every start"

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(server.url + "index.html?from=bookmark")
    wait_until_ready(page)
    wait_until_cached(page)
    expect(page.locator("[data-game]")).to_have_count(len(GAME_IDS))


def test_it_starts_offline_from_a_host_that_redirects_to_the_page(own_server, open_page):
    own_server.moved["/"] = "/index.html"
    page = open_page()
    page.goto(own_server.url)
    wait_until_cached(page)
    own_server.stop()
    page.goto(own_server.url)
    wait_until_ready(page)


def test_a_module_is_unpacked_once_and_pyscript_s_come_from_the_library(player):
    player.open()
    unpackings = "import zipimport; zipimport._get_module_code.cache_info()"
    spared, done = (run_python(player.page, f"{unpackings}.{kind}") for kind in ("hits", "misses"))
    assert spared == done > 100
    assert ".zip/pyscript/" in run_python(player.page, "import pyscript; pyscript.__file__")


def test_no_package_of_the_wheel_is_looked_for_on_the_disk(player):
    player.open()
    finder = "import sys; type(sys.path_importer_cache['/lapboard.whl/lapboard/files']).__name__"
    assert run_python(player.page, finder) == "WheelFolder"


def test_the_page_s_own_files_are_asked_for_after_the_interpreter_s(own_server, open_page):
    own_server.held.add(own_server.address_of("pyscript/error-"))
    page = open_page(service_workers="block")
    asked = []
    page.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    with page.expect_request("**/error-*.js"):
        page.goto(own_server.url, wait_until="commit")
    page.wait_for_timeout(200)
    assert not {"page.js", "sprite.svg"} & set(asked)
    own_server.release()
    wait_until_ready(page)
    assert {"page.js", "sprite.svg"} <= set(asked)


def test_the_shelf_shows_progress_before_python_and_honours_a_tap(own_server, open_page):
    own_server.held.add(own_server.address_of(WASM))
    page = open_page(service_workers="block")
    page.goto(own_server.url)
    page.wait_for_function("() => document.getElementById('loading').value > 0.4")
    assert page.locator("#loading").evaluate("bar => bar.value") < 0.8
    assert page.evaluate(
        "[...document.querySelectorAll('#app use')].every(use => use.getBBox().width > 0)"
    ), "every picture on the shelf is drawn"

    page.tap("[data-game=coup]")
    page.tap("[data-game=brandeln]")
    expect(page.locator(".waiting")).to_have_attribute("data-game", "brandeln")
    assert page.get_attribute("html", "data-app") is None
    own_server.release()
    wait_until_ready(page)
    Player(page, own_server.url, speed=1).answer_the_first_question()
    expect(page.locator("main.shelf")).to_have_count(0)
    expect(page.locator("h1")).to_contain_text("Brandeln")


@pytest.mark.parametrize(
    ("stored", "expected"),
    [
        ("{damaged", ["en", "dark", None]),
        ('{"language": "tlh", "theme": "light", "large_text": true}', ["en", "light", "large"]),
    ],
)
def test_the_first_paint_follows_the_settings(own_server, open_page, stored, expected):
    own_server.held.add(own_server.address_of(WASM))
    page = open_page(locale="pt-BR", color_scheme="dark")
    page.add_init_script(f"localStorage.setItem('lapboard:settings', {json.dumps(stored)})")
    page.goto(own_server.url)
    names = ("lang", "data-theme", "data-text")
    assert [page.get_attribute("html", name) for name in names] == expected


def test_the_offline_mark_waits_for_the_last_file(own_server, open_page):
    own_server.cut_off.add("notices.txt")
    page = open_page()
    page.goto(own_server.url)
    wait_until_ready(page)
    while "notices.txt" not in own_server.sent or page.evaluate(
        "navigator.serviceWorker.getRegistration().then((found) => Boolean(found?.installing))"
    ):
        page.wait_for_timeout(100)
    assert page.get_attribute("html", "data-offline") is None

    own_server.cut_off.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_cached(page)
    expect(page.locator("#offline-mark")).to_be_visible()


@pytest.mark.parametrize("size", ["tablet", "phone"])
def test_the_offline_mark_moves_no_button_from_under_a_finger(own_server, open_page, size):
    own_server.held.add("icons/icon-512.png")
    player = Player(open_page(SIZES[size]), own_server.url)
    loved()(player)
    album = player.page.locator("#album")
    expect(player.page.locator("#offline-mark")).to_have_count(0)
    before = album.bounding_box()
    own_server.release()
    expect(player.page.locator("#offline-mark")).to_be_visible(timeout=PATIENCE_MS)
    assert album.bounding_box() == pytest.approx(before, abs=1)


@pytest.mark.parametrize(
    ("missing", "state", "words"),
    [("structuredClone", "too-old", "too old"), ("WebAssembly", "switched-off", "Lockdown Mode")],
)
def test_a_browser_that_cannot_run_it_is_told_why_and_downloads_no_runtime(
    own_server, open_page, missing, state, words
):
    page = open_page()
    page.add_init_script(f"delete window.{missing}")
    page.goto(own_server.url, wait_until="networkidle")
    expect_message(page, state)
    assert words in page.inner_text("body")
    assert own_server.address_of(WASM) not in own_server.sent


def test_without_javascript_there_is_a_sentence(server, open_page):
    page = open_page(java_script_enabled=False)
    page.goto(server.url)
    expect(page.locator("noscript p")).to_be_visible()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("scripts/page.js", None),
        ("pyscript/core.js", None),
        ("pyodide/pyodide.asm.js", None),
        ("pyodide/python_stdlib.zip", None),
        ("pyodide/python_stdlib.zip", b"damaged"),
        ("python/lapboard-", b"damaged"),
        ("art/sprite.svg", None),
    ],
)
def test_a_missing_or_damaged_file_gets_a_message(own_server, site_files, open_page, name, content):
    files = site_files | {own_server.address_of(name): content}
    own_server.publish({path: kept for path, kept in files.items() if kept is not None})
    page = open_page(expect_faults=True)
    page.goto(own_server.url)
    expect_message(page, "failed")


def test_a_runtime_that_neither_starts_nor_fails_gets_a_message(own_server, site_files, open_page):
    own_server.publish(site_files | {own_server.address_of(WASM): b"damaged"})
    page = open_page(expect_faults=True)
    page.clock.install()
    page.goto(own_server.url)
    # The wait begins with the last download, and a busy page's network can be idle long before.
    deadline, seconds = time.monotonic() + PATIENCE_MS / 1000, 0
    while page.get_attribute("html", "data-app") is None and time.monotonic() < deadline:
        page.clock.run_for(1000)
        seconds += 1
    expect_message(page, "failed")
    assert seconds > 1, "the runtime reported its failure, so nothing needs to watch for silence"


def test_a_broken_download_can_be_retried_and_a_crash_leaves_no_blank_page(own_server, open_page):
    own_server.cut_off.add(own_server.address_of(WASM))
    page = open_page(expect_faults=True, service_workers="block")
    page.goto(own_server.url)
    expect_message(page, "failed")
    own_server.cut_off.clear()
    with page.expect_navigation():
        page.tap("[data-retry]")
    wait_until_ready(page)

    run_python(page, ABORT_AT_THE_NEXT_TAP)
    page.tap("#settings")
    expect_message(page, "failed")


def test_it_starts_where_all_site_data_is_blocked(server, open_page):
    page = open_page()
    page.add_init_script(BLOCK_SITE_DATA)
    page.goto(server.url)
    wait_until_ready(page)
    page.tap(f"[data-game={GAME_IDS[0]}]")
    Player(page, server.url, speed=1).answer_the_first_question()
    expect(page.locator("main.shelf")).to_have_count(0)
    assert page.get_attribute("html", "data-offline") is None


def test_the_policy_blocks_inline_code_and_eval(own_server, open_page):
    own_server.held.add(own_server.address_of(WASM))
    page = open_page(expect_faults=True)
    page.goto(own_server.url)
    blocked = page.evaluate(
        """() => new Promise((resolve) => {
            const seen = [];
            addEventListener("securitypolicyviolation", (event) => {
                seen.push(`${event.effectiveDirective} ${event.blockedURI}`);
                if (seen.length === 3) resolve(seen.sort());
            });
            const button = '<button id="b" onclick="window.ran = 1" style="color: red"></button>';
            document.body.insertAdjacentHTML("beforeend", button);
            document.getElementById("b").click();
            setTimeout(() => setTimeout("window.ran = 1"));
        })"""
    )
    assert blocked == ["script-src eval", "script-src-attr inline", "style-src-attr inline"]
    assert page.evaluate("window.ran") is None


def test_once_it_runs_pyscript_no_longer_searches_each_frame_for_scripts(open_page, server):
    page = open_page(service_workers="block")
    page.add_init_script("""
      window.searches = 0;
      window.MutationObserver = class extends MutationObserver {
        constructor(hear) {
          super((...news) => {
            searches += isPyScripts;
            hear(...news);
          });
          const isPyScripts = new Error().stack.includes("/pyscript");
        }
      };""")
    player = Player(page, server.url)
    player.open_for_a_child()
    at_the_start = page.evaluate("searches")
    player.tap("game-coup")
    assert 0 < at_the_start == page.evaluate("searches")
