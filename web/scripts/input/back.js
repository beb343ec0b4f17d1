// @ts-check
// Back, as a button or a swipe, stays in the app until the shelf. Away from it, the history holds
// spare entries for Back to use up.

// The longest way home. Chrome's Back button skips every entry of a page that adds one after a
// Back and before the next touch, so all of them are laid in at once.
const SPARE_ENTRIES = 4;

let atHome = true;
let unwinding = false;
let mayAdd = false;
let level = levelInHistory();

/** @returns {number} */
function levelInHistory() {
  return history.state?.lapboardLevel ?? 0;
}

function settle() {
  if (unwinding) return;
  if (atHome && level > 0) {
    unwinding = true;
    history.go(-level);
  }
  // Before any touch, an entry is still better than none where the browser honours it.
  if (atHome || !(mayAdd || level === 0)) return;
  try {
    for (; level < SPARE_ENTRIES; level++) history.pushState({ lapboardLevel: level + 1 }, "");
  } catch {
    // Safari refuses after a hundred entries in a few seconds. The next frame tries again.
  }
}

/** @param {boolean} isShelf */
export function useHome(isShelf) {
  atHome = isShelf;
  settle();
}

/** @param {() => void} goBack */
export function listenForBack(goBack) {
  window.addEventListener("popstate", () => {
    const byUser = !unwinding;
    const wentBack = levelInHistory() < level;
    level = levelInHistory();
    unwinding = false;
    mayAdd = false;
    if (byUser && wentBack) goBack();
    settle();
  });
  for (const type of ["pointerup", "keydown"]) {
    window.addEventListener(type, allowEntries, { capture: true });
  }
}

function allowEntries() {
  mayAdd = true;
  settle();
}
