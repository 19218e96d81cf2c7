// Downloads the runtime and starts Python. This module is also PyScript's `interpreter`: it
// exports the two names that PyScript takes from Pyodide, and calls the real Pyodide with the
// site's precompiled files.

const { nineCubes } = window;
const { files, ...boot } = nineCubes.boot;

const LIBRARY_PATH = "/library";
const GAME_PATH = "/app";
const STALL_MS = 20_000;
const WASM_COMPRESSION = 0.37; // the bar follows bytes on the wire, and hosts gzip this file
const NEARLY_THERE = 400_000; // about one round trip's worth of the unpacked interpreter
const WASM_HEADERS = { headers: { "Content-Type": "application/wasm" } };
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...Array(18).fill(0));

const absolute = (url) => new URL(url, location.origin + nineCubes.base).href;
const never = new Promise(() => {});

// Downloads

/** What has been downloaded, by URL, so that the offline copy need not fetch it again. */
const downloaded = new Map();

async function request(file, begun) {
  let response = (await begun) ?? (await fetch(absolute(file.url)));
  // A 404 from the middle of an upload may have been cached.
  if (!response.ok) response = await fetch(absolute(file.url), { cache: "reload" });
  if (!response.ok) throw new Error(`${file.url}: status ${response.status}`);
  return response;
}

async function read(file, response, onBytes = () => {}) {
  const chunks = [];
  const reader = response.body.getReader();
  for (let next; !(next = await reader.read()).done; ) {
    chunks.push(next.value);
    onBytes(next.value.length);
  }
  const blob = new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
  if (blob.size !== file.size) throw new Error(`${file.url}: ${blob.size} of ${file.size} bytes`);
  downloaded.set(file.url, blob);
  return blob;
}

const totalBytes = files.wasm.size * WASM_COMPRESSION + files.library.size + files.game.size;
let bytesSoFar = 0;
let stallTimer;

function advance(bytes) {
  bytesSoFar += bytes;
  boot.progress(Math.min(bytesSoFar / totalBytes, 0.99));
  boot.stalled(false);
  clearTimeout(stallTimer);
  stallTimer = setTimeout(boot.stalled, STALL_MS, true);
}

/** Stops the start-up with a message. A download that is needed has failed. */
function giveUp(error) {
  console.warn(error);
  boot.fail("download-failed");
  return never;
}

function crash(error) {
  const isPython = error?.name === "PythonError";
  nineCubes.crash(isPython ? error.message : `${error}\n${error?.stack ?? ""}`);
  return never;
}

/** Imports a module that the game cannot start without. */
function need(url) {
  return import(absolute(url)).catch((error) => {
    console.warn(error);
    if (error instanceof SyntaxError) boot.fail("old-browser");
    else boot.explain(url);
    return never;
  });
}

/** Whether a file will come from this device. Even looking at the cache can throw. */
async function isStored(file) {
  try {
    return Boolean(navigator.serviceWorker.controller && (await caches.match(absolute(file.url))));
  } catch {
    return false;
  }
}

/** Compiles the interpreter while it arrives, whatever type the host gives it. */
async function compileWasm(onNearlyThere) {
  const stored = isStored(files.wasm);
  const response = await request(files.wasm, boot.wasmResponse).catch(giveUp);
  let left = files.wasm.size;
  function onBytes(bytes) {
    advance(bytes * WASM_COMPRESSION);
    if ((left -= bytes) < NEARLY_THERE) onNearlyThere();
  }
  // Reading along costs time, and the offline copy needs neither watching nor keeping.
  const whole = (await stored) ? onBytes(left) : read(files.wasm, response.clone(), onBytes);
  const isTyped = response.headers.get("Content-Type") === "application/wasm";
  const source = isTyped ? response : new Response(response.body, WASM_HEADERS);
  const compiled = WebAssembly.compileStreaming(source).catch((error) => ({ error }));
  await whole?.catch(giveUp);
  const result = await compiled;
  if (!result.error) return result;
  if (!(result.error instanceof WebAssembly.CompileError)) return crash(result.error);
  boot.fail("old-browser");
  return never;
}

// Archives: gzipped tar files, made by game/cli/build/archives.py

/** Decompresses an archive while it arrives. */
async function fetchArchive(file, onBytes) {
  const response = await request(file);
  const plain = new Response(response.clone().body.pipeThrough(new DecompressionStream("gzip")));
  const [tar] = await Promise.all([plain.arrayBuffer(), read(file, response, onBytes)]);
  return new Uint8Array(tar);
}

function unpack(FS, folder, tar) {
  const decoder = new TextDecoder();
  const field = (at, length) => decoder.decode(tar.subarray(at, at + length)).split("\0")[0];
  let made;
  for (let at = 0; tar[at]; ) {
    const path = [folder, field(at + 345, 155), field(at, 100)].filter(Boolean).join("/");
    const size = parseInt(field(at + 124, 12), 8);
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (parent !== made) FS.mkdirTree((made = parent)); // slow, even for a folder that is there
    FS.writeFile(path, tar.subarray(at + 512, at + 512 + size), { canOwn: true });
    at += 512 + Math.ceil(size / 512) * 512;
  }
}

