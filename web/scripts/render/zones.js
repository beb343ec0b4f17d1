// @ts-check
// Where the zones lie. Python is told their sizes when those change, and never in between.

/** @type {Map<string, { element: HTMLElement, box?: DOMRect }>} */
const zones = new Map();
/** @type {Map<string, string>} */
const reported = new Map();
/** @type {(sizes: Record<string, number[]>) => void} */
let report = () => {};

// This runs after a layout and before its paint, so no frame shows pieces for the wrong size.
const observer = new ResizeObserver(() => {
  /** @type {Record<string, number[]>} */
  const sizes = {};
  for (const [id, zone] of zones) {
    zone.box = zone.element.getBoundingClientRect();
    const size = [zone.element.clientWidth, zone.element.clientHeight];
    if (size.includes(0) || reported.get(id) === String(size)) continue;
    reported.set(id, String(size));
    sizes[id] = size;
  }
  if (!Object.keys(sizes).length) return;
  answering = true;
  report(sizes);
  answering = false;
});
let answering = false;

/** @param {typeof report} onChange */
export function watchSizes(onChange) {
  report = onChange;
}

/**
 * Watching an element from inside the observer's own call would be an error.
 * @param {HTMLElement} element
 */
function watch(element) {
  if (answering) requestAnimationFrame(() => element.isConnected && observer.observe(element));
  else observer.observe(element);
}

/** @param {HTMLElement[]} elements all the zones of a frame */
export function useZones(elements) {
  for (const [id, { element }] of zones) {
    if (elements.includes(element)) continue;
    observer.unobserve(element);
    zones.delete(id);
  }
  for (const element of elements.filter(({ id }) => !zones.has(id))) {
    zones.set(element.id, { element });
    watch(element);
  }
}

/** @param {HTMLElement} element */
export function boxOfZone(element) {
  return zones.get(element.id)?.box ?? element.getBoundingClientRect();
}
