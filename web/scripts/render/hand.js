// @ts-check
// The pointing hand.
import { boxOf, pieceNamed } from "./pieces.js";

const hand = document.createElement("div");
Object.assign(hand, { id: "pointing-hand", className: "pointing-hand", hidden: true });
hand.setAttribute("aria-hidden", "true");
hand.innerHTML = '<svg><use href="#emoji-backhand-index-pointing-up"/></svg>';
document.body.append(hand);

/** @param {HTMLElement} target */
function isScrolledAway(target) {
  const { left, top, width, height } = target.getBoundingClientRect();
  return !target.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}

/**
 * In degrees: how far the target's seat, or the middle of the table, is turned towards its player.
 * @param {HTMLElement} target
 */
function turnOf(target) {
  const seat = target.closest("[data-seat]")?.parentElement;
  const floor = target.closest("[data-turns]");
  const turn =
    seat?.style.transform.split("rotate(")[1] ?? (floor && getComputedStyle(floor).rotate);
  return Number.parseFloat(turn ?? "") || 0;
}

/**
 * The hand comes from its owner's edge, so its tip lies a little towards that edge.
 * @type {(box: DOMRect, turn: number) => number[]}
 */
function tipWhenTurned(box, turn) {
  const angle = (turn * Math.PI) / 180;
  const [across, down] = [0.5 - 0.12 * Math.sin(angle), 0.5 + 0.12 * Math.cos(angle)];
  return [box.left + box.width * across, box.top + box.height * down];
}

/** @param {string | null | undefined} id */
export function showPointer(id) {
  const target = id ? document.getElementById(id) : null;
  const mayScroll = target !== null && !target.closest("[data-direct]");
  if (mayScroll && hand.dataset.target !== id) {
    target.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  hand.hidden = !target || (mayScroll && isScrolledAway(target));
  hand.dataset.target = target?.id ?? "";
  if (!target || hand.hidden) return;
  hand.classList.toggle("holds", "hold" in target.dataset || "peek" in target.dataset);
  // A control that is full of words marks the picture at which to point.
  const aim = target.querySelector("[data-aim]")?.getBoundingClientRect();
  const box = aim ?? boxOf(target.id) ?? new DOMRect();
  // Overlapping cards show their left edge, and there must be room for the hand below.
  const overlapped = box.height > box.width && pieceNamed(target.id);
  const x = box.left + box.width * (overlapped ? 0.3 : 0.5);
  // On a button, the finger keeps below the words.
  const y = box.top + box.height * (target.matches(".button") ? 0.82 : 0.62);
  const turn = turnOf(target);
  // A narrow screen has a smaller hand, which from above would lie on another control.
  const hasNoRoom = y > innerHeight - Math.min(64, innerWidth / 12);
  const fromAbove = hasNoRoom && !turn && !target.closest("[data-seat]");
  const tip = turn ? tipWhenTurned(box, turn) : [x, fromAbove ? box.top + box.height * 0.25 : y];
  hand.classList.toggle("from-above", fromAbove);
  hand.style.rotate = `${turn}deg`;
  hand.style.translate = `${tip[0]}px ${tip[1]}px`;
}

function followTarget() {
  if (hand.dataset.target) showPointer(hand.dataset.target);
}

for (const type of ["resize", "scroll", "animationend", "transitionend"]) {
  window.addEventListener(type, followTarget, true);
}