// Stand-ins. PyScript and Pyodide have no options for these things, so a function is replaced for
// as long as they are starting.

/** Replaces `owner[name]`, and returns the function that puts it back. */
function standIn(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  if (original && !original.configurable) return () => {};
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  return () => (original ? Object.defineProperty(owner, name, original) : delete owner[name]);
}

/** PyScript opens a cache of packages, and never starts if IndexedDB is blocked. We have none. */
function emptyDatabase() {
  const succeed = (result) => {
    const pending = { result };
    queueMicrotask(() => pending.onsuccess({ target: pending }));
    return pending;
  };
  const store = { getAllKeys: () => succeed([]) };
  return { open: () => succeed({ transaction: () => ({ objectStore: () => store }), close() {} }) };
}

/** Answers the requests for files that are on their way already. */
function answerFetches(answers) {
  const { fetch } = window;
  return standIn(window, "fetch", (resource, options) => {
    const answer = answers.get(absolute(resource));
    return answer ? answer.then((body) => new Response(body)) : fetch(resource, options);
  });
}

/** PyScript's first act is to write out the source of its Python package. The library has it. */
function usePrecompiledPyScript(pyodide) {
  pyodide._api.sys.path.remove("");
  const restore = standIn(pyodide, "runPython", (code, options) => {
    restore();
    return code.includes('_Path("./pyscript")') ? undefined : pyodide.runPython(code, options);
  });
}

// Start-up. No file waits for another to name it, but the three large ones take the network in
// turn: the interpreter links while the library arrives, and Python starts while the game does.

advance(0);
let wasm;
const librarysTurn = new Promise((go) => (wasm = compileWasm(go)));
const library = librarysTurn.then(() => fetchArchive(files.library, advance)).catch(giveUp);
const game = library.then(() => fetchArchive(files.game, advance)).catch(giveUp);
const entry = request(files.entry)
  .then((response) => read(files.entry, response))
  .catch(giveUp);
const modules = Promise.all([files.pyodide, files.emscripten, files.morphdom].map(need));

const restoreDatabase = standIn(window, "indexedDB", emptyDatabase());
const pyscript = Promise.all(files.pyscript.map(need)).then(([{ hooks }]) => {
  hooks.main.onReady.add(({ io }) => {
    const { stderr } = io;
    io.stderr = (output) => {
      stderr(output);
      if (typeof output !== "string") crash(output); // what the entry script raised
    };
  });
});

Promise.all([wasm, game, entry, modules, pyscript]).then(() => {
  clearTimeout(stallTimer);
  boot.stalled(false);
  boot.progress(1);
});

export const version = files.lockFile.info.python;

export async function loadPyodide(options) {
  restoreDatabase();
  const [real, emscripten, morphdom] = await modules;
  nineCubes.morph = morphdom.default;

  const indexURL = absolute(files.wasm.url.replace(/[^/]*$/, ""));
  const restoreFetch = answerFetches(
    new Map([
      [absolute(files.wasm.url), Promise.resolve(null)],
      [`${indexURL}python_stdlib.zip`, Promise.resolve(EMPTY_ZIP)],
      [absolute(files.entry.url), entry],
    ]),
  );
  addEventListener("py:done", restoreFetch, { once: true, capture: true });
  const restoreWasm = standIn(WebAssembly, "instantiateStreaming", async (_, imports) => {
    restoreWasm();
    const module = await wasm;
    return { module, instance: await WebAssembly.instantiate(module, imports).catch(crash) };
  });

  const pyodide = await real
    .loadPyodide({
      ...options,
      indexURL,
      createPyodideModule: emscripten.default,
      lockFileContents: files.lockFile,
      env: { PYTHONPATH: LIBRARY_PATH },
      fsInit: async (FS) => unpack(FS, LIBRARY_PATH, await library),
    })
    .catch(crash);
  pyodide._api.on_fatal = crash;
  usePrecompiledPyScript(pyodide);
  const addToGame = (tar) => unpack(pyodide.FS, GAME_PATH, tar);
  addToGame(await game);
  pyodide._api.sys.path.insert(0, GAME_PATH);
  nineCubes.extras = once(() => fetchArchive(files.extras).then(addToGame));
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

const offline = importLater(files.offline);
async function keepOffline() {
  try {
    await nineCubes.extras();
    (await offline()).keepOffline(downloaded);
  } catch (error) {
    console.warn(error);
    addEventListener("online", keepOffline, { once: true });
  }
}
addEventListener("ninecubes:ready", keepOffline, { once: true });

function onUncaught(error) {
  if (error?.name === "PythonError" || error?.pyodide_fatal_error) crash(error);
  else if (!document.documentElement.hasAttribute("data-ready") && isOurs(error)) crash(error);
}
const isOurs = (error) => String(error?.stack).includes(absolute("assets/"));
addEventListener("error", (event) => onUncaught(event.error));
addEventListener("unhandledrejection", (event) => onUncaught(event.reason));
