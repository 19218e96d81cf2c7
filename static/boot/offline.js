// The page's half of the offline copy and of updates. Loaded once the game is ready.

const { nineCubes } = window;
const { version, workers, ask } = nineCubes.boot;
const scope = location.origin + nineCubes.base;

const CHECK_EVERY_MS = 30 * 60 * 1000;

const root = document.documentElement;
let lastCheck = 0;

/**
 * Keeps the copy up to date from now on, and returns the function that makes it.
 * `downloaded` holds the files that the page has, by URL.
 */
export async function keepOffline(downloaded) {
  try {
    if (workers) await handOver(downloaded);
  } catch {
    // The cache is blocked or full. The worker will find that out for itself.
  }
  downloaded.clear();
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && Date.now() - lastCheck > CHECK_EVERY_MS) check();
  });
  return check;
}

/** Completes the copy and looks for an update. False means that it is worth trying again soon. */
async function check() {
  lastCheck = Date.now();
  try {
    if (!workers) return true;
    // Registering again also recovers from a first installation that was interrupted.
    const registration = await workers.register(`${scope}sw.js`);
    if (!registration) return true;
    registration.onupdatefound = () => review(registration);
    const askedHost = !registration.installing && (await update(registration));
    await review(registration, askedHost);
  } catch (error) {
    if (error.name === "SecurityError") return true; // no service workers are allowed here
  }
  return root.hasAttribute("data-offline-ready");
}

/** Saves the worker from downloading again what this page has just loaded. */
async function handOver(downloaded) {
  const cache = await caches.open(`ninecubes:${nineCubes.base}`);
  const present = new Set((await cache.keys()).map((request) => request.url));
  for (const [url, blob] of downloaded) {
    if (present.has(scope + url)) continue;
    await cache.put(scope + url, new Response(blob));
  }
}

/** Asks the host for a new version, and tells whether it answered. */
async function update(registration) {
  if (!navigator.onLine) return false;
  return registration.update().then(Boolean, () => false);
}

async function review(registration, askedHost = false) {
  await leave(registration.installing, "installing");
  // With nothing to wait for, a new worker is "waiting" for a moment only.
  if (!registration.active) await leave(registration.waiting, "installed");

  const { waiting } = registration;
  if (waiting) {
    const next = await complete(waiting);
    if (next.version === version || next.networkFirst) {
      waiting.postMessage("activate"); // this page is the new version already
      await leave(waiting, "installed");
    } else if (next.whole) {
      offerUpdate();
    }
  }

  const { active } = registration;
  if (!active) return;
  await leave(active, "activating");
  const current = await complete(active);
  root.toggleAttribute("data-offline-ready", current.whole);
  // Another tab has taken the update.
  if (askedHost && current.whole && current.version !== version) offerUpdate();
}

/** Resolves once `worker`, if there is one, is not in `state`. */
function leave(worker, state) {
  return new Promise((resolve) => {
    if (worker?.state === state) worker.addEventListener("statechange", resolve, { once: true });
    else resolve();
  });
}

/** Has `worker` fetch whatever its copy lacks, and returns its report. */
const complete = (worker) => ask(worker, { complete: version });

function offerUpdate() {
  if (nineCubes.updateReady) return;
  nineCubes.updateReady = true;
  dispatchEvent(new Event("ninecubes:update"));
}
