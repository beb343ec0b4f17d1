// Finds what is off the screen, too small, cut, covered or named twice.
const front = document.querySelector(".backdrop") ?? document.getElementById("app");
const screenBox = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
// Longer names may end in an ellipsis where a table is crowded.
const LONGEST_WHOLE_NAME = 9;
// What is meant to lie on the corner of something else.
const ON_A_CORNER = ".seat-cards .round";
const FRAMES =
  ".button, .choice, .prompt, .seat-card, .panel, .sheet, .answer, .floor > .middle, .station";
const NEVER_OVERLAP = ".button, .tile[id], .opening-meter, .ticket, .logo, .row-words > *, .clock";

const nameOf = (element) => element.id || element.className || element.tagName;
const boxOf = (element) => element.getBoundingClientRect();
const overflowOf = (element) => getComputedStyle(element).overflow;

function scaleOf(element) {
  const { a, b } = new DOMMatrix(element.closest(".piece")?.style.transform);
  return Math.hypot(a, b);
}

function isShown(element) {
  const decoration = element.closest(".spoken-only, [inert], svg, .box-cover, .confetti");
  return element.checkVisibility({ visibilityProperty: true }) && !decoration;
}

function ancestors(element) {
  return element === front ? [] : [element, ...ancestors(element.parentElement)];
}

function inScroller(element) {
  return ancestors(element.parentElement).some((each) => /auto|scroll/.test(overflowOf(each)));
}

function isOutside(box, frame) {
  const across = box.left < frame.left - 2 || box.right > frame.right + 2;
  return across || box.top < frame.top - 3 || box.bottom > frame.bottom + 3;
}

function* controlFaults() {
  for (const control of [...front.querySelectorAll("button, input")].filter(isShown)) {
    if (!inScroller(control) && isOutside(boxOf(control), screenBox)) {
      yield `off the screen: ${nameOf(control)}`;
    }
    const isSmall = Math.min(control.offsetWidth, control.offsetHeight) * scaleOf(control) < 43.5;
    if (isSmall && !control.closest("[data-may-shrink]")) yield `small: ${nameOf(control)}`;
  }
}

function isCut(text) {
  const holder = text.parentElement;
  if (getComputedStyle(holder).textOverflow === "ellipsis") {
    const mayBeCut = holder.matches(".name") && text.data.length > LONGEST_WHOLE_NAME;
    return holder.scrollWidth > holder.clientWidth && !mayBeCut;
  }
  const range = document.createRange();
  range.selectNode(text);
  const { left, right, top, bottom } = boxOf(range);
  const box = inScroller(holder) ? { left, right } : { left, right, top, bottom };
  const clipping = ancestors(holder).filter((each) => overflowOf(each) === "hidden");
  const frames = [holder.closest(FRAMES)];
  // News that has no room at all gives way whole.
  if (holder.matches(".prompt-news") && left >= boxOf(holder.parentElement).right) return false;
  // A line's box is taller than its letters, so only its ends tell whether it is clipped.
  if (clipping.some((each) => isOutside({ left, right }, boxOf(each)))) return true;
  if (frames.some((each) => each && isOutside(box, boxOf(each)))) return true;
  return !inScroller(holder) && isOutside(box, screenBox);
}

// A word may break where it has a hyphen or a soft one. People's names break where they must.
function* brokenWords(text) {
  if (text.parentElement.closest(".name")) return;
  const range = document.createRange();
  for (const { 0: word, index } of text.data.matchAll(/\p{Script=Latin}{2,}/gu)) {
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const lines = new Set([...range.getClientRects()].map((box) => Math.round(box.top)));
    const isUpright = !text.parentElement.closest(".piece");
    if (isUpright && lines.size > 1) yield `broken in two: ${word}`;
  }
}

function* textFaults() {
  const words = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  while (words.nextNode()) {
    const text = words.currentNode;
    const isVisible = isShown(text.parentElement) && text.parentElement.offsetWidth !== 1;
    if (isVisible && isCut(text)) yield `cut off: ${text.data}`;
    if (isVisible) yield* brokenWords(text);
  }
}

// Its box, with that of any picture that sticks out of it, less what is scrolled out of sight.
function extentOf(element) {
  const parts = element.matches(".row-words > *") ? [element, ...element.children] : [element];
  const boxes = parts.map(boxOf);
  const frames = ancestors(element.parentElement).filter((each) => overflowOf(each) !== "visible");
  const edge = (side, outermost, innermost) =>
    innermost(outermost(...boxes.map((box) => box[side])), ...frames.map((f) => boxOf(f)[side]));
  return {
    left: edge("left", Math.min, Math.max),
    top: edge("top", Math.min, Math.max),
    right: edge("right", Math.max, Math.min),
    bottom: edge("bottom", Math.max, Math.min),
  };
}

function overlap(one, other) {
  const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
  return across > 2 && down > 2;
}

function* overlapFaults() {
  const candidates = [...front.querySelectorAll(NEVER_OVERLAP)].filter(isShown);
  const placed = candidates.filter((each) => !each.matches(ON_A_CORNER));
  const extents = placed.map(extentOf);
  for (const [index, one] of placed.entries()) {
    for (const [otherIndex, other] of placed.slice(0, index).entries()) {
      const areKin = other.contains(one) || (one.matches(".tile") && other.matches(".tile"));
      if (!areKin && overlap(extents[index], extents[otherIndex])) {
        yield `${nameOf(one)} overlaps ${nameOf(other)}`;
      }
    }
  }
}

// A result that needs scrolling may show nothing but its heading.
function* hiddenResults() {
  for (const total of front.querySelectorAll(".ending .with-total tbody tr:last-child")) {
    const frame = boxOf(total.closest(".panel-body"));
    if (isOutside(boxOf(total.lastElementChild), frame)) yield "the scores are out of sight";
  }
}

function* repeatedIds() {
  const ids = [...document.querySelectorAll("[id]")].map((element) => element.id);
  for (const id of new Set(ids.filter((id, index) => ids.indexOf(id) !== index))) {
    yield `two elements are #${id}`;
  }
}

// biome-ignore lint/correctness/noUnusedVariables: inspection.py calls it.
function layoutFaults() {
  const checks = [controlFaults, textFaults, overlapFaults, hiddenResults, repeatedIds];
  return checks.flatMap((check) => [...check()]);
}
