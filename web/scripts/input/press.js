// @ts-check
// One finger on one control, from its landing to its end: a tap, a hold, a look or a drag.

import { noteGesture } from "../render/marks.js";
import { Drag } from "./drag.js";
import { isArmed, isSecondTap } from "./guards.js";

const HOLD_MS = 400;
const DRAG_PIXELS = 10;
// A small child's tap slides a little.
const SLOPPY_TAP_PIXELS = 22;
const SLOPPY_HOLD_PIXELS = 80;
const RESTING_MS = 600;

/** @typedef {(kind: string, name?: string, arg?: string, stamp?: string) => void} Send */

/**
 * A control with `data-where` is also told where it was tapped, from 0 to 1 across and down.
 * @param {HTMLElement} control
 * @param {MouseEvent} [event]
 */
function placeOf(control, event) {
  if (!event || !("where" in control.dataset)) return "";
  const { left, top, width, height } = control.getBoundingClientRect();
  return `@${(event.clientX - left) / width} ${(event.clientY - top) / height}`;
}

/**
 * @param {HTMLElement} control
 * @param {Send} send
 * @param {MouseEvent} [event]
 */
export function act(control, send, event) {
  const { act: name, arg = "" } = control.dataset;
  if (!name || !control.isConnected || control.closest("[inert]")) return;
  noteGesture(control);
  send("act", name, arg + placeOf(control, event));
}

export class Press {
  #control;
  #landing;
  #send;
  /** @type {Drag | null} */
  #drag = null;
  #holdTimer = 0;
  #held = false;

  /**
   * @param {HTMLElement} control
   * @param {PointerEvent} landing
   * @param {Send} send marks each message with the frame on which the finger landed
   */
  constructor(control, landing, send) {
    this.#control = control;
    this.#landing = landing;
    this.#send = send;
    this.pointerId = landing.pointerId;
    this.looks = "peek" in control.dataset;
    this.holds = "hold" in control.dataset;
  }

  // The finger gets its answer in the next frame, whatever Python will make of it.
  begin() {
    this.#control.classList.add("pressed");
    if (this.looks) act(this.#control, this.#send);
    if (!this.holds) return;
    this.#control.classList.remove("let-go");
    this.#control.classList.add("holding");
    this.#holdTimer = setTimeout(() => {
      this.#held = true;
      act(this.#control, this.#send);
    }, HOLD_MS);
  }

  get isTap() {
    return !(this.looks || this.holds || this.#drag);
  }

  /**
   * Most likely a palm, or a thumb that grips the tablet.
   * @param {number} now
   */
  isResting(now) {
    return !(this.looks || this.#drag?.lifted) && now - this.#landing.timeStamp > RESTING_MS;
  }

  /** @param {PointerEvent} event */
  move(event) {
    const distance = this.#distanceTo(event);
    if (this.holds && distance > SLOPPY_HOLD_PIXELS) this.#letGo();
    if (!this.#drag && "drag" in this.#control.dataset && distance > DRAG_PIXELS) {
      const { clientX, clientY } = this.#landing;
      if (!this.#control.isConnected) return;
      this.#drag = new Drag(this.#control, clientX, clientY, this.#send);
    }
    this.#drag?.moveTo(event.clientX, event.clientY, distance > SLOPPY_TAP_PIXELS);
  }

  /** @param {PointerEvent} [lifting] without it, the press is called off */
  end(lifting) {
    if (this.looks) {
      this.#send("act", "release");
    } else if (this.holds) {
      this.#letGo();
    } else if (this.#drag?.lifted) {
      this.#drag.end(Boolean(lifting));
    } else {
      this.#drag?.remove();
      if (lifting && this.#counts(lifting)) return this.#tap(lifting);
    }
    this.#control.classList.remove("pressed");
  }

  /** @param {PointerEvent} lifting */
  #counts(lifting) {
    if (this.#distanceTo(lifting) > SLOPPY_TAP_PIXELS) return false;
    return !isSecondTap(this.#control, lifting) && isArmed(this.#control);
  }

  /**
   * Python is asked in a task of its own, so that even the quickest tap is shown first.
   * @param {PointerEvent} lifting
   */
  #tap(lifting) {
    setTimeout(() => {
      this.#control.classList.remove("pressed");
      if (!document.hidden) act(this.#control, this.#send, lifting);
    });
  }

  #letGo() {
    clearTimeout(this.#holdTimer);
    this.#control.classList.remove("holding");
    this.#control.classList.toggle("let-go", !this.#held);
  }

  /** @param {PointerEvent} event */
  #distanceTo({ clientX, clientY }) {
    return Math.hypot(clientX - this.#landing.clientX, clientY - this.#landing.clientY);
  }
}
