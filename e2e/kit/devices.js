// Stand-ins for what a tablet has and a headless browser lacks, with the tablets' own quirks.
// A test reads and sets `window.tablet`.
const tablet = {
  spoken: [],
  voices: [{ name: "local", lang: "en-GB", localService: true }],
  shared: [],
  shareError: null,
  locks: [],
  locksNeedGesture: false,
};
window.tablet = tablet;

let inGesture = false;
for (const type of ["click", "keyup"]) {
  window.addEventListener(type, beginGesture, { capture: true });
}

function beginGesture({ isTrusted }) {
  inGesture = isTrusted;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => {
    inGesture = false;
  };
  port2.postMessage(null);
}

function define(owner, name, value) {
  Object.defineProperty(owner, name, { value, configurable: true });
}

// As on iOS, nothing is heard until one utterance has been started inside a gesture.
let maySpeak = false;
define(
  window,
  "SpeechSynthesisUtterance",
  class {
    constructor(text) {
      this.text = text;
    }
  },
);
// As in Safari, cancel() takes a moment, and also removes what is queued meanwhile.
const CANCELLING_MS = 100;
let queued = [];
let isCancelling = false;
define(window, "speechSynthesis", {
  getVoices: () => tablet.voices,
  get speaking() {
    return queued.length > 0;
  },
  cancel() {
    isCancelling = true;
    setTimeout(() => {
      for (const utterance of queued) utterance.onerror?.({ error: "interrupted" });
      [queued, isCancelling] = [[], false];
    }, CANCELLING_MS);
  },
  // An utterance lasts until it is cancelled. A voice with a `fault` reports that, or is "silent".
  speak(utterance) {
    const { text, voice } = utterance;
    maySpeak ||= inGesture;
    if (!(maySpeak && text)) return;
    queued.push(utterance);
    if (isCancelling || voice.fault === "silent") return;
    if (voice.fault) return queueMicrotask(() => utterance.onerror?.({ error: voice.fault }));
    tablet.spoken.push(`${voice.name}: ${text}`);
    utterance.onstart?.();
  },
});

define(navigator, "audioSession", { type: "auto" });
define(navigator, "platform", "Linux x86_64");

window.AudioContext &&= class extends AudioContext {
  constructor() {
    super();
    tablet.audio = this;
  }
};

// As in WebKit, every message port dies in a sleep, without an event.
const ports = [];
window.MessageChannel = class extends MessageChannel {
  constructor() {
    super();
    ports.push(this.port1, this.port2);
  }
};

// As in Chrome on Android, only listed kinds of file are shared, and only soon after a tap.
define(navigator, "canShare", () => true);
define(navigator, "share", async ({ files: [file] }) => {
  const isPicture = file.name.endsWith(".png") && file.type === "image/png";
  const isListed = isPicture || (file.name.endsWith(".txt") && file.type === "text/plain");
  if (tablet.shareError) throw new DOMException("refused", tablet.shareError);
  if (!(isListed && navigator.userActivation.isActive)) {
    throw new DOMException("refused", "NotAllowedError");
  }
  tablet.shared.push([file.name, isPicture ? [...(await file.bytes())] : await file.text()]);
});

// A lock is lost when the page is hidden, and a request outside a gesture may be refused.
define(navigator, "wakeLock", {
  async request() {
    if (document.hidden || (tablet.locksNeedGesture && !inGesture)) {
      throw new DOMException("refused", "NotAllowedError");
    }
    const lock = Object.assign(new EventTarget(), { released: false });
    lock.release = async () => {
      lock.released = true;
      lock.dispatchEvent(new Event("release"));
    };
    tablet.locks.push(lock);
    return lock;
  },
});

tablet.isAwake = () => tablet.locks.some((lock) => !lock.released);

tablet.setHidden = (hidden) => {
  define(document, "hidden", hidden);
  if (hidden) for (const lock of tablet.locks) lock.release();
  document.dispatchEvent(new Event("visibilitychange"));
};

// As in a private window or under a policy: what is there can be read and deleted, but no more.
tablet.refuseWrites = () => {
  Storage.prototype.setItem = () => {
    throw new DOMException("refused", "QuotaExceededError");
  };
};

// As after a system gesture: the page never hears that the next finger has lifted.
tablet.loseNextLifting = () => {
  const swallow = (event) => event.stopImmediatePropagation();
  window.addEventListener("pointerup", swallow, { capture: true, once: true });
};

// As some Android screens report a real touch.
tablet.reportNoSize = () => {
  for (const name of ["width", "height", "pressure"]) define(PointerEvent.prototype, name, 0);
};

tablet.sleep = () => {
  tablet.setHidden(true);
  for (const port of ports.splice(0)) port.close();
};

tablet.identify = (userAgent, platform) => {
  for (const [name, value] of Object.entries({ userAgent, platform, maxTouchPoints: 5 })) {
    define(navigator, name, value);
  }
};
