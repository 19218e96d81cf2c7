// On a return visit, this worker reads the two large files while the page runs the scripts.
// What it cannot read, it answers with nothing. It is left running: the browser files the machine
// code that it makes later only as long as whoever compiled the interpreter is there.

import { readSnapshot } from "./snapshot.js";

onmessage = async ({ data: { wasmUrl, base } }) => {
  const [wasm, snapshot] = await Promise.all(
    [WebAssembly.compileStreaming(fetch(wasmUrl)), readSnapshot(base)].map((each) =>
      each.catch(() => undefined),
    ),
  );
  postMessage({ wasm, snapshot }, snapshot ? [snapshot.memory] : []);
};
