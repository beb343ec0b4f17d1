// Whether, and how, this browser can put the app on the home screen.
let offer = null;
let report = () => {};

function how() {
  if (navigator.standalone || matchMedia("(display-mode: standalone)").matches) return "";
  if (offer) return "prompt";
  // An iPad calls itself a Mac, but a Mac has no touch screen.
  const apple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  return apple ? "ios" : "";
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
