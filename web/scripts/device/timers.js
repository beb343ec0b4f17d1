// @ts-check
// Python's waits. What was just painted reaches the screen before Python goes back to thinking.

const LONGEST_FRAME_MS = 200;

/** @type {Promise<unknown> | null} */
let frameShown = null;

// Browsers hold a chain of timers back by 4 ms each, which is a quarter of a slice of thought.
// So a zero wait is a message to this window. A MessageChannel would die while the app sleeps:
// https://bugs.webkit.org/show_bug.cgi?id=315221
const ZERO_WAIT = "lapboard:zero-wait";
/** @type {Array<(value?: unknown) => void>} */
const due = [];
window.addEventListener("message", ({ source, data }) => {
  if (source === window && data === ZERO_WAIT) due.shift()?.();
});

/** @param {number} milliseconds */
function pause(milliseconds) {
  if (milliseconds) return new Promise((resolve) => setTimeout(resolve, milliseconds));
  window.postMessage(ZERO_WAIT);
  return new Promise((resolve) => due.push(resolve));
}

/**
 * @param {number} milliseconds
 * @param {() => void} action
 */
export async function afterWait(milliseconds, action) {
  await pause(milliseconds);
  // Another timer that waited for the same frame may have painted again.
  let awaited = null;
  while (awaited !== frameShown) {
    awaited = frameShown;
    await awaited;
  }
  action();
}

export function holdTimersForAFrame() {
  frameShown = new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    // A page that is out of sight gets no frames.
    setTimeout(resolve, LONGEST_FRAME_MS);
  });
}
