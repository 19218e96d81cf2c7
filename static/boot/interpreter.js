// Starts Pyodide on the site's precompiled files, in the page or in the snapshot's worker.

import { withOurFiles } from "./patches/runtime.js";

const LIBRARY_PATH = "/library";
const GAME_PATH = "/app";

/** Decompresses, while it arrives, an archive made by game/cli/build/archives.py. */
export async function decompress(response) {
  const plain = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(plain).arrayBuffer());
}

function unpack(FS, folder, tar) {
  const decoder = new TextDecoder();
  const field = (at, length) => decoder.decode(tar.subarray(at, at + length)).split("\0", 1)[0];
  const made = new Set();
  for (let at = 0; tar[at]; ) {
    const path = [folder, field(at + 345, 155), field(at, 100)].filter(Boolean).join("/");
    const size = parseInt(field(at + 124, 12), 8);
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(parent)) FS.mkdirTree(parent); // slow, even for a folder that is there
    made.add(parent);
    FS.writeFile(path, tar.subarray(at + 512, at + 512 + size), { canOwn: true });
    at += 512 + Math.ceil(size / 512) * 512;
  }
}

export const addToGame = (pyodide, tar) => unpack(pyodide.FS, GAME_PATH, tar);

/** `wasm`, `library` and `game` may be promises: each is awaited as late as it can be. */
export async function startInterpreter(parts, options) {
  const { indexURL, lockFile, loadPyodide, createPyodideModule, wasm, library, game } = parts;
  const pyodide = await withOurFiles(indexURL, wasm, () =>
    loadPyodide({
      ...options,
      indexURL,
      createPyodideModule,
      lockFileContents: lockFile,
      env: { PYTHONPATH: `${GAME_PATH}:${LIBRARY_PATH}` },
      async fsInit(FS) {
        FS.mkdirTree(`${GAME_PATH}/game`); // Python remembers a folder that it found missing
        unpack(FS, LIBRARY_PATH, await library);
      },
    }),
  );
  addToGame(pyodide, await game);
  return pyodide;
}
