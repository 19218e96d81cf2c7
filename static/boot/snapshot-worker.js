// Starts a second Python, imports the game, and sends its memory to snapshot.js.

import { startInterpreter } from "./interpreter.js";
import { TO_MAKE_SNAPSHOT, imitateDevice, snapshotAfter } from "./patches/runtime.js";
import { checksumOf } from "./snapshot.js";

const PRELOAD = "from game.browser.preload import preload; preload()";

/** The heap's unused end is zeros, as a new interpreter's is. */
function trimmed(memory) {
  const words = new Uint32Array(memory.buffer);
  return memory.buffer.slice(0, 4 * (words.findLastIndex(Boolean) + 1));
}

async function makeSnapshot({ scripts, parts, traits }) {
  imitateDevice(traits);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    scripts.map((url) => import(url)),
  );
  const all = { ...parts, loadPyodide, createPyodideModule };
  const pyodide = await startInterpreter(all, TO_MAKE_SNAPSHOT);
  const memory = trimmed(snapshotAfter(pyodide, PRELOAD));
  postMessage({ memory, checksum: checksumOf(memory) }, [memory]);
}

onmessage = ({ data }) =>
  makeSnapshot(data).catch((error) => {
    console.warn(error);
    postMessage(null);
  });
