// Runs before the first paint: sets the theme, text size and language, and gives Python `nineCubes`.
// `begin` is called by checkout.js, or by the line that the build puts in its place.

var FALLBACK_LANGUAGE = "en";
var LARGEST_TEXT = 2; // times the usual size: the screens are laid out for no more
var WORKERS_PATIENCE_MS = 5000;

var root = document.documentElement;
var base = location.pathname.replace(/[^/]*$/, "");
var settings = stored("settings");
var hindrance = obstacle();
var stopped = false;
var workers = serviceWorkers();
var hasOfflineCopy = Boolean(workers && workers.controller); // and this page came from it

// The version, the start-up's texts by language, and in a built site the addresses of its files.
var site;

// What Python sees. python.js or checkout.js adds `qr` and `extras`.
var nineCubes = (window.nineCubes = {
  base: base,
  early: earlyReport,
  previews: previews,
  boardShownAt: 0, // when the preview of a board went up, if one did
  updateReady: false,
  ready: ready,
  crash: crash,
  applyUpdate: restart,
  setTheme: setTheme
});

function stored(key) {
  try {
    return JSON.parse(localStorage.getItem("ninecubes:" + base + ":" + key)) || {};
  } catch (error) {
    return {}; // damaged, or storage is blocked
  }
}

function chooseLanguage() {
  var known = []
    .concat(settings.language || [], navigator.languages || [], navigator.language || [])
    .map(function (tag) {
      return String(tag).toLowerCase().split("-")[0];
    })
    .filter(function (language) {
      return Object.keys(site.texts).indexOf(language) >= 0;
    });
  return known[0] || FALLBACK_LANGUAGE;
}

// "light" or "dark". Anything else follows the system, and so do the browser's own bars.
function setTheme(theme) {
  var chosen = theme === "light" || theme === "dark";
  if (chosen) root.setAttribute("data-theme", theme);
  else root.removeAttribute("data-theme");
  var colours = document.querySelectorAll('meta[name="theme-color"]');
  ["light", "dark"].forEach(function (scheme, index) {
    var always = scheme === theme ? "all" : "not all";
    colours[index].setAttribute("media", chosen ? always : "(prefers-color-scheme: " + scheme + ")");
  });
}

// iOS tells the system's text size only through a font, of 17 px at the usual size. On a Mac that
// font is small and fixed. Other systems go by the page's `text-scale`.
function followTextSize() {
  var font = "-apple-system-body";
  if (!(navigator.maxTouchPoints && window.CSS && CSS.supports("font", font))) return;
  root.style.font = font;
  var scale = parseFloat(getComputedStyle(root).fontSize) / 17;
  root.style.font = "";
  root.style.fontSize = 100 * Math.min(scale, LARGEST_TEXT) + "%";
}

// Null where there are none. Even looking can throw.
function serviceWorkers() {
  try {
    return navigator.serviceWorker || null;
  } catch (error) {
    return null;
  }
}

// The largest download need not wait for the page to be drawn. If it fails, the loader tries again.
// The offline copy needs no head start, and receiving its files would hold up the first screen.
function requestEarly(url) {
  return fetch(location.origin + base + url).catch(function () {});
}

function stop() {
  stopped = true;
  remove("boot-progress");
  clearBusy();
}

function fail(reason, file) {
  if (stopped) return;
  stop();
  showFailure(reason, file, reason === "file-url" || reason === "old-browser" ? null : restart);
}

// Nothing has arrived for a long while. The download goes on, and may yet recover.
function stalled(isStalled) {
  if (stopped) return;
  if (isStalled) showFailure("download-failed", "", restart);
  else remove("boot-failure");
}

// A module did not load. Browsers do not say why, so look at what the host sends for it.
function explain(url) {
  fetch(url, { cache: "reload" })
    .then(function (response) {
      var isScript = /(java|ecma)script/i.test(response.headers.get("Content-Type"));
      fail(response.ok && !isScript ? "wrong-type" : "download-failed", url.split("/").pop());
    })
    .catch(function () {
      fail("download-failed");
    });
}

function crash(details) {
  stop();
  showApology([details, "Version " + site.version, navigator.userAgent].join("\n"), restart);
}

function report(error) {
  crash(error && error.name === "PythonError" ? error.message : error + "\n" + (error || {}).stack);
}

// Other people's scripts, such as extensions, are no reason to stop the game.
function onUncaught(event) {
  var error = event.error || event.reason || {};
  var isOurs = String(error.stack).indexOf(location.origin + base + "assets/") >= 0;
  var isPython = error.name === "PythonError" || error.pyodide_fatal_error;
  if (isPython || (isOurs && !root.hasAttribute("data-ready"))) report(error);
}

// Sends a service worker a request, and resolves to its answer.
function ask(worker, request) {
  return new Promise(function (resolve) {
    var channel = new MessageChannel();
    channel.port1.onmessage = function (event) {
      resolve(event.data);
    };
    worker.postMessage(request, [channel.port2]);
  });
}

// Reloads into the newest whole version. Other tabs keep the files that they started with.
// The old worker serves the new page, which then replaces the worker. The other order is too slow:
// one request at the wrong moment, from any tab, holds Chromium's change of workers up for 30 s.
function restart() {
  function reload() {
    location.reload();
  }
  function takeUpdate(registration) {
    var isOurs = registration && registration.scope === location.origin + base;
    if (!isOurs || !registration.waiting) return;
    return ask(registration.waiting, { complete: site.version }).then(function (next) {
      return next.whole && ask(registration.active, { take: next.version });
    });
  }
  if (!workers) return reload();
  var late = new Promise(function (resolve) {
    setTimeout(resolve, WORKERS_PATIENCE_MS);
  });
  Promise.race([workers.getRegistration().then(takeUpdate), late]).then(reload, reload);
}

function ready() {
  if (root.hasAttribute("data-ready")) return;
  endEarlyTaps();
  remove("boot-progress");
  remove("boot-failure");
  root.setAttribute("data-ready", "");
  window.dispatchEvent(new Event("ninecubes:ready"));
}

function loadPython(url) {
  var loader = element("script", { type: "module", src: url });
  loader.addEventListener("error", function () {
    explain(url);
  });
  document.head.appendChild(loader);
}

function start() {
  showFirstScreen();
  remove("boot-unstarted");
  root.setAttribute("data-boot", "shown");
  if (hindrance) return fail(hindrance);
  showProgressBar(!homeScreen);
  if (site.files) loadPython(site.files.loader);
  else setProgress(1); // a checkout's downloads are PyScript's, and cannot be followed
}

function begin(description) {
  site = description;
  // For the other boot scripts only.
  nineCubes.boot = {
    files: site.files,
    version: site.version,
    workers: workers,
    ask: ask,
    hasOfflineCopy: hasOfflineCopy,
    wasmResponse: site.files && !hindrance && !hasOfflineCopy ? requestEarly(site.files.wasm.url) : null,
    progress: setProgress,
    stalled: stalled,
    fail: fail,
    explain: explain,
    report: report
  };
  root.lang = chooseLanguage();
  window.addEventListener("error", onUncaught);
  window.addEventListener("unhandledrejection", onUncaught);
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
}

setTheme(stored("settings:2").theme);
followTextSize();
document.addEventListener("visibilitychange", followTextSize);
root.setAttribute("data-boot", "parsing");
