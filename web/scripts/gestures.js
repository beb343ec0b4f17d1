// Taps, holds and the start of drags, through a few delegated listeners.
import { Drag } from "./drag.js";
import { isArmed, isSecondTap } from "./guards.js";
import { noteGesture } from "./marks.js";
import { wakeSound } from "./sounds.js";

const HOLD_MS = 400;
const DRAG_PIXELS = 10;
// A small child's tap slides a little.
const SLOPPY_TAP_PIXELS = 22;
const SCREEN_READER_PEEK_MS = 4000;

let send;
let press = null;
let clickIsSpent = false;

// A control with `data-where` is also told where it was tapped, from 0 to 1 across and down.
function placeOf(control, event) {
  if (!event || !("where" in control.dataset)) return "";
  const { left, top, width, height } = control.getBoundingClientRect();
  return ` ${(event.clientX - left) / width} ${(event.clientY - top) / height}`;
}

export function activate(control, event) {
  if (!control.dataset.act || !isArmed(control)) return;
  noteGesture(control);
  send("act", control.dataset.act, (control.dataset.arg ?? "") + placeOf(control, event));
}

export function endPeek() {
  send("act", "release");
}

// A screen reader's tap has no area and no pressure. It arrives as a click too.
function isFromScreenReader({ width, height, pressure, pointerType }) {
  return width * height === 0 || (width * height === 1 && pressure === 0 && pointerType === "mouse");
}

// On the table a tap counts when the finger lifts, so that a long press, or a thumb resting
// elsewhere on the glass, does not swallow it. Other screens scroll, and use clicks.
function onPointerDown(event) {
  if (press && press.pointerId !== event.pointerId) return;
  clickIsSpent = false;
  const control = event.target.closest("[data-direct] :is([data-act], [data-drag])");
  if (!control || event.button !== 0 || isFromScreenReader(event)) return;
  press = { control, pointerId: event.pointerId, x: event.clientX, y: event.clientY };
  clickIsSpent = true;
  if ("peek" in control.dataset) {
    press.peeking = true;
    activate(control);
  } else if ("hold" in control.dataset) {
    control.classList.remove("let-go");
    control.classList.add("holding");
    press.hold = setTimeout(() => completeHold(control), HOLD_MS);
  }
}

function completeHold(control) {
  control.classList.remove("holding");
  press.held = true;
  noteGesture(control);
  send("act", control.dataset.act, control.dataset.arg);
}

const distance = (event) => Math.hypot(event.clientX - press.x, event.clientY - press.y);

function onPointerMove(event) {
  if (press?.pointerId !== event.pointerId) return;
  if (!press.drag && "drag" in press.control.dataset && distance(event) > DRAG_PIXELS) {
    press.drag = new Drag(press.control, press.x, press.y, send);
  }
  press.drag?.moveTo(event.clientX, event.clientY, distance(event) > SLOPPY_TAP_PIXELS);
}

function onPointerEnd(event) {
  if (press?.pointerId !== event.pointerId) return;
  const { control, drag, hold, held, peeking } = press;
  const completed = event.type === "pointerup";
  const stayedPut = distance(event) <= SLOPPY_TAP_PIXELS;
  press = null;
  if (peeking) return endPeek();
  if (hold) {
    clearTimeout(hold);
    control.classList.remove("holding");
    control.classList.toggle("let-go", !held);
  } else if (drag?.lifted) {
    drag.end(completed);
  } else {
    drag?.remove();
    if (completed && stayedPut && !isSecondTap(control, event)) activate(control, event);
  }
}

function onClick(event) {
  const byPointer = event.detail > 0;
  const control = event.target.closest("[data-act]");
  if (!control || (byPointer && (clickIsSpent || isSecondTap(control, event)))) return;
  activate(control);
  if ("peek" in control.dataset) setTimeout(endPeek, SCREEN_READER_PEEK_MS);
}

function abandonPress() {
  if (press) onPointerEnd({ type: "pointercancel", pointerId: press.pointerId });
}

export function listenForGestures(sendToPython) {
  send = sendToPython;
  document.addEventListener("pointerdown", onPointerDown);
  document.addEventListener("pointermove", onPointerMove);
  document.addEventListener("pointerup", onPointerEnd);
  document.addEventListener("pointercancel", onPointerEnd);
  document.addEventListener("click", onClick);
  window.addEventListener("blur", abandonPress);
  document.addEventListener("input", ({ target }) => {
    if (target.dataset.input) send("act", target.dataset.input, target.value.toWellFormed?.() ?? target.value);
  });
  for (const type of ["pointerup", "keydown"]) document.addEventListener(type, wakeSound, true);
  // A long press must not open a menu, nor two fingers zoom the table in Safari.
  document.addEventListener("contextmenu", (event) => {
    if (!event.target.closest("input")) event.preventDefault();
  });
  document.addEventListener("gesturestart", (event) => {
    if (event.target.closest?.("[data-direct]")) event.preventDefault();
  });
}
