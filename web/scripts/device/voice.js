// @ts-check
// Reading aloud.
import { bestVoice } from "./voices.js";

/** @type {SpeechSynthesis | undefined} */
const speech = window.speechSynthesis;
let language = "";
/** @type {SpeechSynthesisVoice | undefined} */
let voice;
let unlocked = false;

function findVoice() {
  voice = bestVoice(speech?.getVoices() ?? [], language);
  const { dataset } = document.documentElement;
  const found = voice ? "yes" : "no";
  // Setting an attribute of the root, even to its old value, restyles the whole page.
  if (dataset.voice !== found) dataset.voice = found;
}

/**
 * @param {string} text
 * @param {number} volume
 */
function utter(text, volume) {
  const utterance = new SpeechSynthesisUtterance(text);
  speech?.speak(Object.assign(utterance, { voice, lang: voice?.lang, rate: 0.95, volume }));
}

// iOS stays silent until something is spoken inside a gesture, and prompts mostly come from timers.
// It may also list its voices late, without saying so.
function unlock() {
  if (!voice) findVoice();
  if (unlocked || !voice) return;
  unlocked = true;
  utter("", 0);
}

speech?.addEventListener?.("voiceschanged", findVoice);
for (const type of ["click", "keyup"]) document.addEventListener(type, unlock, { capture: true });

/** @param {string} tag */
export function useLanguage(tag) {
  const [wanted] = tag.split("-");
  if (wanted === language) return;
  language = wanted;
  findVoice();
}

export function hush() {
  if (voice) speech?.cancel();
}

/** @param {string[]} texts */
export function speak(texts) {
  if (!voice || !texts.length) return;
  hush();
  // Some voices obey SSML tags or [[commands]], which a name could hold.
  for (const text of texts) utter(text.replace(/[<>[\]]/g, " "), 1);
}
