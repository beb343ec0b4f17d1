// Cards fly from where they were to where they go.
const FLIGHT_MS = 380;
const EASING = "cubic-bezier(0.3, 0.1, 0.2, 1)";
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");
const NAMED_ORIGIN = /data-fly="([^"]+)"/g;

const droppedAt = new Map();
const flying = new WeakMap();

// A dragged piece flies on from under the finger, not from its old place.
export function startFrom(id, box) {
  droppedAt.set(id, box);
}

const boxOf = (id) => document.getElementById(id)?.getBoundingClientRect();

export function measure(nextHtml, flights) {
  const boxes = new Map();
  if (!prefersStillness.matches) {
    const pieces = [...document.querySelectorAll("[data-fly][id]")].map((piece) => piece.id);
    const origins = [...nextHtml.matchAll(NAMED_ORIGIN)].map((match) => match[1]);
    for (const id of new Set([...pieces, ...origins, ...flights.map((flight) => flight[1])])) {
      boxes.set(id, droppedAt.get(id) ?? boxOf(id));
    }
  }
  droppedAt.clear();
  return boxes;
}

const centre = (box) => [box.left + box.width / 2, box.top + box.height / 2];

function offset(from, to) {
  const [fromX, fromY] = centre(from);
  const [toX, toY] = centre(to);
  return [fromX - toX, fromY - toY];
}

function land(piece) {
  if (!flying.has(piece)) return;
  flying.get(piece).cancel();
  flying.delete(piece);
  piece.classList.remove("flying-over");
}

export function flyFromWhereTheyWere(before, pace) {
  if (prefersStillness.matches) return;
  const pieces = [...document.querySelectorAll("[data-fly][id]")];
  for (const piece of pieces) land(piece);
  const moves = pieces.map((piece) => {
    const origin = piece.dataset.fly;
    const from = before.get(piece.id) ?? (origin && (before.get(origin) ?? boxOf(origin)));
    return [piece, from, piece.getBoundingClientRect()];
  });
  let arrivals = 0;
  for (const [piece, from, to] of moves) {
    if (!from?.width || !to.width) continue;
    const [x, y] = offset(from, to);
    if (Math.hypot(x, y) < 2) continue;
    const isNew = !before.has(piece.id);
    const scale = Math.min(from.width / to.width, from.height / to.height, isNew ? 1.5 : 3);
    const keyframes = [{ translate: `${x}px ${y}px`, scale }, { translate: "0 0", scale: 1 }];
    const delay = isNew ? Math.min(arrivals++, 10) * 45 * pace : 0;
    const timing = { duration: FLIGHT_MS * pace, delay, easing: EASING, fill: "backwards" };
    const flight = piece.animate(keyframes, timing);
    flight.onfinish = () => land(piece);
    flying.set(piece, flight);
    // A class, because an animated z-index would redraw the page in every frame of the flight.
    if (Math.hypot(x, y) > 2 * to.width) piece.classList.add("flying-over");
  }
}

export function sendFlights(flights, before, pace) {
  if (prefersStillness.matches) return;
  for (const [markup, start, end, delay] of flights) {
    const from = before.get(start) ?? boxOf(start);
    const to = boxOf(end);
    if (from && to) sendFlight(markup, from, to, delay * pace, pace);
  }
}

function sendFlight(markup, from, to, delay, pace) {
  const flight = document.createElement("div");
  // With its game's class, it keeps the styles of that game's pieces.
  flight.className = `flight ${document.querySelector("#app main").className.match(/game-\S+/)}`;
  flight.innerHTML = markup;
  flight.inert = true;
  const [x, y] = centre(to);
  const size = Math.min(from.width, from.height, to.width, to.height);
  flight.style.cssText = `left:${x}px;top:${y}px;--size:${size}px`;
  document.body.append(flight);
  const [dx, dy] = offset(from, to);
  const keyframes = [
    { translate: `${dx}px ${dy}px`, opacity: 1 },
    { opacity: 1, offset: 0.9 },
    { translate: "0 0", opacity: 0.3 },
  ];
  const animation = flight.animate(keyframes, { duration: FLIGHT_MS * 1.3 * pace, delay, easing: EASING });
  animation.onfinish = animation.oncancel = () => flight.remove();
}
