// @ts-check
// Copies of pieces that follow a finger. Python hears only of the lift and the drop.
import { noteGesture } from "../render/marks.js";
import { boxOf, pieceNamed, startFrom } from "../render/pieces.js";
import { boxOfZone } from "../render/zones.js";

/** @typedef {{ original: HTMLElement, copy: HTMLElement, box: DOMRect }} Carried */

/**
 * @param {HTMLElement} original
 * @returns {Carried}
 */
function copied(original) {
  const piece = pieceNamed(original.id);
  const box = boxOf(original.id) ?? new DOMRect();
  const [width, height] = piece?.size ?? [original.offsetWidth, original.offsetHeight];
  const copy = /** @type {HTMLElement} */ ((piece?.element ?? original).cloneNode(true));
  for (const each of [copy, ...copy.querySelectorAll("[id]")]) {
    each.removeAttribute("id");
    each.classList.remove("pressed");
  }
  const [left, top] = [box.left + (box.width - width) / 2, box.top + (box.height - height) / 2];
  copy.style.cssText = `left:${left}px;top:${top}px;width:${width}px;height:${height}px;
    transform:rotate(${piece?.place[3] ?? 0}deg) scale(${piece?.place[2] ?? 1})`;
  return { original, copy, box };
}

const FLICK_MS = 300;
const FLICK_PIXELS = 30;

export class Drag {
  lifted = false;
  #source;
  #send;
  #start;
  #point;
  #startedAt = performance.now();
  #layer = Object.assign(document.createElement("div"), { className: "drag-layer", inert: true });
  /** @type {Carried[]} */
  #carried = [];
  /** @type {HTMLElement[]} */
  #held;
  /** @type {HTMLElement[]} */
  #group = [];
  /** @type {HTMLElement | undefined} */
  #over;

  /**
   * @param {HTMLElement} source
   * @param {number} x
   * @param {number} y
   * @param {import("./press.js").Send} send
   */
  constructor(source, x, y, send) {
    this.#source = source;
    this.#send = send;
    this.#start = this.#point = [x, y];
    // With the table's classes, the copies keep the styles that the game gives its pieces.
    this.#layer.classList.add(...(source.closest("main")?.classList ?? []));
    this.#held = [source];
    this.#carry(this.#held);
    document.body.append(this.#layer);
  }

  /** @type {(x: number, y: number, farEnough: boolean) => void} */
  moveTo(x, y, farEnough) {
    this.#point = [x, y];
    if (farEnough && !this.lifted) this.#lift();
    if (this.lifted && this.#layer.isConnected) {
      this.#hover(this.#target());
      this.#carry(this.#group.length && this.#hasLeftItsZone() ? this.#group : this.#held);
    }
    this.#layer.style.translate = `${x - this.#start[0]}px ${y - this.#start[1]}px`;
  }

  /** @param {boolean} completed */
  end(completed) {
    const [x, y] = this.#point;
    const target = completed ? this.#target() : undefined;
    const box = target?.getBoundingClientRect();
    const across = box ? [(x - box.left) / box.width, (y - box.top) / box.height] : [];
    for (const { original, box } of this.#carried) {
      const [left, top] = [box.left + x - this.#start[0], box.top + y - this.#start[1]];
      startFrom(original.id, new DOMRect(left, top, box.width, box.height));
    }
    noteGesture(this.#carried[0].copy);
    this.remove();
    const flickedTo = completed && this.#isFlick() ? this.#source.dataset.flick : undefined;
    const drop = [this.#source.dataset.drag, flickedTo ?? target?.dataset.drop ?? "", ...across];
    this.#send("drop", "", JSON.stringify(drop));
  }

  remove() {
    this.#hover(undefined);
    this.#carry([]);
    this.#layer.remove();
  }

  // The table may answer the lift by marking more pieces that come along.
  #lift() {
    this.lifted = true;
    this.#send("act", "lift", this.#source.dataset.drag);
    if (!this.#layer.isConnected) return;
    /** @param {string} mark */
    const marked = (mark) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(mark)]);
    const along = marked("#app [data-carried]");
    this.#held = along.length ? along : [this.#source];
    this.#group = marked("#app [data-follows]");
    this.#carry([]);
  }

  // Quick and upwards. The piece says where that sends it, however short the way.
  #isFlick() {
    const [across, up] = [this.#point[0] - this.#start[0], this.#start[1] - this.#point[1]];
    const isQuick = performance.now() - this.#startedAt < FLICK_MS;
    return isQuick && up > Math.max(FLICK_PIXELS, Math.abs(across));
  }

  #hasLeftItsZone() {
    const zone = pieceNamed(this.#source.id)?.zone;
    return zone && this.#point[1] < boxOfZone(zone).top;
  }

  /** @param {HTMLElement[]} pieces */
  #carry(pieces) {
    if (pieces.length === this.#carried.length) return;
    for (const { original } of this.#carried) original.classList.remove("dragged");
    this.#carried = pieces.map(copied);
    this.#layer.replaceChildren(...this.#carried.map(({ copy }) => copy));
    for (const piece of pieces) piece.classList.add("dragged");
  }

  #target() {
    const [x, y] = this.#point;
    const found = document.elementsFromPoint(x, y).find((each) => each.matches("[data-drop]"));
    return found instanceof HTMLElement ? found : undefined;
  }

  /** @param {HTMLElement | undefined} target */
  #hover(target) {
    if (target === this.#over) return;
    this.#over?.classList.remove("drop-over");
    target?.classList.add("drop-over");
    this.#over = target;
  }
}
