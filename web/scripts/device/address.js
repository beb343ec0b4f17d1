// @ts-check
// The app's own address as a QR code, for a second tablet.

const QUIET_MODULES = 4;

export const ownAddress = new URL("./", location.href).href;

/** After each paint, because the settings are drawn afresh whenever another sheet closes. */
export async function drawAddress() {
  const code = document.getElementById("address-code");
  if (!code || code.hasChildNodes()) return;
  // @ts-expect-error The builder puts it there.
  const library = await import("../vendor/uqr.js").catch(() => null);
  // A tab that an update has overtaken can't load it, and shows the address in words alone.
  if (library) code.innerHTML = library.renderSVG(ownAddress, { border: QUIET_MODULES, ecc: "M" });
}
