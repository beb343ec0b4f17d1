import os
import shutil

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from e2e.kit import harness
from e2e.kit.player import Player
from e2e.kit.release import site_built_in
from e2e.kit.warm import WarmProfile
from lapboard_cli.builder.output import LEDGER, write_site
from lapboard_cli.builder.packages.cache import read_folder
from lapboard_cli.builder.site import build_site
from lapboard_cli.builder.sources import ROOT

# A test's page is closed before optimising Pyodide's WebAssembly would pay.
_QUICK_COMPILER_ONLY = "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built site's folder. Parallel workers share one build."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    folder = shared / "site"
    with FileLock(shared / "site.lock"):
        if not (folder / LEDGER).exists():
            write_site(build_site(), folder)
    return folder


@pytest.fixture(scope="session")
def site_files(site):
    files = read_folder(site)
    del files[LEDGER]
    return files


@pytest.fixture(scope="session")
def next_release(tmp_path_factory):
    """The site built from a tree whose Python, stylesheet and scripts all say "next"."""
    tree = tmp_path_factory.mktemp("next")
    shutil.copytree(ROOT / "web", tree / "web", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("LICENSE", "service-worker.js"):
        shutil.copy(ROOT / name, tree)
    (tree / "web" / "lapboard_ui" / "__init__.py").write_text('RELEASE = "next"')
    (tree / "web" / "styles" / "screens" / "release.css").write_text(":root { --release: next }")
    with (tree / "web" / "scripts" / "render" / "paint.js").open("a") as script:
        script.write('window.release = "next";')
    return site_built_in(tree)


@pytest.fixture(scope="session")
def server(site_files):
    """Shared by all tests. To stop or disturb a server, take `own_server`."""
    with harness.Server(site_files) as running:
        yield running


@pytest.fixture
def own_server(site_files):
    with harness.Server(site_files) as running:
        yield running


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    with harness.launch(playwright, _QUICK_COMPILER_ONLY) as launched:
        yield launched


@pytest.fixture
def open_page(browser):
    """Opens a blank touch page in a fresh profile.

    A page error, a policy violation or a request to another origin fails the test. A test that
    provokes one on purpose passes `expect_faults=True`.
    """
    contexts = []
    watched = []

    def open_one(size=harness.TABLET, locale="en", expect_faults=False, **context_options):
        context = harness.new_context(browser, size, locale, **context_options)
        context.add_init_script(harness.SKIP_PIXELS)
        contexts.append(context)
        if not expect_faults:
            has_worker = context_options.get("service_workers") != "block"
            watched.append(harness.watch_for_faults(context, has_worker))
        return context.new_page()

    yield open_one
    for context in contexts:
        context.close()
    assert [fault for faults in watched for fault in faults] == []


@pytest.fixture(scope="session")
def warm_browser(playwright):
    with harness.launch(playwright, "--process-per-site") as launched:
        yield launched


@pytest.fixture(scope="session")
def warm_profile(warm_browser, server):
    return WarmProfile(warm_browser, server)


@pytest.fixture
def warm_page(warm_profile):
    """Like one from `open_page`, but quicker, with no service worker, and for `server` alone."""
    with warm_profile.page() as page:
        yield page


@pytest.fixture
def player(warm_page, server):
    return Player(warm_page, server.url)


@pytest.fixture
def tablet_player(warm_page, server):
    """A player on a device with a tablet's habits."""
    warm_page.add_init_script(harness.TABLET_QUIRKS)
    return Player(warm_page, server.url)


@pytest.fixture
def unhurried(warm_page, server):
    """A player in a page with its real waits and motion."""
    return Player(warm_page, server.url, speed=1)
