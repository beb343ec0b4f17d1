"""Checks of whatever is on the screen: axe, layout, and words left untranslated."""

from typing import Any

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Page

_WCAG_AND_GOOD_PRACTICE = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

_LAYOUT_FAULTS = """() => {
  const faults = [];
  const name = (element) => element.id || element.className || element.tagName;
  const top = document.querySelector(".backdrop") ?? document.getElementById("app");
  const shown = (element) => element.checkVisibility({ visibilityProperty: true })
    && !element.closest(".spoken-only, [inert], svg, .box-cover, .confetti");
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflow);
  const inScroller = ({ parentElement: parent }) =>
    parent !== top && (scrolls(parent) || inScroller(parent));
  const outside = (box, frame) => box.left < frame.left - 2 || box.right > frame.right + 2
    || box.top < frame.top - 3 || box.bottom > frame.bottom + 3;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  for (const control of [...top.querySelectorAll("button, input")].filter(shown)) {
    if (!inScroller(control) && outside(control.getBoundingClientRect(), screen)) {
      faults.push(`off the screen: ${name(control)}`);
    }
    const small = Math.min(control.offsetWidth, control.offsetHeight) < 43.5;
    if (small && !control.closest("[data-may-shrink]")) faults.push(`small: ${name(control)}`);
  }
  const words = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  while (words.nextNode()) {
    const holder = words.currentNode.parentElement;
    if (!shown(holder) || getComputedStyle(holder).textOverflow === "ellipsis") continue;
    const range = document.createRange();
    range.selectNode(words.currentNode);
    const box = range.getBoundingClientRect();
    const frame = holder.closest(".button, .choice, .prompt, .seat-card, .panel, .sheet");
    const across = { left: box.left, right: box.right, top: box.top, bottom: box.bottom };
    if (inScroller(holder)) across.top = across.bottom = undefined;
    const spills = frame && outside(across, frame.getBoundingClientRect());
    if (spills || (!inScroller(holder) && outside(box, screen))) {
      faults.push(`cut off: ${words.currentNode.data}`);
    }
  }
  return faults;
}"""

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


def change_settings(page: Page, **changes: object) -> None:
    """As another tab would, so that the screen under inspection stays open."""
    page.evaluate(_CHANGE_SETTINGS, changes)


def layout_faults(page: Page) -> list[str]:
    faults: list[str] = page.evaluate(_LAYOUT_FAULTS)
    return faults


def axe_violations(page: Page) -> list[str]:
    options = {"runOnly": _WCAG_AND_GOOD_PRACTICE, "resultTypes": ["violations"], "preload": False}
    report: Any = Axe().run(page, options=options).response
    return [
        f"{violation['id']}: {node['target']} {node['failureSummary'][-160:]}"
        for violation in report["violations"]
        for node in violation["nodes"]
    ]


def all_words(page: Page) -> str:
    """Texts and labels, less those marked as being in another language."""
    return str(page.evaluate(_ALL_WORDS))
