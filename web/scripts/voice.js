// Reading aloud, with voices that work offline. Other voices would send the text away.
const speech = window.speechSynthesis;
let language = "";
let voice = null;

function findVoice() {
  const speaksIt = (candidate) => candidate.lang.toLowerCase().split(/[-_]/)[0] === language;
  const voices = (speech?.getVoices() ?? []).filter((each) => each.localService && speaksIt(each));
  // Cantonese voices are listed under Chinese too.
  const suitable = voices.filter((each) => !/HK$/.test(each.lang));
  voice = suitable.find((each) => each.default) ?? suitable[0] ?? null;
  document.documentElement.dataset.voice = voice ? "yes" : "no";
}
speech?.addEventListener?.("voiceschanged", findVoice);

export function useLanguage(tag) {
  const wanted = tag.split("-")[0];
  if (wanted === language) return;
  language = wanted;
  findVoice();
}

export function hush() {
  if (voice) speech.cancel();
}

export function speak(texts) {
  if (!voice || !texts.length) return;
  speech.cancel();
  for (const text of texts) {
    // Some voices obey SSML tags or [[commands]], which a name could hold.
    const utterance = new SpeechSynthesisUtterance(text.replace(/[<>[\]]/g, " "));
    speech.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.95 }));
  }
}
