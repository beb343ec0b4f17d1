// @ts-check
// Shows a frame from Python, which names only the parts and pieces that have changed.
import { playSounds } from "../device/sounds.js";
import { hush, speak, useLanguage } from "../device/voice.js";
import { guardNewControls } from "../input/guards.js";
import { prefersStillness, sendFlight } from "./flights.js";
import { keepFocus } from "./focus.js";
import { showPointer } from "./hand.js";
import { announce, hideRefusal, hideSecretNotice, showNotice, whisper } from "./marks.js";
import { markLongLists } from "./more-marks.js";
import { morph } from "./morph.js";
import { boxOf, placePieces } from "./pieces.js";

/**
 * As lapboard_ui/kit/effects.py gathers them.
 * @typedef {object} Effects
 * @property {[markup: string, start: string, end: string, delay: number][]} flights
 * @property {string[]} sounds
 * @property {string[]} speech
 * @property {number[]} character_lines
 * @property {boolean} speech_waits
 * @property {string[]} announcements
 * @property {string | null} private_words
 * @property {string} notice
 * @property {string | null} notice_near
 * @property {boolean} notice_is_kind
 * @property {boolean} notice_is_secret
 * @property {boolean} viewer_changed
 * @property {boolean} resized
 */

/**
 * @typedef {object} Frame
 * @property {Record<string, string | null>} parts
 * @property {Parameters<typeof placePieces>[0]} zones
 * @property {Effects} effects
 * @property {string} stamp the screen's number, a slash and its situation
 * @property {string | null} pointer
 * @property {string} theme
 * @property {string} language
 * @property {string} prefers
 * @property {boolean} largeText
 * @property {boolean} muted
 * @property {number} pace
 */

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let theme = "auto";
/** @type {Map<string, { element: HTMLElement, markup: string }>} */
let parts = new Map();
let screenNumber = "";
let lastStamp = "";
let usesAPointer = false;

document.addEventListener("pointerdown", () => (usesAPointer = true), true);
document.addEventListener("keydown", () => (usesAPointer = false), true);
// A screen reader may click without any pointer.
document.addEventListener("click", ({ detail }) => (usesAPointer &&= detail > 0), true);

/**
 * Setting an attribute of the root, even to its old value, restyles the whole page.
 * @type {(name: string, value: string) => void}
 */
function setIfChanged(name, value) {
  if (root.getAttribute(name) !== value) root.setAttribute(name, value);
}

function applyTheme() {
  const dark = theme === "auto" ? prefersDark.matches : theme === "dark";
  setIfChanged("data-theme", dark ? "dark" : "light");
}
prefersDark.addEventListener("change", applyTheme);

/** @param {Frame} frame */
function applySettings(frame) {
  theme = frame.theme;
  applyTheme();
  setIfChanged("lang", frame.language);
  setIfChanged("data-text", frame.largeText ? "large" : "normal");
  setIfChanged("data-prefers", frame.prefers);
  useLanguage(frame.language);
}

/** @param {Frame["parts"]} changes */
function updateParts(changes) {
  const before = parts;
  parts = new Map();
  for (const [id, change] of Object.entries(changes)) {
    const element = /** @type {HTMLElement} */ (document.getElementById(id));
    const markup = change ?? before.get(id)?.markup ?? "";
    // A change around a part can leave it a new, empty element.
    if (change !== null || element !== before.get(id)?.element) morph(element, markup);
    parts.set(id, { element, markup });
  }
}

/**
 * A finger has no use for the focus. A new screen still moves it, because a screen reader's tap
 * can't be told from a finger's.
 * @param {Frame} frame
 */
function needsFocus({ stamp }) {
  const before = screenNumber;
  [screenNumber] = stamp.split("/");
  return !usesAPointer || screenNumber !== before;
}

/** @param {Frame} frame */
export function paint(frame) {
  const { effects, pace } = frame;
  const flights = prefersStillness.matches ? [] : effects.flights;
  const starts = flights.map(([, start]) => boxOf(start));
  applySettings(frame);
  let launchPieces = (/** @type {number} */ _pace) => {};
  function update() {
    updateParts(frame.parts);
    launchPieces = placePieces(frame.zones);
  }
  if (needsFocus(frame)) keepFocus(update);
  else update();
  guardNewControls();
  markLongLists();
  showPointer(frame.pointer);
  if (effects.viewer_changed) hideSecretNotice();
  if (frame.stamp !== lastStamp) hideRefusal();
  lastStamp = frame.stamp;
  if (effects.notice) showNotice(effects);
  const ways = flights.map(([, start, end], index) => [starts[index] ?? boxOf(start), boxOf(end)]);
  // Between two viewers a name can pass from one twin to the other, and no flight may show that.
  launchPieces(effects.resized || effects.viewer_changed ? 0 : pace);
  for (const [index, [from, to]] of ways.entries()) {
    if (from && to) sendFlight(flights[index][0], from, to, flights[index][3], pace);
  }

  announce(effects.announcements);
  whisper(effects.private_words);
  if (frame.muted) return hush();
  playSounds(effects.sounds);
  const lines = effects.speech.map((text, index) => ({
    text,
    inCharacter: effects.character_lines.includes(index),
  }));
  speak(lines, effects.speech_waits);
}
