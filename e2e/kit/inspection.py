"""Checks of whatever is on the screen: axe, layout, and words left untranslated."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import Page

from e2e.kit.harness import run_python

_WCAG_AND_GOOD_PRACTICE = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# Axe would spend most of its time on the thousands of shapes that pictures are drawn from.
_RUN_AXE = """async (options) => {
  const sprites = [...document.querySelectorAll(".sprite")];
  for (const sprite of sprites) sprite.remove();
  const { violations } = await axe.run(options);
  document.body.append(...sprites);
  return violations;
}"""
_LAYOUT_FAULTS = Path(__file__).with_name("layout_faults.js").read_text()

# Pieces take their places in the app's resize observer. A later one sees what will be painted.
_AS_PAINTED = """() => new Promise((done) => {
  const observer = new ResizeObserver(() => {
    observer.disconnect();
    done(Promise.try(() => { %s; return layoutFaults(); }));
  });
  observer.observe(document.documentElement);
})"""

_ALL_WORDS = """() => {
  const app = document.getElementById("app").cloneNode(true);
  app.querySelectorAll("[lang]").forEach((foreign) => foreign.remove());
  const labels = [...app.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel);
  const words = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
  while (words.nextNode()) labels.push(words.currentNode.data);
  return labels.join(" ");
}"""

_CHANGE_SETTINGS = """(changes) => {
  const key = "lapboard:settings";
  localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key] ?? "{}"), ...changes });
  dispatchEvent(new StorageEvent("storage", { key }));
}"""

_KEEP_WHOLE_FRAMES = """
from pyscript import window
from lapboard_ui.kit.patches import Patches

def keep_whole(patches, markup, towards=Patches.towards):
    window.wholeFrames.push(str(markup))
    return towards(patches, markup)

Patches.towards = keep_whole
"""


def keep_whole_frames(page: Page) -> None:
    """The page gets only what has changed. From now on, its `wholeFrames` lists all of each."""
    page.evaluate("window.wholeFrames = []")
    run_python(page, _KEEP_WHOLE_FRAMES)


def drop_pictures(page: Page) -> None:
    """Their boxes stay as they are, and each change of size takes half the time."""
    page.evaluate("document.querySelectorAll('.sprite').forEach((sprite) => sprite.remove())")


def change_settings(page: Page, **changes: object) -> None:
    """As another tab would, so that the screen under inspection stays open."""
    page.evaluate(_CHANGE_SETTINGS, changes)


def layout_faults(page: Page) -> list[str]:
    faults: list[str] = page.evaluate(_AS_PAINTED % _LAYOUT_FAULTS)
    return faults


@contextmanager
def pixels_shown(page: Page) -> Iterator[None]:
    """For whatever judges colours, on a page that has `SKIP_PIXELS`."""
    page.evaluate("clearPage.disabled = true")
    yield
    page.evaluate("clearPage.disabled = false")


def axe_violations(page: Page) -> list[str]:
    options = {"runOnly": _WCAG_AND_GOOD_PRACTICE, "resultTypes": ["violations"], "preload": False}
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    with pixels_shown(page):
        violations = page.evaluate(_RUN_AXE, options)
    return [
        f"{violation['id']}: {node['target']} {node['failureSummary'][-160:]}"
        for violation in violations
        for node in violation["nodes"]
    ]


def all_words(page: Page) -> str:
    """Texts and labels, less those marked as being in another language."""
    return str(page.evaluate(_ALL_WORDS))
