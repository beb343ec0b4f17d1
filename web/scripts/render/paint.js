// Brings the page up to date with a frame from Python, touching only what changed.
import morphdom from "../../vendor/morphdom.js";
import { keepFocus } from "./focus.js";
import { guardNewControls } from "../input/guards.js";
import { announce, hideSecretNotice, showNotice, showPointer, whisper } from "./marks.js";
import { flyFromWhereTheyWere, measure, sendFlights } from "./motion.js";
import { playSounds, useSound } from "../device/sounds.js";
import { withStandIns } from "./unchanged.js";
import { hush, speak, useLanguage } from "../device/voice.js";

const root = document.documentElement;
const app = document.getElementById("app");
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
let theme = "auto";
let painted = "";

function applyTheme() {
  const dark = theme === "auto" ? prefersDark.matches : theme === "dark";
  setIfChanged("data-theme", dark ? "dark" : "light");
}
prefersDark.addEventListener("change", applyTheme);

// Setting an attribute of the root, even to its old value, restyles the whole page.
function setIfChanged(name, value) {
  if (root.getAttribute(name) !== value) root.setAttribute(name, value);
}

const withIds = (parent) => [...parent.querySelectorAll("[id]")];

// morphdom would move every later sibling past a leaver, and a moved picture is built anew.
function removeLeavers(next) {
  const staying = new Set();
  for (const element of withIds(next)) {
    staying.add(element.id);
    const kept = "keep" in element.dataset && document.getElementById(element.id);
    if (kept) withIds(kept).forEach((inner) => staying.add(inner.id));
  }
  const leaves = (element) => !staying.has(element.id);
  // Removing the focused element would lay out the half-changed page.
  const focused = app.querySelector("[id]:focus");
  if (focused && leaves(focused)) focused.blur();
  for (const element of withIds(app)) {
    if (leaves(element) && withIds(element).every(leaves)) element.remove();
  }
}

function morph(html) {
  const next = app.cloneNode(false);
  next.innerHTML = withStandIns(html, new Set(withIds(app).map((element) => element.id)));
  // The Content-Security-Policy forbids style attributes, but not setting styles from here.
  for (const element of next.querySelectorAll("[data-vars]")) {
    element.style.cssText = element.dataset.vars;
  }
  removeLeavers(next);
  morphdom(app, next, {
    childrenOnly: true,
    onBeforeElUpdated(shown, wanted) {
      const beingTyped = shown === document.activeElement && shown.matches("input");
      if (beingTyped || "keep" in wanted.dataset || shown.isEqualNode(wanted)) return false;
      // Setting the same properties again would restyle everything inside.
      if (wanted.dataset.vars !== shown.dataset.vars) shown.style.cssText = wanted.dataset.vars ?? "";
      return true;
    },
    onNodeAdded(node) {
      if (node.dataset && "reveal" in node.dataset) {
        queueMicrotask(() => node.scrollIntoView({ block: "nearest" }));
      }
    },
  });
}

export function paint(frame) {
  const { effects } = frame;
  theme = frame.theme;
  applyTheme();
  setIfChanged("lang", frame.language);
  setIfChanged("data-text", frame.largeText ? "large" : "normal");
  setIfChanged("data-prefers", frame.prefers);
  useLanguage(frame.language);

  const before = measure(frame.html, effects.flights);
  if (frame.html !== painted) keepFocus(() => morph(frame.html));
  painted = frame.html;
  guardNewControls();
  // These read the layout, so they come before anything starts to move.
  showPointer(frame.pointer);
  if (effects.viewer_changed) hideSecretNotice();
  if (effects.notice) showNotice(effects);
  sendFlights(effects.flights, before, frame.pace);
  flyFromWhereTheyWere(before, frame.pace);

  announce(effects.announcements);
  whisper(effects.private_words);
  useSound(!frame.muted);
  if (frame.muted) return hush();
  playSounds(effects.sounds);
  speak(effects.speech);
}
