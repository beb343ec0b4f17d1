// The page's side of the service worker: going offline, and taking updates.

const root = document.documentElement;
const workers = serviceWorkers();
// The service worker looks in every cache with this prefix before it downloads a file.
const HANDOVER_CACHE = `lapboard:${new URL("./", location.href).pathname}:handover`;
const handovers = [];
// Whether the worker in charge is of a newer version than this page.
let outdated = false;

function serviceWorkers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // Some browsers throw when site data is blocked.
  }
}

function isStarting() {
  return !root.hasAttribute("data-app");
}

async function started() {
  if (!isStarting()) return;
  await new Promise((resolve) => {
    new MutationObserver(resolve).observe(root, { attributeFilter: ["data-app"] });
  });
}

function isCacheWhole(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("make-whole", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

export function isServedFromCache() {
  return Boolean(workers?.controller);
}

/** Spares the service worker a second download of a file that the page has fetched. */
export function keepForOffline(path, response) {
  if (!workers) return;
  const kept = caches.open(HANDOVER_CACHE).then((cache) => cache.put(path, response));
  // If it can't be kept, the worker downloads it itself.
  handovers.push(kept.catch(() => {}));
}

/** Restarts this tab, and no other. At a start, the worker hands over to the newest version. */
export function applyUpdate() {
  location.reload();
}

/** Calls back with `{ready, update, secure}` now, and whenever that changes. */
export function watchOffline(onChange) {
  let state = { ready: false, update: false, secure: window.isSecureContext };

  function report(change) {
    if (Object.keys(change).every((key) => change[key] === state[key])) return;
    state = { ...state, ...change };
    if (state.ready) root.dataset.offline = "ready";
    else delete root.dataset.offline;
    onChange(state);
  }

  onChange(state);
  if (workers) keepUpToDate(report);
}

async function keepUpToDate(report) {
  await started();
  await Promise.all(handovers);
  let registration;

  async function look() {
    report({ update: outdated || Boolean(workers.controller && registration?.waiting) });
    registration?.installing?.addEventListener("statechange", look);
    const worker = workers.controller ?? registration?.active;
    if (worker) report({ ready: await isCacheWhole(worker) });
  }

  async function check() {
    try {
      registration = await workers.register("service-worker.js", { updateViaCache: "none" });
      registration.addEventListener("updatefound", look);
      look();
      if (workers.controller) await registration.update();
    } catch {
      // Offline, or storage is blocked. Play goes on, and the next check tries again.
      look();
    }
  }

  workers.addEventListener("controllerchange", look);
  // An installed app may stay open for weeks without a new start.
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  check();
}

if (workers) {
  let controller = workers.controller;
  workers.addEventListener("controllerchange", () => {
    outdated ||= controller !== null;
    controller = workers.controller;
    // A page that is still loading would go on with the files of two versions.
    if (outdated && isStarting()) location.reload();
  });
}
