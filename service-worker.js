// Serves one whole version of the site from a cache, and never a mix of two.

// `version`, and `files`: the SHA-256 of each file by its path.
const RELEASE = STAMPED_BY_THE_BUILD;

const SCOPE = new URL(registration.scope);
// The sub-paths of one host share their caches.
const PREFIX = `lapboard:${SCOPE.pathname}:`;
const CACHE = PREFIX + RELEASE.version;

// Stands in for the app while a waiting version takes over. It loads nothing, because Chromium
// puts the takeover off if this worker gets a request meanwhile.
const TAKEOVER_PAGE = `<!doctype html><title>Lapboard</title><link rel="icon" href="data:,">
<meta name="color-scheme" content="light dark"><script>
  const restart = () => location.reload();
  navigator.serviceWorker.oncontrollerchange = restart;
  navigator.serviceWorker.ready.then(({ waiting }) => {
    if (waiting) waiting.postMessage("take-over");
    setTimeout(restart, waiting ? 5000 : 0);
  });
</script>`;
let justTriedTakeover = false;

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

// The response, or null if it isn't this version's file.
async function verified(path, response) {
  if (!response?.ok) return null;
  const body = await response.clone().arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  const checksum = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (checksum !== RELEASE.files[path]) return null;
  // Chromium keeps a script's compiled code only beside the response that the host itself sent.
  if (!response.redirected) return response;
  // A navigation would refuse a response that is marked as redirected.
  return new Response(body, { headers: { "Content-Type": response.headers.get("Content-Type") } });
}

// From an older version, the page's first visit or the HTTP cache, before the network.
async function obtain(path) {
  for (const cacheName of await ourCaches()) {
    const kept = await verified(path, await caches.match(path, { cacheName }));
    if (kept) return kept;
  }
  const address = path === "index.html" ? "./" : path;
  for (const cache of ["force-cache", "reload"]) {
    const fetched = await verified(path, await fetch(address, { cache }));
    if (fetched) return fetched;
  }
  throw new Error(`${path} is missing, or of another version`);
}

async function makeWhole() {
  const cache = await caches.open(CACHE);
  const present = new Set((await cache.keys()).map((request) => request.url));
  const missing = Object.keys(RELEASE.files).filter((path) => !present.has(SCOPE.href + path));
  // Whatever arrives is kept for the next attempt, even if this one fails.
  const results = await Promise.allSettled(
    missing.map(async (path) => cache.put(path, await obtain(path))),
  );
  const failure = results.find(({ status }) => status === "rejected");
  if (failure) throw failure.reason;
}

async function dropOtherVersions() {
  // A newer version may be filling its own cache by now.
  if (registration.installing || registration.waiting) return;
  const others = (await ourCaches()).filter((name) => name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

// At a start there is no game to interrupt. If a takeover fails, this version starts instead.
function shouldTryTakeover() {
  justTriedTakeover = Boolean(registration.waiting) && !justTriedTakeover;
  return justTriedTakeover;
}

async function respond(path, request) {
  if (path === "index.html" && request.mode === "navigate" && shouldTryTakeover()) {
    return new Response(TAKEOVER_PAGE, { headers: { "Content-Type": "text/html" } });
  }
  const cached = await caches.match(path, { cacheName: CACHE });
  if (cached) return cached;
  // The browser has evicted it. If the host has moved on, only its new version can start.
  return obtain(path).catch(() => fetch(request));
}

addEventListener("install", (event) => event.waitUntil(makeWhole()));

addEventListener("activate", (event) => {
  event.waitUntil(clients.claim().then(dropOtherVersions));
});

addEventListener("message", (event) => {
  if (event.data === "take-over") skipWaiting();
  if (event.data === "make-whole") {
    const answer = (whole) => () => event.ports[0].postMessage(whole);
    event.waitUntil(makeWhole().then(answer(true), answer(false)));
  }
});

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const inScope = origin === SCOPE.origin && pathname.startsWith(SCOPE.pathname);
  const path = pathname.slice(SCOPE.pathname.length) || "index.html";
  if (event.request.method === "GET" && inScope && Object.hasOwn(RELEASE.files, path)) {
    event.respondWith(respond(path, event.request));
  }
});
