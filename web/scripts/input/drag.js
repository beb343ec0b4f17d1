// A piece following a finger. Python hears only of the lift and the drop.
import { noteGesture } from "../render/marks.js";
import { startFrom } from "../render/motion.js";

export class Drag {
  lifted = false;
  #carried = [];
  #over = null;

  constructor(source, x, y, send) {
    Object.assign(this, { name: source.dataset.drag, startX: x, startY: y, x, y, send });
    this.layer = Object.assign(document.createElement("div"), { className: "drag-layer", inert: true });
    // Inside the table, the copies keep the styles that the game gives its pieces.
    this.layer.classList.add(...source.closest("main").classList);
    document.body.append(this.layer);
    this.#carry([source]);
  }

  moveTo(x, y, farEnough) {
    Object.assign(this, { x, y });
    this.layer.style.translate = `${x - this.startX}px ${y - this.startY}px`;
    if (farEnough && !this.lifted) this.#lift();
    if (this.lifted && this.layer.isConnected) this.#hover(this.#target());
  }

  end(completed) {
    const target = completed ? this.#target() : null;
    const box = target?.getBoundingClientRect();
    const across = box ? [(this.x - box.left) / box.width, (this.y - box.top) / box.height] : [];
    for (const [piece, copy] of this.#carried) startFrom(piece.id, copy.getBoundingClientRect());
    noteGesture(this.#carried[0][1]);
    this.remove();
    this.send("drop", "", JSON.stringify([this.name, target?.dataset.drop ?? "", ...across]));
  }

  remove() {
    this.#hover(null);
    this.#carry([]);
    this.layer.remove();
  }

  // The table may answer the lift by marking more pieces that come along.
  #lift() {
    this.lifted = true;
    const source = this.#carried[0][0];
    this.send("act", "lift", this.name);
    if (!this.layer.isConnected) return;
    const along = [...document.querySelectorAll("#app [data-carried]")];
    const current = document.getElementById(source.id) ?? source;
    this.#carry(along.length ? along : [current]);
  }

  #carry(pieces) {
    for (const [piece] of this.#carried) piece.classList.remove("dragged");
    const boxes = pieces.map((piece) => piece.getBoundingClientRect());
    this.#carried = pieces.map((piece, index) => [piece, copyAt(piece, boxes[index])]);
    this.layer.replaceChildren(...this.#carried.map(([, copy]) => copy));
    for (const piece of pieces) piece.classList.add("dragged");
  }

  #target() {
    for (const element of document.elementsFromPoint(this.x, this.y)) {
      const target = element.closest("[data-drop]");
      if (target && !target.classList.contains("dragged")) return target;
    }
    return null;
  }

  #hover(target) {
    if (target === this.#over) return;
    this.#over?.classList.remove("drop-over");
    target?.classList.add("drop-over");
    this.#over = target;
  }
}

function copyAt(piece, { left, top, width, height }) {
  const copy = piece.cloneNode(true);
  for (const name of ["id", "data-fly", "data-drop"]) copy.removeAttribute(name);
  const { offsetWidth, offsetHeight } = piece;
  copy.style.cssText = `${piece.dataset.vars ?? ""};
    left:${left + (width - offsetWidth) / 2}px;top:${top + (height - offsetHeight) / 2}px;
    width:${offsetWidth}px;height:${offsetHeight}px;--size:${offsetWidth}px;
    font-size:${getComputedStyle(piece).fontSize}`;
  return copy;
}
