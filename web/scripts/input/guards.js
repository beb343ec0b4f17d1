// A stray second tap must not count, nor answer a question that has only just appeared.
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PIXELS = 24;
const GUARD_MS = 500;

const armed = new Set();
const arming = new Map();
let lastTap = null;

const guardedControls = () => [...document.querySelectorAll("[data-guard]")];
const keyOf = (control) => `${control.id} ${control.dataset.guard}`;

// `data-guard` may name the question, so that a control that stays is guarded for each new one.
export function guardNewControls() {
  const present = new Set(guardedControls().map(keyOf));
  for (const key of [...armed, ...arming.keys()]) {
    if (present.has(key)) continue;
    clearTimeout(arming.get(key));
    arming.delete(key);
    armed.delete(key);
  }
  for (const key of present) {
    if (!arming.has(key)) arming.set(key, setTimeout(() => armed.add(key), GUARD_MS));
  }
}

export const isArmed = (control) => !("guard" in control.dataset) || armed.has(keyOf(control));

export function wouldBeSecondTap(x, y) {
  return lastTap !== null && Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP_PIXELS;
}

export function isSecondTap(control, { clientX: x, clientY: y }) {
  const second = wouldBeSecondTap(x, y) && !("repeat" in control.dataset);
  const tap = { x, y };
  lastTap = tap;
  setTimeout(() => lastTap === tap && (lastTap = null), DOUBLE_TAP_MS);
  return second;
}
