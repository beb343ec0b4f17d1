// @ts-check
// Starts PyScript, and tells boot.js if Python does not come up.
import { isServedFromCache, keepForOffline } from "./offline.js";
import {
  answerFetchesWith,
  keepFromDatabase,
  trackScriptSearch,
  usePrecompiledPyScript,
  watchForSilence,
} from "./workarounds.js";

/** @type {{ fail: () => void }} */
const { fail } = Reflect.get(window, "lapboardBoot");
const script = /** @type {HTMLElement} */ (document.getElementById("python"));
/** @type {Record<string, number>} */
const sizes = JSON.parse(script.dataset.sizes ?? "{}");
const totalBytes = Object.values(sizes).reduce((sum, size) => sum + size, 0);
let receivedBytes = 0;

/** @param {string} name of a file whose address index.html gives, with its version in it */
function addressOf(name) {
  return new URL(script.dataset[name] ?? "", document.baseURI).href;
}

/** @param {string} path */
async function fetchWhole(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: status ${response.status}`);
  return response;
}

async function addSprite() {
  const response = await fetchWhole(addressOf("sprite"));
  document.body.insertAdjacentHTML("beforeend", await response.text());
}

// Python's way to the page. It is not needed until the interpreter is up.
function loadPage() {
  return Promise.all([import("../page.js"), addSprite()]);
}

// Pyodide would import this as a module, whose compiled code Chromium does not keep offline.
function loadInterpreterScript() {
  const interpreter = document.createElement("script");
  interpreter.src = addressOf("interpreter");
  interpreter.onerror = fail;
  document.head.append(interpreter);
  return new Promise((resolve) => interpreter.addEventListener("load", resolve));
}

/** @param {Uint8Array} part */
function countProgress(part) {
  receivedBytes += part.length;
  const bar = document.getElementById("loading");
  if (bar instanceof HTMLProgressElement) bar.value = receivedBytes / totalBytes;
}

/** @param {Map<string, Promise<Response>>} downloads by path */
async function followProgress(downloads) {
  const counted = [...downloads].map(async ([path, download]) => {
    const response = await download;
    keepForOffline(path, response.clone());
    await response.clone().body?.pipeTo(new WritableStream({ write: countProgress }));
  });
  await Promise.all(counted);
}

// Pyodide and PyScript would ask for these late, and one after another.
const largeFiles = new Map(Object.keys(sizes).map((path) => [path, fetchWhole(path)]));
const downloaded = isServedFromCache() ? Promise.resolve() : followProgress(largeFiles);
const firstFileAskedFor = new Promise((resolve) => {
  answerFetchesWith(largeFiles, () => setTimeout(resolve));
});
// The page's scripts load while Pyodide waits for its files. Sooner, they would delay its start.
const page = firstFileAskedFor.then(loadPage);
downloaded.then(() => watchForSilence(fail));
const giveDatabaseBack = keepFromDatabase();
script.addEventListener("py:done", trackScriptSearch());
// PyScript logs an exception, and then calls the script done like any other.
script.addEventListener("py:done", () => document.documentElement.dataset.app || fail());
// PyScript would ask for Pyodide's loader only after all of its own files.
const interpreter = Promise.all([loadInterpreterScript(), import(addressOf("loader"))]);
// Over a network PyScript could be up first, and Pyodide would then download its script again.
if (!isServedFromCache()) await interpreter;
const { hooks } = await import(addressOf("pyscript"));
hooks.main.onReady.add(giveDatabaseBack);
hooks.main.onReady.add(usePrecompiledPyScript);
hooks.main.onReady.add(() => page);
// PyScript would prepare this hook for workers with `Function()`, which the page's policy forbids.
hooks.worker.onBeforeRunAsync.clear();
