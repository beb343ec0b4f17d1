// Whether, and how, this browser can put the app on the home screen.
import { isAndroid, isIos } from "./platform.js";

let offer = null;
let report = () => {};

// The names are those of lapboard_ui/screens/settings/installing.py.
function how() {
  if (navigator.standalone || matchMedia("(display-mode: standalone)").matches) return "";
  if (offer) return "prompt";
  // Safari's own version follows the system's, which the user agent no longer gives.
  const safari = Number(navigator.userAgent.match(/Version\/(\d+)/)?.[1]);
  if (isIos()) return safari >= 26 ? "ios-26" : "ios";
  // A Fire tablet's browser, or one inside another app.
  if (/\bSilk\/|; wv\)/.test(navigator.userAgent)) return "none";
  return isAndroid() ? "android" : "";
}

function setOffer(event) {
  offer = event;
  report(how());
}

window.addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  setOffer(event);
});
window.addEventListener("appinstalled", () => setOffer(null));

export function watchInstall(onChange) {
  report = onChange;
  report(how());
}

export async function install() {
  await offer?.prompt();
  setOffer(null);
}
