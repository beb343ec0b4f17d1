// @ts-check
// Which of a device's voices reads aloud. Only local ones: others would send the text away.

// Apple's joke voices and its oldest ones. Their ids are in English in every language.
const NOVELTIES = new RegExp(
  "\\b(albert|bad ?news|bahh|bells|boing|bubbles|cellos|deranged|fred|good ?news|hysterical|" +
    "jester|junior|kathy|organ|princess|ralph|superstar|trinoids|whisper|wobble|zarvox)\\b",
  "i",
);
const ROBOTIC = /eloquence|espeak|\b(eddy|flo|grandma|grandpa|reed|rocko|sandy|shelley)\b/i;
const FINE = /premium|enhanced|natural|neural/i;
// Listed under Chinese too.
const CANTONESE = /[-_]HKG?\b/i;

/**
 * Firefox on Android says `deu-DEU` for `de-DE`.
 * @param {SpeechSynthesisVoice} voice
 */
function languageOf(voice) {
  const [code] = voice.lang.split(/[-_]/);
  return /^[a-z]{2,3}$/i.test(code) ? new Intl.Locale(code).language : "";
}

/** @param {SpeechSynthesisVoice} voice */
function merit(voice) {
  const names = `${voice.name} ${voice.voiceURI}`;
  if (NOVELTIES.test(names)) return -2;
  if (ROBOTIC.test(names)) return -1;
  return (FINE.test(names) ? 2 : 0) + (voice.default ? 1 : 0);
}

/**
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} language
 * @returns {SpeechSynthesisVoice | undefined}
 */
export function bestVoice(voices, language) {
  const local = voices.filter((voice) => voice.localService && languageOf(voice) === language);
  const suitable = local.filter((voice) => language !== "zh" || !CANTONESE.test(voice.lang));
  return suitable.sort((one, other) => merit(other) - merit(one))[0];
}
