// @ts-check
// Which pointer counts, through a few delegated listeners. Nothing here guesses who or what is
// behind a pointer: its size and pressure differ from one device to the next.
import { isArmed, isSecondTap } from "./guards.js";
import { act, Press } from "./press.js";

const CLICK_FOLLOWS_MS = 700;

/** @type {import("./press.js").Send} */
let send;
let stamp = "";
/** @type {Press | null} */
let press = null;
/**
 * The pointer whose click may still come.
 * @type {{ stamp: string, isPress: boolean, endedAt: number } | null}
 */
let latest = null;

/**
 * @param {string} beganAt
 * @returns {import("./press.js").Send}
 */
function sendingFrom(beganAt) {
  return (kind, name, arg) => send(kind, name, arg, beganAt);
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
function closest({ target }, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/** @param {PointerEvent} [lifting] */
function endPress(lifting) {
  const ended = press;
  press = null;
  ended?.end(lifting);
}

const callOff = () => endPress();

/**
 * A drag or a hold does not outlive the position that it began on. Python judges a tap.
 * @param {string} newStamp
 */
export function useStamp(newStamp) {
  if (newStamp === stamp) return;
  stamp = newStamp;
  if (press && !press.looks && !press.isTap) callOff();
}

/**
 * For the keyboard.
 * @param {HTMLElement} control
 */
export function activate(control) {
  if (isArmed(control)) act(control, send);
}

export function endPeek() {
  send("act", "release");
}

/**
 * On the table a tap counts when the finger lifts, so that a long press, or a thumb resting
 * elsewhere on the glass, does not swallow it. Other screens scroll, and use clicks.
 * @param {PointerEvent} event
 */
function onPointerDown(event) {
  const control = closest(event, "[data-direct] :is([data-act], [data-drag])");
  // A new primary pointer means that the old one has ended, even if nobody said so.
  if (event.isPrimary || (control && press?.isResting(event.timeStamp))) callOff();
  if (press) return;
  latest = { stamp, isPress: Boolean(control), endedAt: Number.POSITIVE_INFINITY };
  if (!control || event.button !== 0) return;
  press = new Press(control, event, sendingFrom(stamp));
  press.begin();
}

/** @param {PointerEvent} event */
function onPointerMove(event) {
  if (press?.pointerId !== event.pointerId) return;
  if (event.pointerType === "mouse" && event.buttons === 0) callOff();
  else press.move(event);
}

/** @param {PointerEvent} event */
function onPointerEnd(event) {
  if (latest) latest.endedAt = event.timeStamp;
  if (press?.pointerId !== event.pointerId) return;
  endPress(event.type === "pointerup" ? event : undefined);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const followsPointer = latest && event.timeStamp - latest.endedAt < CLICK_FOLLOWS_MS;
  const pointer = event.detail > 0 && followsPointer ? latest : null;
  latest = null;
  const control = closest(event, "[data-act]");
  if (!control || pointer?.isPress) return;
  if (pointer) {
    if (!isSecondTap(control, event) && isArmed(control)) act(control, sendingFrom(pointer.stamp));
  } else if (control.dataset.peek) {
    // With no finger to let go, a look must end by itself.
    send("act", control.dataset.peek, control.dataset.arg);
  } else {
    activate(control);
  }
}

/** @param {Event} event */
function onInput({ target }) {
  if (!(target instanceof HTMLInputElement) || !target.dataset.input) return;
  send("typed", target.dataset.input, target.value.toWellFormed?.() ?? target.value);
}

/** @param {import("./press.js").Send} sendToPython */
export function listenForGestures(sendToPython) {
  send = sendToPython;
  document.addEventListener("pointerdown", onPointerDown);
  document.addEventListener("pointermove", onPointerMove);
  document.addEventListener("pointerup", onPointerEnd);
  document.addEventListener("pointercancel", onPointerEnd);
  document.addEventListener("click", onClick);
  document.addEventListener("input", onInput);
  // After a turn of the tablet, what was under the finger is somewhere else.
  for (const type of ["blur", "resize"]) window.addEventListener(type, callOff);
  document.addEventListener("visibilitychange", callOff);
  // A long press must not open a menu, nor two fingers zoom the page in Safari.
  document.addEventListener("contextmenu", (event) => {
    if (!closest(event, "input")) event.preventDefault();
  });
  document.addEventListener("gesturestart", (event) => event.preventDefault());
}
