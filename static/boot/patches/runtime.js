// Every patch to the JavaScript of PyScript and Pyodide, and every use of a private name of theirs.
// Only a built site has them. Their files are never edited: a function is replaced while they start,
// and then put back. sitecustomize.py patches the Python. docs/architecture.md gives the gains.

const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...Array(18).fill(0));

/** Replaces `owner[name]`, and returns the function that puts it back. */
function standIn(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  if (original && !original.configurable) return () => {};
  Object.defineProperty(owner, name, { value, configurable: true, writable: true });
  return () => (original ? Object.defineProperty(owner, name, original) : delete owner[name]);
}

/** PyScript opens a cache of packages, and never starts if IndexedDB is blocked. We have none. */
export function hideDatabase() {
  const succeed = (result) => {
    const pending = { result };
    queueMicrotask(() => pending.onsuccess({ target: pending }));
    return pending;
  };
  const store = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  return standIn(globalThis, "indexedDB", { open: () => succeed(database) });
}

const attachShadow = globalThis.Element?.prototype.attachShadow; // a worker has no elements

/**
 * PyScript would search every change to the page for `py-` attributes, of which we have none. Its
 * observer shows itself when it is given a shadow tree to watch.
 */
export function stopWatchingPage() {
  const { prototype } = MutationObserver;
  const restore = standIn(prototype, "observe", prototype.disconnect);
  document.createElement("div").attachShadow({ mode: "open" });
  restore();
  Object.assign(Element.prototype, { attachShadow });
}

/** Neither takes a file that is on its way already, so their requests are answered from here. */
export function answerFetches(bodies) {
  const { fetch } = globalThis;
  return standIn(globalThis, "fetch", async (resource, options) => {
    const url = new URL(resource.url ?? resource, location.href).href;
    return url in bodies ? new Response(await bodies[url]) : fetch(resource, options);
  });
}

/** For each function of WebGL that has no address yet, Emscripten compiles a module. Give them 0. */
function leaveOutWebGL(module, imports) {
  for (const { module: table, name } of WebAssembly.Module.imports(module)) {
    if (table === "GOT.func" && name.startsWith("emscripten_gl")) imports[table][name].value = 0;
  }
}

/**
 * Emscripten gives each of 8,500 exports an address, for libraries that the game never loads.
 * While it links `module`, it is told that all those that nobody has asked for have one.
 */
export function linkOnlyWhatIsUsed(module) {
  const { instantiateWasm } = module;
  module.instantiateWasm = (imports, link) =>
    instantiateWasm(imports, (...made) => {
      Object.setPrototypeOf(module.GOT, new Proxy({}, { get: () => ({ value: 0 }) }));
      link(...made);
      Object.setPrototypeOf(module.GOT, Object.prototype);
    });
  return module;
}

/**
 * Pyodide would run each task of asyncio on a stack of its own, so that it could block. None does,
 * and Chromium's renderer now and then crashes by reading past the end of such a stack.
 */
function hideStackSwitching() {
  const restore = standIn(WebAssembly, "Suspending", undefined);
  delete WebAssembly.Suspending;
  return restore;
}

/**
 * Pyodide asks for its WebAssembly only once all its scripts have run, and for a library of sources.
 * It gets `wasm`, which has been compiling since the first byte, and an empty library.
 */
export async function withOurFiles(indexURL, wasm, load) {
  const restoreFetch = answerFetches({
    [`${indexURL}pyodide.asm.wasm`]: null,
    [`${indexURL}python_stdlib.zip`]: EMPTY_ZIP,
  });
  const restoreSwitching = hideStackSwitching();
  let restoreWasm;
  const failure = new Promise((_, reject) => {
    // Pyodide would only log a failure, and wait for ever.
    restoreWasm = standIn(WebAssembly, "instantiateStreaming", async (_, imports) => {
      const module = await wasm;
      leaveOutWebGL(module, imports);
      return { module, instance: await WebAssembly.instantiate(module, imports).catch(reject) };
    });
  });
  try {
    return await Promise.race([load(), failure]);
  } finally {
    restoreWasm();
    restoreSwitching();
    restoreFetch();
  }
}

/** PyScript's first act is to write out the source of its Python package. The library has it. */
export function usePrecompiledPyScript(pyodide) {
  pyodide._api.sys.path.remove("");
  const restore = standIn(pyodide, "runPython", (code, options) => {
    restore();
    return code.includes('_Path("./pyscript")') ? undefined : pyodide.runPython(code, options);
  });
}

/** A fatal error of the interpreter is otherwise only logged, and leaves a dead board. */
export function onFatalError(pyodide, handle) {
  pyodide._api.on_fatal = handle;
}

// Memory snapshots are experimental in Pyodide, which is why their options are private.

export const TO_MAKE_SNAPSHOT = { _makeSnapshot: true };

/**
 * Runs `code`, and returns a snapshot in two parts: what lies below the stack, which is in Pyodide's
 * format, and the heap above it. The stack's 10 MB hold nothing, nor does the heap's end.
 */
export function snapshotAfter(pyodide, code) {
  const module = pyodide._module;
  const room = module.HEAP8.length;
  pyodide.runPython(code);
  if (module.HEAP8.length > room) throw new Error("Pyodide cannot restore a heap that has grown");
  const whole = pyodide.makeMemorySnapshot();
  const end = 4 * (module.HEAPU32.findLastIndex(Boolean) + 1);
  const statics = whole.subarray(0, whole.length - room + module.___stack_low);
  return { statics, heap: whole.subarray(-room).subarray(module.___stack_high, end) };
}

/** The option that restores one part of a snapshot, and the function that restores the other. */
export const fromSnapshot = ({ statics }) => ({ _loadSnapshot: statics });
export function restoreHeap(module, { heap }) {
  module.HEAPU8.set(heap, module.___stack_high);
}

/** What Pyodide reads to tell iOS, where it avoids wasm-gc. The choice is part of a snapshot. */
export function deviceTraits() {
  const { userAgent, platform, maxTouchPoints } = navigator;
  return { userAgent, platform, maxTouchPoints };
}

/** A worker has no `maxTouchPoints`, so there Pyodide would take an iPad for a Mac. */
export function imitateDevice(traits) {
  for (const [name, value] of Object.entries(traits)) standIn(navigator, name, value);
}
