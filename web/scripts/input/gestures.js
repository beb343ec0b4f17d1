// @ts-check
// Which pointer counts, through a few delegated listeners. Nothing here guesses who or what is
// behind a pointer: its size and pressure differ from one device to the next.
import { isArmed, isSecondTap } from "./guards.js";
import { act, Press } from "./press.js";

const CLICK_FOLLOWS_MS = 700;

/** @type {import("./press.js").Send} */
let send;
let stamp = "";
/**
 * By pointer. At the seats of a flat tablet every finger counts, and elsewhere one at a time.
 * @type {Map<number, Press>}
 */
const presses = new Map();
/**
 * The pointers that keep a claim open by being down.
 * @type {Set<number>}
 */
const touches = new Set();
let seatPeekedByKey = "";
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

/**
 * @param {number} pointerId
 * @param {PointerEvent} [lifting] without it, the press is called off
 */
function endPress(pointerId, lifting) {
  const ended = presses.get(pointerId);
  presses.delete(pointerId);
  ended?.end(lifting);
}

/** @param {number} pointerId */
function endTouch(pointerId) {
  // After the tap that this finger may have made, which comes in a task of its own.
  if (touches.delete(pointerId)) setTimeout(() => touches.size || send("act", "untouch"));
}

function callOff() {
  for (const pointerId of [...presses.keys()]) endPress(pointerId);
  for (const pointerId of [...touches]) endTouch(pointerId);
}

/**
 * A drag or a hold does not outlive the position that it began on. Python judges a tap.
 * @param {string} newStamp
 */
export function useStamp(newStamp) {
  if (newStamp === stamp) return;
  stamp = newStamp;
  for (const [pointerId, press] of presses) {
    if (!press.isPeek && !press.isTap) endPress(pointerId);
  }
}

/**
 * For the keyboard.
 * @param {HTMLElement} control
 */
export function activate(control) {
  if ("peek" in control.dataset) seatPeekedByKey = control.dataset.arg ?? "";
  if (isArmed(control)) act(control, send);
}

export function endPeek() {
  send("act", "release", seatPeekedByKey);
}

/**
 * Whether a finger that lands now is ignored. One that has only been resting gives way to it.
 * @param {PointerEvent} event
 * @param {HTMLElement | null} control
 */
function mustYield(event, control) {
  if (!control) return presses.size > 0;
  if (control.closest("[data-seat]")) return false;
  for (const [pointerId, press] of presses) {
    if (press.isAtASeat) continue;
    if (!press.isResting(event.timeStamp)) return true;
    endPress(pointerId);
  }
  return false;
}

/**
 * On the table a tap counts when the finger lifts, so that a long press, or a thumb resting
 * elsewhere on the glass, does not swallow it. Other screens scroll, and use clicks.
 * @param {PointerEvent} event
 */
function onPointerDown(event) {
  const control = closest(event, "[data-direct] :is([data-act], [data-drag])");
  const holdsOpen = closest(event, "[data-holds-open]");
  // A new primary pointer means that the old ones have ended, even if nobody said so.
  if (event.isPrimary) callOff();
  if (!mustYield(event, control)) {
    latest = { stamp, isPress: Boolean(control), endedAt: Number.POSITIVE_INFINITY };
    if (control && event.button === 0) {
      const press = new Press(control, event, sendingFrom(stamp));
      presses.set(event.pointerId, press);
      press.begin();
    }
  }
  if (holdsOpen) {
    touches.add(event.pointerId);
    // In a task of its own, so that the press is shown first.
    setTimeout(() => send("act", "touch"));
  }
}

/** @param {PointerEvent} event */
function onPointerMove(event) {
  if (event.pointerType === "mouse" && event.buttons === 0) {
    endPress(event.pointerId);
    endTouch(event.pointerId);
  }
  presses.get(event.pointerId)?.move(event);
}

/** @param {PointerEvent} event */
function onPointerEnd(event) {
  if (latest) latest.endedAt = event.timeStamp;
  endPress(event.pointerId, event.type === "pointerup" ? event : undefined);
  endTouch(event.pointerId);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const followsPointer = latest && event.timeStamp - latest.endedAt < CLICK_FOLLOWS_MS;
  const pointer = event.detail > 0 && followsPointer ? latest : null;
  // Several presses may end together, each with a click.
  if (pointer?.isPress) return;
  latest = null;
  const control = closest(event, "[data-act]");
  if (!control) return;
  if (pointer) {
    if (!isSecondTap(control, event) && isArmed(control)) act(control, sendingFrom(pointer.stamp));
  } else if (control.dataset.peek) {
    // With no finger to let go, a peek must end by itself.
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
