// @ts-check
// One finger on one control, from its landing to its end: a tap, a hold, a peek or a drag.

import { noteGesture } from "../render/marks.js";
import { Drag } from "./drag.js";
import { isArmed, isSecondTap } from "./guards.js";

const HOLD_MS = 400;
const DRAG_PIXELS = 10;
// A small child's tap slides a little.
const SLOPPY_TAP_PIXELS = 22;
const SLOPPY_HOLD_PIXELS = 80;
const RESTING_MS = 600;

/**
 * The seat at which each finger is peeking. A peek lasts until its seat's last finger has gone.
 * @type {Map<Press, string>}
 */
const peeks = new Map();
/** @param {string} seat */
const isPeekedAt = (seat) => [...peeks.values()].includes(seat);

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
  isPeek = false;

  /**
   * @param {HTMLElement} control
   * @param {PointerEvent} landing
   * @param {Send} send marks each message with the frame on which the finger landed
   */
  constructor(control, landing, send) {
    this.#control = control;
    this.#landing = landing;
    this.#send = send;
    this.isAtASeat = Boolean(control.closest("[data-seat]"));
    this.holds = "hold" in control.dataset;
  }

  // The finger gets its answer in the next frame, whatever Python will make of it.
  begin() {
    this.#control.classList.add("pressed");
    const { peek, arg = "", peekIfHeld } = this.#control.dataset;
    if (peek) this.#beginPeek(arg);
    // Whoever holds a card that can be tapped wants to see it, unless they do already.
    if (peekIfHeld && !isPeekedAt(peekIfHeld)) {
      this.#holdTimer = setTimeout(() => this.#beginPeek(peekIfHeld), HOLD_MS);
    }
    if (!this.holds) return;
    this.#control.classList.remove("let-go");
    this.#control.classList.add("holding");
    this.#holdTimer = setTimeout(() => {
      this.#held = true;
      act(this.#control, this.#send);
    }, HOLD_MS);
  }

  get isTap() {
    return !(this.isPeek || this.holds || this.#drag);
  }

  /**
   * Most likely a palm, or a thumb that grips the tablet.
   * @param {number} now
   */
  isResting(now) {
    return !(this.isPeek || this.#drag?.lifted) && now - this.#landing.timeStamp > RESTING_MS;
  }

  /** @param {PointerEvent} event */
  move(event) {
    const distance = this.#distanceTo(event);
    if (distance > SLOPPY_HOLD_PIXELS && !this.#held) this.#slipAway(event);
    if (!this.#drag && "drag" in this.#control.dataset && distance > DRAG_PIXELS) {
      const { clientX, clientY } = this.#landing;
      if (!this.#control.isConnected) return;
      this.#drag = new Drag(this.#control, clientX, clientY, this.#send);
    }
    this.#drag?.moveTo(event.clientX, event.clientY, distance > SLOPPY_TAP_PIXELS);
  }

  /** @param {PointerEvent} [lifting] without it, the press is called off */
  end(lifting) {
    clearTimeout(this.#holdTimer);
    if (this.isPeek) {
      this.#endPeek();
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

  /** @param {string} seat */
  #beginPeek(seat) {
    this.isPeek = true;
    peeks.set(this, seat);
    noteGesture(this.#control);
    this.#send("act", "peek", seat);
  }

  #endPeek() {
    const seat = peeks.get(this);
    peeks.delete(this);
    if (seat && !isPeekedAt(seat)) this.#send("act", "release", seat);
  }

  /**
   * A hold ends, and so does a peek whose finger has left the seat.
   * @param {PointerEvent} event
   */
  #slipAway({ clientX, clientY }) {
    clearTimeout(this.#holdTimer);
    if (this.holds) this.#letGo();
    if (!peeks.has(this)) return;
    const seat = this.#control.closest("[data-seat]") ?? this.#control;
    if (!seat.contains(document.elementFromPoint(clientX, clientY))) this.#endPeek();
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
