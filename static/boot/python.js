// Starts Python in a built site. This module is also PyScript's `interpreter`: it exports the two
// names that PyScript takes from Pyodide, and calls the real Pyodide with the site's own files.

import * as download from "./downloads.js";
import { startInterpreter, unpack } from "./interpreter.js";
import * as patch from "./patches/runtime.js";
import { Snapshot } from "./snapshot.js";

const { nineCubes } = window;
const { files, ...boot } = nineCubes.boot;
const { absolute, advance, fetchArchive, giveUp, need } = download;

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 5 * 60 * 1000;

let reader; // kept, so that it goes on running
const snapshot = new Snapshot(nineCubes.base, boot.version);
const reading = boot.hasOfflineCopy ? readOfflineCopy() : Promise.resolve();
const stored = reading.then((read) => snapshot.open(read?.snapshot));

advance(0);
let wasm;
const librarysTurn = new Promise((go) => {
  wasm = reading.then((read) => (read?.wasm ? (go(), read.wasm) : download.compileWasm(go)));
});

// No file waits for another to name it, but the three large ones take the network in turn: the
// interpreter links while the library arrives, and Python starts while the game does.
// A snapshot has all that it needs of the last two.
const library = once(() => librarysTurn.then(() => fetchArchive(files.library, advance)));
const game = once(() => library().then(() => fetchArchive(files.game, advance)));
const python = stored.then((found) => found || game().catch(giveUp));
const entry = download.fetchBlob(files.entry).catch(giveUp);
const modules = Promise.all([files.pyodide, files.emscripten, files.morphdom].map(need));

const restoreDatabase = patch.hideDatabase();
const pyscript = Promise.all(files.pyscript.map(need));
Promise.all([wasm, python, entry, modules, pyscript]).then(download.finish);

const indexURL = absolute(files.wasm.url.replace(/[^/]*$/, ""));
const { lockFile } = files;

export const version = lockFile.info.python;

export async function loadPyodide(options) {
  restoreDatabase();
  patch.stopWatchingPage();
  const pyodide = await start(options).catch((error) => (boot.report(error), download.never));
  patch.onFatalError(pyodide, boot.report);
  patch.usePrecompiledPyScript(pyodide);
  const restoreFetch = patch.answerFetches({ [absolute(files.entry.url)]: entry });
  addEventListener("py:done", restoreFetch, { once: true, capture: true });
  nineCubes.extras = once(async () => {
    unpack(pyodide.FS, await fetchArchive(files.extras));
    dispatchEvent(new Event("ninecubes:extras"));
  });
  return pyodide;
}

/** What reader.js finds, or nothing if no worker can run. */
async function readOfflineCopy() {
  const answer = new Promise((resolve) => {
    reader = new Worker(new URL("reader.js", import.meta.url), { type: "module" });
    reader.onmessage = reader.onmessageerror = reader.onerror = resolve;
    reader.postMessage({ wasmUrl: absolute(files.wasm.url), base: nineCubes.base });
  });
  return (await answer.catch(() => undefined))?.data;
}

/** From the snapshot if there is a sound one, and otherwise from the beginning. */
async function start(options) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await modules;
  const parts = { indexURL, lockFile, loadPyodide, createPyodideModule, wasm };
  if (await stored) {
    try {
      const pyodide = await startInterpreter(parts, await stored, options);
      document.documentElement.dataset.snapshot = "used";
      snapshot.failures = 0;
      return pyodide;
    } catch (error) {
      console.warn(error);
      snapshot.failures += 1;
    } finally {
      // Pyodide keeps its options, and a browser may keep many closed pages before it collects.
      (await stored).heap.buffer.transfer?.(0);
    }
  }
  const pyodide = await startInterpreter(parts, { archive: library().catch(giveUp) }, options);
  unpack(pyodide.FS, await game().catch(giveUp));
  return pyodide;
}

// After start-up

/** Shares one attempt between all callers, and makes a new one if it has failed. */
function once(attempt) {
  let pending;
  let failures = 0;
  return () =>
    (pending ??= attempt(failures).catch((error) => {
      pending = undefined;
      failures += 1;
      throw error;
    }));
}

// Browsers remember a failed import by its URL, so each new attempt needs a new one.
const importLater = (url) => once((failures) => import(absolute(url) + "#".repeat(failures)));

nineCubes.qr = importLater(files.uqr);

/** Waits `delay`, or less if there is a sign that the network is back. */
function nextChance(delay) {
  return new Promise((resolve) => {
    setTimeout(resolve, delay);
    for (const sign of ["online", "visibilitychange", "ninecubes:extras"]) {
      addEventListener(sign, resolve, { once: true });
    }
  });
}

/** Repeats `attempt`, ever more rarely, until it returns something true. */
async function persist(attempt) {
  for (let delay = FIRST_RETRY_MS; ; delay = Math.min(2 * delay, LAST_RETRY_MS)) {
    const result = await attempt().catch(console.warn);
    if (result) return result;
    await nextChance(delay);
  }
}

async function prepareNextVisit() {
  await persist(() => nineCubes.extras().then(() => true));
  const { keepOffline } = await persist(importLater(files.offline));
  await persist(await keepOffline(download.downloaded));
  const { dataset, lang: language } = document.documentElement;
  // With an update waiting, this version's snapshot would soon be of no use.
  if (dataset.snapshot || !("offlineReady" in dataset) || nineCubes.updateReady) return;
  const scripts = [files.pyodide, files.emscripten].map(absolute);
  const archives = { library: await library(), game: await game() };
  const parts = { indexURL, lockFile, language, wasm: await wasm, ...archives };
  dataset.snapshot = (await snapshot.make(scripts, parts)) ? "stored" : "unavailable";
}
addEventListener("ninecubes:ready", prepareNextVisit, { once: true });
