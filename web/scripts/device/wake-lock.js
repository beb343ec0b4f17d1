// @ts-check
// Keeps the screen on during a game. The system takes the lock back whenever the page is hidden,
// and may refuse one outside a gesture, so it is asked for again on return and at each touch.

let wanted = false;
let asking = false;
/** @type {WakeLockSentinel | null} */
let lock = null;

async function follow() {
  const isHeld = lock !== null && !lock.released;
  if (wanted && !isHeld && !asking && !document.hidden && navigator.wakeLock) {
    asking = true;
    lock = await navigator.wakeLock.request("screen").catch(() => null);
    asking = false;
  }
  if (!wanted) {
    lock?.release();
    lock = null;
  }
}

/** @param {boolean} inGame */
export function stayAwake(inGame) {
  if (inGame === wanted) return;
  wanted = inGame;
  follow();
}

for (const type of ["visibilitychange", "pointerup", "click", "keydown"]) {
  document.addEventListener(type, follow);
}
