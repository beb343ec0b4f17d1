// @ts-check
// Brings one element's contents up to date. Parts inside it are left to their own updates.
// @ts-expect-error The builder puts it there.
import morphdom from "../vendor/morphdom.js";

/**
 * The Content-Security-Policy forbids style attributes, but not setting styles from here.
 * @param {HTMLElement} element
 * @param {string} markup
 */
function fill(element, markup) {
  element.innerHTML = markup;
  for (const styled of element.querySelectorAll("[data-vars]")) {
    if (styled instanceof HTMLElement) styled.style.cssText = styled.dataset.vars ?? "";
  }
}

/**
 * morphdom would move every later sibling past a leaver, and a moved picture is built anew.
 * @param {Element} shown
 * @param {Set<string>} staying
 */
function removeLeavers(shown, staying) {
  for (const child of [...shown.children]) {
    if (child.id && !staying.has(child.id)) child.remove();
    else if (!child.matches("svg, [data-part], [data-keep]")) removeLeavers(child, staying);
  }
}

const RULES = {
  childrenOnly: true,
  /** @type {(shown: HTMLElement, wanted: HTMLElement) => boolean} */
  onBeforeElUpdated(shown, wanted) {
    const beingTyped = shown === document.activeElement && shown.matches("input[type=text]");
    if (beingTyped || "keep" in wanted.dataset || shown.isEqualNode(wanted)) return false;
    // Setting the same properties again would restyle everything inside.
    const { vars } = wanted.dataset;
    if (vars !== shown.dataset.vars) shown.style.cssText = vars ?? "";
    return true;
  },
  /** @type {(shown: HTMLElement, wanted: HTMLElement) => boolean} */
  onBeforeElChildrenUpdated: (_shown, wanted) => !("part" in wanted.dataset),
  /** @param {Node} node */
  onNodeAdded(node) {
    if (node instanceof HTMLElement && "reveal" in node.dataset) {
      queueMicrotask(() => node.scrollIntoView({ block: "nearest" }));
    }
  },
};

/**
 * @param {HTMLElement} element
 * @param {string} markup
 */
export function morph(element, markup) {
  if (!element.hasChildNodes()) return fill(element, markup);
  const next = document.createElement("div");
  fill(next, markup);
  removeLeavers(element, new Set([...next.querySelectorAll("[id]")].map(({ id }) => id)));
  morphdom(element, next, RULES);
}
