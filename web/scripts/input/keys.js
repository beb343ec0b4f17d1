// Tab and Enter come with real buttons. This adds arrows, Escape, and holding a key to peek.
import { reachableControls } from "../render/focus.js";
import { activate, endPeek } from "./gestures.js";

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SHIFTS = { ArrowLeft: "left", ArrowRight: "right" };
const SIDEWAYS_COST = 3;
const PRESS_KEYS = ["Enter", " "];

let peeking = false;

function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

function moveFocus([dx, dy]) {
  const controls = reachableControls();
  if (!controls.includes(document.activeElement)) return controls[0]?.focus();
  const [x, y] = centreOf(document.activeElement);
  let best = null;
  let lowestCost = Infinity;
  for (const control of controls) {
    const [otherX, otherY] = centreOf(control);
    const ahead = (otherX - x) * dx + (otherY - y) * dy;
    const sideways = Math.abs((otherX - x) * dy + (otherY - y) * dx);
    const cost = ahead + SIDEWAYS_COST * sideways;
    if (ahead > 4 && cost < lowestCost) [best, lowestCost] = [control, cost];
  }
  best?.focus();
}

function stopPeeking() {
  if (peeking) endPeek();
  peeking = false;
}

export function listenForKeys(send) {
  const root = document.documentElement;
  document.addEventListener("pointerdown", () => delete root.dataset.keys);
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return;
    root.dataset.keys ??= "";
    if (key === "Escape") {
      send("act", "escape");
    } else if (target.matches("input")) {
      if (key !== "Enter") return;
      event.preventDefault();
      activate(document.getElementById(target.dataset.enter));
    } else if (event.shiftKey && key in SHIFTS && target.dataset.drag) {
      event.preventDefault();
      send("drop", "", JSON.stringify([target.dataset.drag, SHIFTS[key]]));
    } else if (key in DIRECTIONS && target.matches("button, body")) {
      event.preventDefault();
      moveFocus(DIRECTIONS[key]);
    } else if (PRESS_KEYS.includes(key) && event.repeat) {
      event.preventDefault();
    } else if (PRESS_KEYS.includes(key) && "peek" in target.dataset) {
      event.preventDefault();
      peeking = true;
      activate(target);
    }
  });
  document.addEventListener("keyup", (event) => {
    if (peeking) event.preventDefault();
    stopPeeking();
  });
  window.addEventListener("blur", stopPeeking);
}
