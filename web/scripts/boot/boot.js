// Draws the shelf before Python is up, and a plain message if it never will be.
// Written in ES5, so that a browser too old for the rest can still say so.
(function () {
  "use strict";

  var root = document.documentElement;
  var ownAddress = document.currentScript.src;
  var settings = readSettings();
  var browserLanguage = firstKnown(navigator.languages || [navigator.language]) || "en";
  var boot = { browserLanguage: browserLanguage, tapped: null, fail: fail };

  function readSettings() {
    try {
      return JSON.parse(localStorage.getItem("lapboard:settings")) || {};
    } catch (blockedOrDamaged) {
      return {};
    }
  }

  function firstKnown(tags) {
    for (var i = 0; i < tags.length; i++) {
      var language = String(tags[i]).toLowerCase().split("-")[0];
      if (document.getElementById("first-failed-" + language)) return language;
    }
    return null;
  }

  function applyLook() {
    var dark = window.matchMedia && matchMedia("(prefers-color-scheme: dark)").matches;
    var chosen = settings.theme === "light" || settings.theme === "dark";
    root.setAttribute("data-theme", chosen ? settings.theme : dark ? "dark" : "light");
    if (settings.large_text === true) root.setAttribute("data-text", "large");
  }

  function show(screen, container) {
    var language = firstKnown([settings.language]) || browserLanguage;
    root.lang = language === "zh" ? "zh-Hans" : language;
    container.innerHTML = document.getElementById("first-" + screen + "-" + language).innerHTML;
  }

  function hideLockedBoxes() {
    var boxes = settings.child_lock === true ? document.querySelectorAll("[data-game]") : [];
    for (var i = 0; i < boxes.length; i++) {
      if (settings["hidden-" + boxes[i].dataset.game] === true) boxes[i].parentNode.remove();
    }
  }

  // The shelf in every language is thousands of nodes, and Python draws it from now on.
  function forgetShelves() {
    var shelves = document.querySelectorAll("template[id^=first-shelf-]");
    for (var i = 0; i < shelves.length; i++) shelves[i].remove();
  }

  // The message gets a container of its own, which a half-dead runtime can't draw over.
  function giveUp(screen) {
    var app = document.getElementById("app");
    var container = app.cloneNode(false);
    container.removeAttribute("inert");
    app.parentNode.replaceChild(container, app);
    root.setAttribute("data-app", screen);
    show(screen, container);
    container.querySelector("[data-retry]").addEventListener("click", function () {
      location.reload();
    });
  }

  function fail() {
    if (root.getAttribute("data-app") === "failed") return;
    settings = readSettings();
    giveUp("failed");
  }

  // Safari 16.4, the oldest that runs Pyodide, is also the first with look-behind.
  function isRecentEnough() {
    try {
      new RegExp("(?<=a)b");
      return (
        typeof BigInt64Array === "function" &&
        typeof structuredClone === "function" &&
        CSS.supports("container-type", "size")
      );
    } catch (missing) {
      return false;
    }
  }

  function isStarting() {
    return !root.hasAttribute("data-app");
  }

  function rememberTap(event) {
    var button = isStarting() && event.target.closest("[data-game]");
    if (!button) return;
    var earlier = document.querySelector("[data-game].waiting");
    if (earlier) earlier.classList.remove("waiting");
    button.classList.add("waiting");
    boot.tapped = button.getAttribute("data-game");
  }

  // No preload links: WebKit answers them from memory for good, even with a failure.
  // https://bugs.webkit.org/show_bug.cgi?id=270357
  function startRuntime() {
    var script = document.createElement("script");
    script.type = "module";
    script.src = ownAddress.replace(/boot\.js$/, "runtime.js");
    script.onerror = fail;
    document.head.appendChild(script);
  }

  function failIfStarting(event) {
    // A browser extension's error is not ours.
    var ours = !event.filename || event.filename.indexOf(location.origin) === 0;
    if (ours && isStarting()) fail();
  }

  window.lapboardBoot = boot;
  applyLook();
  if (!isRecentEnough()) return giveUp("too-old");
  // A browser this recent has it, unless a setting such as Lockdown Mode has taken it away.
  if (!window.WebAssembly) return giveUp("switched-off");
  show("shelf", document.getElementById("app"));
  hideLockedBoxes();
  forgetShelves();
  document.addEventListener("click", rememberTap, true);
  addEventListener("error", failIfStarting);
  addEventListener("unhandledrejection", failIfStarting);
  document.addEventListener("DOMContentLoaded", function () {
    // After the shelf's first frame, which a hidden page never has.
    if (document.hidden) return startRuntime();
    requestAnimationFrame(function () {
      setTimeout(startRuntime);
    });
  });
})();
