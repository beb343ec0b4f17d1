// Keyboard focus survives each update, or moves to the nearest sensible control.
const FOCUSABLE = "button:not(.spoken-only), input";
const openers = new Map();

export function reachableControls() {
  const all = [...document.querySelectorAll(`#app :is(${FOCUSABLE})`)];
  return all.filter((control) => !control.closest("[inert]") && control.getClientRects().length);
}

const sheetId = () => document.querySelector(".backdrop")?.id ?? "";
const usesKeys = () => "keys" in document.documentElement.dataset;

function nearest(controls, box) {
  const gap = (control) => {
    const other = control.getBoundingClientRect();
    return Math.hypot(other.left - box.left, other.top - box.top);
  };
  const onTable = controls.filter((control) => control.closest("#table-area"));
  return (onTable.length ? onTable : controls).sort((a, b) => gap(a) - gap(b))[0];
}

export function keepFocus(update) {
  const active = document.activeElement;
  const hadFocus = active !== document.body;
  const id = active.id;
  const box = hadFocus ? active.getBoundingClientRect() : null;
  const sheetBefore = sheetId();
  const screenBefore = document.querySelector("#app main")?.id;
  const suggestedBefore = document.querySelector("#app [data-focus]")?.id;
  update();
  if (!hadFocus && !usesKeys()) return;

  const newSheet = sheetId() !== sheetBefore;
  if (newSheet) openers.set(sheetBefore, id);
  const newScreen = document.querySelector("#app main")?.id !== screenBefore;
  const suggested = document.querySelector("#app [data-focus]:not([inert] *)");
  const newSuggestion = suggested && suggested.id !== suggestedBefore && !sheetId();
  const same = document.getElementById(newSheet ? openers.get(sheetId()) : id);
  if (newSheet) openers.delete(sheetId());
  const usable = same && !same.closest("[inert]") && !newScreen && (newSheet || !newSuggestion);
  if (usable && same === document.activeElement) return;

  let target = usable ? same : suggested;
  if (!target) {
    const controls = reachableControls();
    target = box && !newScreen && !newSheet ? nearest(controls, box) : controls[0];
  }
  target?.focus({ preventScroll: true });
}
