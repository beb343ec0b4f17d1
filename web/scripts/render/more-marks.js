// @ts-check
// An arrow at the edge of every list that goes on out of sight.
const LISTS =
  ".sheet-body, .panel-body, .setup-scroll, .album-section, .night-card, .faces, .unfinished";
const HIDDEN_PIXELS = 12;

const layer = Object.assign(document.createElement("div"), {
  id: "more-marks",
  ariaHidden: "true",
});
document.body.append(layer);
let isDue = false;

/** @type {(way: string, x: number, y: number) => HTMLElement} */
function mark(way, x, y) {
  const arrow = Object.assign(document.createElement("div"), { className: `more-mark ${way}` });
  arrow.style.cssText = `left:${x}px;top:${y}px`;
  return arrow;
}

/** @param {Element} list */
function marksFor(list) {
  const { left, right, top, bottom } = list.getBoundingClientRect();
  const below = list.scrollHeight - list.clientHeight - list.scrollTop;
  const beside = list.scrollWidth - list.clientWidth - list.scrollLeft;
  if (below > HIDDEN_PIXELS) return [mark("down", (left + right) / 2, bottom)];
  return beside > HIDDEN_PIXELS ? [mark("right", right, (top + bottom) / 2)] : [];
}

// Just before the next frame, which has to lay the page out anyway.
export function markLongLists() {
  if (isDue) return;
  if (!layer.firstChild && !document.querySelector(LISTS)) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    const shown = [...document.querySelectorAll(LISTS)].filter((list) => !list.closest("[inert]"));
    layer.replaceChildren(...shown.flatMap(marksFor));
  });
}

for (const type of ["scroll", "resize", "animationend"])
  addEventListener(type, markLongLists, true);
