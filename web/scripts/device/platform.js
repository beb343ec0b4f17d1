// @ts-check
// What kind of device this is, where no feature tells.

// A tablet that asks for desktop sites leaves Android out of its user agent, but not its processor.
export const isAndroid = () =>
  /Android|\bSilk\//.test(navigator.userAgent) || /^Linux arm/.test(navigator.platform);

// An iPad calls itself a Mac, but a Mac has no touch screen.
export const isIos = () =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
