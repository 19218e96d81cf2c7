// Starts a second Python, imports the game, and sends snapshot.js its memory and the files that
// it has not imported.

import { filesOf, startInterpreter, unpack } from "./interpreter.js";
import { TO_MAKE_SNAPSHOT, imitateDevice, snapshotAfter } from "./patches/runtime.js";
import { checksumOf } from "./snapshot.js";

const IMPORTED = `import sys; " ".join(getattr(m, "__file__", "") or "" for m in sys.modules.values())`;

async function makeSnapshot({ scripts, parts, traits }) {
  imitateDevice(traits);
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    scripts.map((url) => import(url)),
  );
  const all = { ...parts, loadPyodide, createPyodideModule };
  const pyodide = await startInterpreter(all, { archive: parts.library }, TO_MAKE_SNAPSHOT);
  unpack(pyodide.FS, parts.game);
  const preload = `from game.browser.preload import preload; preload("${parts.language}")`;
  const { statics, heap } = snapshotAfter(pyodide, preload);
  const imported = new Set(pyodide.runPython(IMPORTED).split(" "));
  const files = [...filesOf(parts.library), ...filesOf(parts.game)];
  const rest = files.filter(({ path }) => !imported.has(path)).map(({ entry }) => entry);
  const memory = await new Blob([statics, heap, ...rest]).arrayBuffer();
  const [heapAt, archiveAt] = [statics.length, statics.length + heap.length];
  postMessage({ memory, heapAt, archiveAt, checksum: checksumOf(memory) }, [memory]);
}

onmessage = ({ data }) =>
  makeSnapshot(data).catch((error) => {
    console.warn(error);
    postMessage(null);
  });
