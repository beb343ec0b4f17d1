// @ts-check
// What PyScript and Pyodide have no setting for. e2e/site/test_start.py fails without each.

const PATIENT_SECONDS = 30;

/**
 * Pyodide reports no progress (https://github.com/pyodide/pyodide/issues/1587), so the page fetches
 * its large files. Left to the HTTP cache, they then came a second time.
 * @param {Map<string, Promise<Response>>} downloads by path
 * @param {() => void} onAsked called whenever one of them is asked for
 */
export function answerFetchesWith(downloads, onAsked) {
  const browserFetch = window.fetch;
  const waiting = new Map(
    [...downloads].map(([path, download]) => [new URL(path, location.href).href, download]),
  );
  window.fetch = (resource, options) => {
    const { url } = new Request(resource);
    const download = waiting.get(url);
    if (waiting.delete(url)) onAsked();
    if (waiting.size === 0) window.fetch = browserFetch;
    return download ?? browserFetch(resource, options);
  };
}

/**
 * Pyodide neither starts nor fails when WebAssembly won't, as when memory is short:
 * https://github.com/pyodide/pyodide/pull/6296
 * @param {() => void} giveUp
 */
export function watchForSilence(giveUp, secondsLeft = PATIENT_SECONDS) {
  if (document.documentElement.dataset.app) return;
  // Second by second, so that the time for which a tablet slept does not count.
  if (secondsLeft) setTimeout(() => watchForSilence(giveUp, secondsLeft - 1), 1000);
  else giveUp();
}

/**
 * PyScript opens a database for its package cache even when that is off, and so never starts where
 * site data is blocked. No upstream issue is known; the code is in polyscript's
 * esm/interpreter/pyodide.js. So PyScript gets an empty one.
 * @returns {() => void} gives the page its own again, once PyScript is up
 */
export function keepFromDatabase() {
  /** @param {unknown} [result] */
  function answer(result) {
    const request = { result, onsuccess: (/** @type {unknown} */ _event) => {} };
    queueMicrotask(() => request.onsuccess({ target: request }));
    return request;
  }
  const store = { getAllKeys: () => answer([]), clear: () => answer() };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB");
  const value = { open: () => answer(database) };
  Reflect.defineProperty(window, "indexedDB", { value, configurable: true });
  return () => {
    if (real) Reflect.defineProperty(window, "indexedDB", real);
    else Reflect.deleteProperty(window, "indexedDB");
  };
}

/**
 * PyScript writes its Python package into the working folder, and would compile it at every start.
 * No upstream issue is known. The builder puts it, precompiled, further along the import path.
 * @param {{ interpreter: { runPython: (code: string) => unknown } }} runtime
 */
export function usePrecompiledPyScript({ interpreter }) {
  interpreter.runPython("import sys; sys.path.remove('')");
}

/**
 * PyScript searches every change of the page for further scripts, and the page never gets any.
 * No upstream issue is known.
 * @returns {() => void} ends that search, once Python has run
 */
export function trackScriptSearch() {
  const { observe } = MutationObserver.prototype;
  /** @type {MutationObserver[]} */
  const observers = [];
  MutationObserver.prototype.observe = function (target, options) {
    if (target === document) observers.push(this);
    observe.call(this, target, options);
  };
  return () => {
    MutationObserver.prototype.observe = observe;
    for (const observer of observers) observer.disconnect();
  };
}
