// @ts-check
// When sounds may play. They are synthesised, so that there is nothing to download.
import { playSound } from "./sound-book.js";

/** @type {AudioContext | null} */
let audio = null;
let hasSlept = false;

// Effects obey the silent switch, and mix with whatever music is playing.
const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
if (audioSession) audioSession.type = "ambient";

// Browsers allow sound only after a gesture. A context that has slept may be dead, and not say so.
export function wakeSound() {
  if (hasSlept) {
    audio?.close().catch(() => {});
    audio = null;
    hasSlept = false;
  }
  audio ??= window.AudioContext ? new AudioContext() : null;
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {boolean} hidden */
export function followVisibility(hidden) {
  hasSlept ||= hidden;
  (hidden ? audio?.suspend() : audio?.resume())?.catch(() => {});
}

/** @param {string[]} names */
export function playSounds(names) {
  if (audio?.state !== "running") return;
  for (const name of new Set(names)) playSound(audio, name);
}
