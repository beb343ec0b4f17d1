// @ts-check
// Reading aloud.
import { bestVoice } from "./voices.js";

// Safari's cancel() also removes what is queued just after it:
// https://bugs.webkit.org/show_bug.cgi?id=191745
const CANCELLING_MS = 150;
const LONGEST_SILENCE_MS = 6000;
const MS_FOR_A_LETTER = 120;
const CHARACTER = { pitch: 1.7, rate: 1.05 };
const NOT_THE_VOICES_FAULT = ["canceled", "interrupted", "not-allowed"];

/** @type {SpeechSynthesis | undefined} */
const speech = window.speechSynthesis;
let language = "";
/** @type {SpeechSynthesisVoice | undefined} */
let voice;
/** @type {Set<string>} */
const failedVoices = new Set();
let unlocked = false;
let isCancelling = false;
/** @typedef {{ text: string, inCharacter: boolean }} Line */
/** @type {Line[]} */
let waitingTexts = [];
// An utterance's end can go unreported, so a character keeps the floor only for so long.
let characterSpeaksUntil = 0;
let silenceTimer = 0;

const isBusy = () => Boolean(speech?.speaking || speech?.pending);

function findVoice() {
  const working = speech?.getVoices().filter(({ name }) => !failedVoices.has(name));
  voice = bestVoice(working ?? [], language);
  const { dataset } = document.documentElement;
  const found = voice ? "yes" : "no";
  // Setting an attribute of the root, even to its old value, restyles the whole page.
  if (dataset.voice !== found) dataset.voice = found;
}

/** After a sleep the old voices may be gone, and with a network a failed one may work. */
export function findVoicesAfresh() {
  failedVoices.clear();
  findVoice();
}

/**
 * The next best voice says the same. With none left, the page shows that pictures do the job.
 * @type {(failed: SpeechSynthesisVoice, texts: Line[]) => void}
 */
function giveUpOn(failed, texts) {
  if (failedVoices.has(failed.name)) return;
  failedVoices.add(failed.name);
  hush();
  findVoice();
  speak(texts);
}

/** @type {(speaker: SpeechSynthesisVoice, text: string, volume: number) => SpeechSynthesisUtterance} */
function utteranceOf(speaker, text, volume) {
  // Some voices obey SSML tags or [[commands]], which a name could hold.
  const utterance = new SpeechSynthesisUtterance(text.replace(/[<>[\]]/g, " "));
  return Object.assign(utterance, { voice: speaker, lang: speaker.lang, rate: 0.95, volume });
}

function sayWaitingTexts(isBehindOthers = false) {
  const [speaker, texts] = [voice, waitingTexts];
  waitingTexts = [];
  if (!speaker || !texts.length) return;
  // A voice that needs a network may never start, and report no error.
  const giveUpIfStuck = () => isBusy() && giveUpOn(speaker, texts);
  if (!isBehindOthers) silenceTimer = setTimeout(giveUpIfStuck, LONGEST_SILENCE_MS);
  for (const { text, inCharacter } of texts) {
    const utterance = Object.assign(utteranceOf(speaker, text, 1), inCharacter && CHARACTER);
    const until = performance.now() + text.length * MS_FOR_A_LETTER;
    if (inCharacter) characterSpeaksUntil = until;
    utterance.onstart = () => clearTimeout(silenceTimer);
    utterance.onend = () => {
      clearTimeout(silenceTimer);
      if (characterSpeaksUntil === until) characterSpeaksUntil = 0;
    };
    utterance.onerror = ({ error }) => {
      if (!NOT_THE_VOICES_FAULT.includes(error)) giveUpOn(speaker, texts);
    };
    speech?.speak(utterance);
  }
}

// iOS stays silent until something is spoken inside a gesture, and prompts mostly come from timers.
// It may also list its voices late, without saying so.
function unlock() {
  if (!voice) findVoice();
  if (unlocked || !voice) return;
  unlocked = true;
  speech?.speak(utteranceOf(voice, "", 0));
}

speech?.addEventListener?.("voiceschanged", findVoicesAfresh);
window.addEventListener("online", findVoicesAfresh);
for (const type of ["click", "keyup"]) document.addEventListener(type, unlock, { capture: true });

/** @param {string} tag */
export function useLanguage(tag) {
  const [wanted] = tag.split("-");
  if (wanted === language) return;
  language = wanted;
  findVoice();
}

export function hush() {
  characterSpeaksUntil = 0;
  waitingTexts = [];
  clearTimeout(silenceTimer);
  if (isCancelling || !isBusy()) return;
  isCancelling = true;
  speech?.cancel();
  setTimeout(() => {
    isCancelling = false;
    sayWaitingTexts();
  }, CANCELLING_MS);
}

/** @type {(texts: Line[], waits?: boolean) => void} */
export function speak(texts, waits = false) {
  if (!voice || !texts.length) return;
  if (!waits && performance.now() >= characterSpeaksUntil) hush();
  waitingTexts.push(...texts);
  if (!isCancelling) sayWaitingTexts(isBusy());
}
