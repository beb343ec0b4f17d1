// @ts-check
// The piece layer: one element of a fixed size for each piece, moved by transform. Python says where
// each lies, so flights, drags and the pointing hand need no measuring.
import { FLIGHT, prefersStillness } from "./flights.js";
import { morph } from "./morph.js";
import { boxOfZone, useZones } from "./zones.js";

/**
 * @typedef {[x: number, y: number, scale: number, turn: number]} Place
 * @typedef {[id: string, face?: string | null, size?: number[], place?: Place, origin?: string]} Change
 * @typedef {{ element: HTMLElement, zone: HTMLElement, size: number[], place: Place }} Piece
 */

const ARRIVAL_GAP_MS = 45;
const FULL_FLIGHT_PIXELS = 300;

/** @type {Map<string, Piece>} */
let pieces = new Map();
/** @type {Map<string, string[]>} */
const contents = new Map();
/** @type {Map<string, DOMRect>} */
const droppedAt = new Map();
/** @type {WeakMap<HTMLElement, Animation>} */
const flights = new WeakMap();

/** @param {string} id */
export const pieceNamed = (id) => pieces.get(id);

/** @param {Piece} piece */
function boxOfPiece({ zone, size, place: [x, y, scale, turn] }) {
  const { left, top } = boxOfZone(zone);
  const sides = size.map((side) => side * scale);
  const [width, height] = Math.abs(turn % 180) === 90 ? sides.reverse() : sides;
  return new DOMRect(left + x - width / 2, top + y - height / 2, width, height);
}

/**
 * Where a piece lies or is flying to. Any other element is measured.
 * @param {string} id
 */
export function boxOf(id) {
  const piece = pieces.get(id);
  return piece ? boxOfPiece(piece) : document.getElementById(id)?.getBoundingClientRect();
}

/**
 * A dragged piece flies on from under the finger.
 * @param {string} id
 * @param {DOMRect} box
 */
export function startFrom(id, box) {
  droppedAt.set(id, box);
}

/** @type {(size: number[], place: Place) => string} */
function transformFor([width, height], [x, y, scale, turn]) {
  return `translate(${x - width / 2}px, ${y - height / 2}px) rotate(${turn}deg) scale(${scale})`;
}

/** @type {(before: Piece | undefined, zone: HTMLElement, change: Change) => Piece} */
function changed(before, zone, [, face, size = [], place]) {
  if (before && !place) return before.zone === zone ? before : { ...before, zone };
  const element = before?.element ?? document.createElement("div");
  const piece = { element, zone, size, place: /** @type {Place} */ (place) };
  if (!before) element.className = "piece";
  if (face) morph(element, face);
  const { style } = element;
  [style.width, style.height] = size.map((side) => `${side}px`);
  style.transform = transformFor(size, piece.place);
  return piece;
}

/**
 * A moved element's pictures are built anew, so as few move as can.
 * @type {(zone: HTMLElement, elements: HTMLElement[]) => void}
 */
function putInOrder(zone, elements) {
  let next = zone.firstElementChild;
  for (const element of elements) {
    if (next?.nextElementSibling === element) next = element;
    if (next === element) next = element.nextElementSibling;
    else zone.insertBefore(element, next);
  }
}

/** @type {(piece: Piece, box: DOMRect | undefined) => Place | undefined} */
function placeAt({ zone, size, place }, box) {
  if (!box?.width) return undefined;
  const { left, top } = boxOfZone(zone);
  const scale = Math.min(box.width / size[0], box.height / size[1], place[2] * 1.5);
  return [box.x + box.width / 2 - left, box.y + box.height / 2 - top, scale, place[3]];
}

/** @type {(piece: Piece, from: Place, delay: number, pace: number) => void} */
function fly({ element, size, place }, from, delay, pace) {
  const distance = Math.hypot(from[0] - place[0], from[1] - place[1]);
  if (distance < 2) return;
  const duration = FLIGHT.duration * pace * Math.min(1, 0.3 + distance / FULL_FLIGHT_PIXELS);
  const timing = { duration, delay: delay * pace, easing: FLIGHT.easing };
  const start = [{ transform: transformFor(size, from), offset: 0 }];
  // Two flights of one piece can't be left to the compositor.
  flights.get(element)?.cancel();
  const flight = element.animate(start, { ...timing, fill: "backwards" });
  flights.set(element, flight);
  if (distance < 2 * size[0] * place[2]) return;
  // A class, because an animated z-index would redraw the page in every frame of the flight.
  element.classList.add("flying-over");
  flight.onfinish = flight.oncancel = () => {
    const latest = flights.get(element);
    if (latest === flight || !latest?.onfinish) element.classList.remove("flying-over");
  };
}

/** @type {(before: Map<string, Piece>, origins: Map<string, string>, pace: number) => void} */
function flyFromWhereTheyWere(before, origins, pace) {
  /** @param {string} id */
  function formerBox(id) {
    const piece = before.get(id);
    return droppedAt.get(id) ?? (piece?.zone.isConnected ? boxOfPiece(piece) : boxOf(id));
  }
  const starts = [...pieces].map(([id, piece]) => {
    const was = before.get(id);
    if (was?.zone === piece.zone && !droppedAt.has(id)) return { piece, from: was.place };
    const origin = was ? id : origins.get(id);
    return { piece, from: origin ? placeAt(piece, formerBox(origin)) : undefined, isNew: !was };
  });
  let arrivals = 0;
  for (const { piece, from, isNew } of starts) {
    if (from) fly(piece, from, isNew ? Math.min(arrivals++, 10) * ARRIVAL_GAP_MS : 0, pace);
  }
}

/**
 * Returns what sets the pieces flying, which is for when the page has stopped changing.
 * @param {Record<string, Change[] | null>} zones
 * @returns {(pace: number) => void}
 */
export function placePieces(zones) {
  const before = pieces;
  const origins = new Map();
  const elements = Object.keys(zones).flatMap((id) => document.getElementById(id) ?? []);
  pieces = new Map();
  useZones(elements);
  for (const zone of elements) {
    /** @type {Change[]} */
    const changes = zones[zone.id] ?? contents.get(zone.id)?.map((id) => [id]) ?? [];
    const ids = changes.map(([id]) => id);
    contents.set(zone.id, ids);
    for (const change of changes) {
      pieces.set(change[0], changed(before.get(change[0]), zone, change));
      origins.set(change[0], change[4]);
    }
  }
  for (const [id, { element, zone }] of before) {
    if (pieces.get(id)?.zone !== zone) element.remove();
  }
  for (const zone of elements) {
    const lying = contents.get(zone.id)?.flatMap((id) => pieces.get(id)?.element ?? []);
    putInOrder(zone, lying ?? []);
  }
  return (pace) => {
    if (pace && !prefersStillness.matches) flyFromWhereTheyWere(before, origins, pace);
    droppedAt.clear();
  };
}
