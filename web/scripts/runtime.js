// Starts Python, and tells boot.js if it fails to load or crashes later.

import "./page.js";
import { isServedFromCache, keepForOffline } from "./offline.js";

const WHEEL_IN_PYTHON = "/lapboard.whl";

const { fail } = window.lapboardBoot;
const script = document.getElementById("python");
const sizes = JSON.parse(script.dataset.sizes);
const totalBytes = Object.values(sizes).reduce((sum, size) => sum + size, 0);
let receivedBytes = 0;

async function addSprite() {
  const response = await fetch("sprite.svg");
  if (!response.ok) throw new Error(`sprite.svg: status ${response.status}`);
  document.body.insertAdjacentHTML("beforeend", await response.text());
}

async function countProgress(response) {
  const reader = response.body.getReader();
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    receivedBytes += part.value.length;
    const bar = document.getElementById("loading");
    if (bar) bar.value = receivedBytes / totalBytes;
  }
}

async function download(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: status ${response.status}`);
  if (!isServedFromCache()) {
    countProgress(response.clone()).catch(fail);
    keepForOffline(path, response.clone());
  }
  return response;
}

// Pyodide asks for its large files one after another, reports no progress, and waits for ever
// when one fails. So they are all fetched here at once, and handed over when it asks.
function downloadAhead() {
  const ahead = new Map();
  for (const path of Object.keys(sizes)) {
    ahead.set(new URL(path, location.href).href, download(path));
  }
  Promise.all(ahead.values()).catch(fail);

  const browserFetch = window.fetch;
  window.fetch = (resource, options) => {
    const url = new URL(resource.url ?? resource, location.href).href;
    const response = ahead.get(url);
    ahead.delete(url);
    if (ahead.size === 0) window.fetch = browserFetch;
    return response ?? browserFetch(resource, options);
  };
}

// micropip vets and installs a wheel from the network. The cache holds only files whose checksums
// were right, so from there Python imports straight from the wheel, which is much quicker.
function skipMicropip() {
  const config = JSON.parse(script.getAttribute("config"));
  const [wheelPath] = config.packages;
  script.setAttribute("config", JSON.stringify({ ...config, packages: undefined }));
  for (const path of Object.keys(sizes)) {
    if (path.endsWith(".whl")) delete sizes[path];
  }
  const wheel = download(wheelPath).then((response) => response.arrayBuffer());
  wheel.catch(fail);
  return wheel;
}

function importFrom(wheel, interpreter) {
  interpreter.FS.writeFile(WHEEL_IN_PYTHON, new Uint8Array(wheel), { canOwn: true });
  interpreter.runPython(`import sys; sys.path.append("${WHEEL_IN_PYTHON}")`);
}

// Pyodide only logs it when WebAssembly won't start, as when memory is short.
function watchInstantiation() {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...args) => {
    WebAssembly.instantiateStreaming = instantiate;
    const instance = instantiate(...args);
    instance.catch(fail);
    return instance;
  };
}

// PyScript opens a database for its package cache even though that is off, and never starts
// where storage is blocked. Lapboard has no database, so PyScript gets an empty stand-in.
function spareTheDatabase() {
  const answer = (result) => {
    const request = { result };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  };
  const store = { getAllKeys: () => answer([]), clear: () => answer() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(window, "indexedDB", { value: { open: () => answer(database) } });
}

function prepareScript(runner) {
  const { interpreter } = runner;
  interpreter._api.on_fatal = fail;
  // PyScript's own runner swallows exceptions, and first compiles its Python helpers, which
  // Lapboard doesn't use and which would add a tenth to every start.
  runner.runAsync = async (code) => {
    await sprite;
    if (cachedWheel) importFrom(await cachedWheel, interpreter);
    await interpreter.runPythonAsync(code);
  };
}

const cachedWheel = isServedFromCache() ? skipMicropip() : null;
downloadAhead();
watchInstantiation();
spareTheDatabase();
const sprite = addSprite();
const { hooks } = await import("../pyscript/core.js");
hooks.main.onReady.add(prepareScript);
// PyScript would prepare this hook for workers with `Function()`, which the page's policy forbids.
hooks.worker.onBeforeRunAsync.clear();
