// @ts-check
// Pictures that cross the table and are gone: coins, and cards that go into a hidden hand.

export const FLIGHT = { duration: 380, easing: "cubic-bezier(0.3, 0.1, 0.2, 1)" };
export const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {DOMRect} box */
const centreOf = (box) => [box.left + box.width / 2, box.top + box.height / 2];

/** @type {(markup: string, from: DOMRect, to: DOMRect, delay: number, pace: number) => void} */
export function sendFlight(markup, from, to, delay, pace) {
  const flight = Object.assign(document.createElement("div"), { innerHTML: markup, inert: true });
  // With its game's class, it keeps the styles of that game's pieces.
  const game = document.querySelector("#app main")?.className.match(/game-\S+/);
  flight.className = `flight ${game}`;
  const [[fromX, fromY], [x, y]] = [from, to].map(centreOf);
  const size = Math.min(from.width, from.height, to.width, to.height);
  flight.style.cssText = `left:${x}px;top:${y}px;--size:${size}px`;
  document.body.append(flight);
  const keyframes = [
    { translate: `${fromX - x}px ${fromY - y}px`, opacity: 1 },
    { opacity: 1, offset: 0.9 },
    { translate: "0 0", opacity: 0.3 },
  ];
  const timing = { ...FLIGHT, duration: FLIGHT.duration * 1.3 * pace, delay: delay * pace };
  const animation = flight.animate(keyframes, timing);
  animation.onfinish = animation.oncancel = () => flight.remove();
}
