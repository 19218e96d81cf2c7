// On a return visit, this worker reads the two large files while the page runs the scripts.
// What it cannot read, it answers with nothing. It is left running: the browser files the machine
// code that it makes later only as long as whoever compiled the interpreter is there.

import { readSnapshot } from "./snapshot.js";

/** If the copy has lost it, the page downloads it instead, with a progress bar. */
const compile = async (url) => (await caches.match(url)) && WebAssembly.compileStreaming(fetch(url));

onmessage = async ({ data: { wasmUrl, base } }) => {
  const reads = [compile(wasmUrl), readSnapshot(base)];
  const [wasm, snapshot] = await Promise.all(reads.map((read) => read.catch(() => undefined)));
  postMessage({ wasm, snapshot }, snapshot ? [snapshot.memory] : []);
};
