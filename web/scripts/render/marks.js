// What floats over the page: a refusal's bubble, and announcements.
import { boxOf } from "./pieces.js";

const NOTICE_MS = 6000;
const MARGIN = 8;
const ANNOUNCEMENTS_KEPT = 6;

function add(className, attributes) {
  const element = document.createElement("div");
  element.className = className;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  document.body.append(element);
  return element;
}

const notice = add("notice", { id: "notice", role: "alert" });
const announcer = add("spoken-only", { id: "announcer", role: "log", "aria-live": "polite" });
const whisperer = add("spoken-only", { id: "whisperer", role: "status" });

let lastTouched = null;
let noticeTimer = 0;
let noticeIsSecret = false;

// Each gesture clears the last refusal, and is where the next one will appear.
export function noteGesture(element) {
  lastTouched = element?.id ? boxOf(element.id) : element?.getBoundingClientRect();
  notice.textContent = "";
}

window.addEventListener("resize", () => noteGesture(null));

// Above the element, else below it. On a large one, such as the felt, it hides least in the middle.
function topBeside(near, height) {
  if (!near) return innerHeight / 2;
  if (near.height > innerHeight / 3) return near.top + (near.height - height) / 2;
  const above = near.top - height - MARGIN;
  return above >= MARGIN ? above : Math.min(near.bottom + MARGIN, innerHeight / 2);
}

export function hideSecretNotice() {
  if (noticeIsSecret) notice.textContent = "";
}

// What was refused may be allowed by now, or be somebody else's business.
export function hideRefusal() {
  if (!notice.classList.contains("kind")) notice.textContent = "";
}

export function showNotice({ notice: text, notice_near: nearId, notice_is_kind: isKind, notice_is_secret: isSecret }) {
  noticeIsSecret = isSecret;
  const near = (nearId && boxOf(nearId)) || lastTouched;
  notice.textContent = text;
  notice.classList.toggle("kind", isKind);
  notice.style.left = "0";
  const { offsetWidth: width, offsetHeight: height } = notice;
  const middle = near ? near.left + near.width / 2 : innerWidth / 2;
  const top = topBeside(near, height);
  const left = Math.max(MARGIN, Math.min(middle - width / 2, innerWidth - width - MARGIN));
  notice.style.cssText = `left:${left}px;top:${top}px`;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.textContent = ""), NOTICE_MS);
}

export function announce(texts) {
  for (const text of texts) {
    announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  }
  while (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstElementChild.remove();
}

// A hint may name a card, so it is replaced rather than added to the log.
export function whisper(text) {
  if (text !== null) whisperer.textContent = text;
}
