// The page's half of lapboard_ui/browser.py. Python decides; this paints and passes gestures on.
import { watchOffline, applyUpdate } from "./boot/offline.js";
import { drawAddress, ownAddress } from "./device/address.js";
import { askDatabase } from "./device/database.js";
import { handOver, pickFile, shareFile } from "./device/files.js";
import { listenForBack, useHome } from "./input/back.js";
import { listenForGestures, useStamp } from "./input/gestures.js";
import { install, watchInstall } from "./device/install.js";
import { listenForKeys } from "./input/keys.js";
import { paint } from "./render/paint.js";
import { watchSizes } from "./render/zones.js";
import { drawResult } from "./device/picture.js";
import { isAndroid } from "./device/platform.js";
import { storage, openSave } from "./device/storage.js";
import { followVisibility, wakeSound } from "./device/sounds.js";
import { afterWait, holdTimersForAFrame } from "./device/timers.js";
import { findVoicesAfresh, hush } from "./device/voice.js";
import { stayAwake } from "./device/wake-lock.js";

const boot = window.lapboardBoot;
let receive = () => {};
let receiveFile = () => {};
let rememberedSave;

// Python may not be entered twice, and painting can fire events of its own.
const waiting = [];
function enter(call) {
  waiting.push(call);
  if (waiting.length > 1) return;
  try {
    for (const next of waiting) next();
  } catch (error) {
    // Python catches its own errors, so this is the runtime itself failing.
    console.error(error);
    receive = receiveFile = () => {};
    boot.fail();
  }
  waiting.length = 0;
}

const send = (kind, name = "", arg = "", stamp = "") => enter(() => receive(kind, name, arg, stamp));

async function showNotices() {
  const text = await (await fetch("notices.txt")).text();
  document.getElementById("licence-texts")?.replaceChildren(text);
}

async function sharePicture(name, card) {
  const file = new File([await drawResult(JSON.parse(card))], name, { type: "image/png" });
  if ((await handOver(file, file)) === "failed") send("export-failed");
}

async function share(name, parts, token) {
  const outcome = await shareFile(name, parts);
  if (outcome === "failed") send("export-failed");
  if (outcome === "done" && token !== undefined) send("timer", String(token));
}

const requests = {
  install,
  update: applyUpdate,
  notices: showNotices,
  persist: () => navigator.storage?.persist?.().catch(() => {}),
  "pick-file": () => pickFile((bytes, size) => enter(() => receiveFile(bytes, size))),
};

function reportVisibility(hidden) {
  if (hidden) hush();
  else findVoicesAfresh();
  followVisibility(hidden);
  send("visibility", hidden ? "hidden" : "visible");
}

function connect(onMessage, onFile) {
  receive = onMessage;
  receiveFile = onFile;
  const status = {};
  const reportStatus = (news) => send("status", "", JSON.stringify(Object.assign(status, news)));
  watchOffline(reportStatus);
  watchInstall((how) => reportStatus({ install: how }));
  watchSizes((sizes) => send("sizes", "", JSON.stringify(sizes)));
  listenForGestures(send);
  listenForKeys(send);
  listenForBack(() => send("act", "back"));
  for (const type of ["pointerup", "keydown"]) document.addEventListener(type, wakeSound, true);
  document.addEventListener("visibilitychange", () => reportVisibility(document.hidden));
  window.addEventListener("pagehide", () => reportVisibility(true));
  window.addEventListener("pageshow", () => reportVisibility(document.hidden));
  window.addEventListener("storage", () => send("storage"));
  if (document.hidden) reportVisibility(true);
  document.documentElement.dataset.app = "ready";
}

window.lapboard = {
  storage,
  connect,
  browserLanguage: () => boot.browserLanguage,
  ownAddress,
  // Android calls every voice local, also one that sends its text to a server.
  hasLocalVoices: !isAndroid(),
  tappedGame: () => boot.tapped ?? "",
  openSave: openSave.read,
  setTimer: (milliseconds, token) => void afterWait(milliseconds, () => send("timer", String(token))),
  askDatabase: (operation, payload, token) =>
    void askDatabase(operation, payload).then((answer) => send("timer", String(token), answer)),
  filePart: (text) => new Blob([text]),
  share: (name, parts, token) => void share(name, parts, token),
  sharePicture: (name, card) => void sharePicture(name, card).catch(() => send("export-failed")),
  isInGesture: () => navigator.userActivation?.isActive ?? false,
  request: (what) => void requests[what](),
  paint(json) {
    const frame = JSON.parse(json);
    if (frame.openSave !== rememberedSave) openSave.write(frame.openSave ?? "");
    rememberedSave = frame.openSave;
    stayAwake(Boolean(frame.openSave));
    useHome(frame.atHome);
    useStamp(frame.stamp);
    paint(frame);
    drawAddress();
    holdTimersForAFrame();
  },
};
