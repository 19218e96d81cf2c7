// The offline copy. The build puts BUILD above: the version, and a checksum for each file.
//
// One cache per site holds every version's files side by side. They cannot mix, because each key
// names its content. So an update fetches only what changed and resumes where it was interrupted,
// and a tab that is still on the old version keeps finding its own files.

const SCOPE = self.registration.scope;
const CACHE = `ninecubes:${new URL(SCOPE).pathname}`;
const PAGE = "index.html";
const NAMES = [...Object.keys(BUILD.files), PAGE];
const TAKEN = `${SCOPE}${PAGE}?taken`; // the page of an update, until its own worker is in charge

// Set by `ninecubes serve`, where the copy is only for when the server has stopped.
const NETWORK_FIRST = Boolean(self.NETWORK_FIRST);

const isAsset = (name) => name.startsWith("assets/");
const keyOf = (name, version = BUILD.version) =>
  isAsset(name) ? SCOPE + name : `${SCOPE}${name}?${BUILD.files[name] ?? version}`;

async function cachedKeys(cache) {
  return new Set((await cache.keys()).map((request) => request.url));
}

async function missing(cache) {
  const present = await cachedKeys(cache);
  return NAMES.filter((name) => !present.has(keyOf(name)));
}

async function belongsToThisVersion(name, bytes) {
  // Some hosts add to HTML as they send it, so the page is known by the version that it states.
  if (name === PAGE) return new TextDecoder().decode(bytes).includes(BUILD.version);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(BUILD.files[name]);
}

/** Stores one file: from the browser's HTTP cache if the right one is there, or from the host. */
async function store(cache, name) {
  const attempts = [
    [name === PAGE ? SCOPE : SCOPE + name, "force-cache"],
    [SCOPE + name, "reload"],
  ];
  for (const [url, mode] of attempts) {
    const response = await fetch(url, { cache: mode });
    const bytes = await response.arrayBuffer();
    if (response.ok && (await belongsToThisVersion(name, bytes))) {
      const type = response.headers.get("Content-Type") ?? "";
      const headers = { "Content-Type": type };
      return cache.put(keyOf(name), new Response(bytes, { headers }));
    }
  }
  throw new Error(`The host does not have ${name} of version ${BUILD.version}`);
}

let filling;

/** Fetches whatever the copy lacks, and rejects if it is still not whole. */
function fill() {
  filling ??= (async () => {
    const cache = await caches.open(CACHE);
    const results = await Promise.allSettled((await missing(cache)).map((n) => store(cache, n)));
    const failure = results.find((result) => result.status === "rejected");
    if (failure) throw failure.reason;
  })().finally(() => (filling = undefined));
  return filling;
}

/** Deletes the files of other versions, unless a tab or an update may need them. */
async function prune() {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  if (installing || waiting || tabs.filter((tab) => nameOf(tab.url) === PAGE).length > 1) return;
  const cache = await caches.open(CACHE);
  const keys = await cachedKeys(cache);
  for (const name of NAMES) keys.delete(keyOf(name));
  await Promise.all([...keys].map((key) => cache.delete(key)));
}

async function report(port, pageVersion) {
  let whole = false;
  try {
    await fill();
    whole = true;
    if (pageVersion === BUILD.version) await prune();
  } catch (error) {
    console.warn(error);
  }
  port.postMessage({ version: BUILD.version, whole, networkFirst: NETWORK_FIRST });
}

/** From now on, serves the page of `version`, whose files are all in the cache. */
async function take(port, version) {
  const cache = await caches.open(CACHE);
  await cache.put(TAKEN, await cache.match(keyOf(PAGE, version)));
  port.postMessage(true);
}

async function takeCharge() {
  await self.clients.claim();
  await (await caches.open(CACHE)).delete(TAKEN);
}

function nameOf(url) {
  const { origin, pathname } = new URL(url);
  const address = origin + pathname;
  return address.startsWith(SCOPE) ? address.slice(SCOPE.length) || PAGE : "";
}

const lookUp = (key) => caches.match(key, { cacheName: CACHE }).catch(() => undefined);
const cached = async (name) => (name === PAGE && (await lookUp(TAKEN))) || lookUp(keyOf(name));

async function isWhole() {
  try {
    return (await missing(await caches.open(CACHE))).length === 0;
  } catch {
    return false;
  }
}

/**
 * The interpreter from the browser's HTTP cache, if it is still there. Chromium files the machine
 * code that it compiled on the first visit beside that entry, not beside our copy.
 */
async function precompiled(request) {
  const options = { cache: "only-if-cached", mode: "same-origin" };
  const response = await fetch(request.url, options).catch(() => undefined);
  return response?.ok && response.headers.get("Content-Type") === "application/wasm" && response;
}

async function respond(request, name) {
  const quicker = name.endsWith(".wasm") && (await precompiled(request));
  if (quicker) return quicker;
  // A page whose files were evicted may name some that the host no longer has.
  const trusted = isAsset(name) || (!NETWORK_FIRST && (name !== PAGE || (await isWhole())));
  if (trusted) return (await cached(name)) ?? fetch(request);
  try {
    return await fetch(request, { cache: "no-cache" });
  } catch {
    return (await cached(name)) ?? Response.error();
  }
}

self.addEventListener("install", (event) => event.waitUntil(fill()));

self.addEventListener("activate", (event) => event.waitUntil(takeCharge()));

self.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(self.skipWaiting());
  else if (event.data?.complete) event.waitUntil(report(event.ports[0], event.data.complete));
  else if (event.data?.take) event.waitUntil(take(event.ports[0], event.data.take));
});

// Anything else under this path is left alone: it may be another copy of the game.
self.addEventListener("fetch", (event) => {
  const name = nameOf(event.request.url);
  if (event.request.method === "GET" && (isAsset(name) || NAMES.includes(name))) {
    event.respondWith(respond(event.request, name));
  }
});
