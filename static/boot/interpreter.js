// Starts Pyodide on the site's precompiled files, in the page or in the snapshot's worker.

import * as patch from "./patches/runtime.js";

const FOLDER = "/site";
const BLOCK = 512; // of a tar archive

/** Decompresses, while it arrives, an archive made by game/cli/build/archives.py. */
export async function decompress(response) {
  const plain = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(plain).arrayBuffer());
}

/** Each file of an archive: where it goes, its content, and its whole `entry` with the header. */
export function* filesOf(tar) {
  const decoder = new TextDecoder();
  const field = (at, length) => decoder.decode(tar.subarray(at, at + length)).split("\0", 1)[0];
  for (let at = 0; tar[at]; ) {
    const path = [FOLDER, field(at + 345, 155), field(at, 100)].filter(Boolean).join("/");
    const size = parseInt(field(at + 124, 12), 8);
    const entry = tar.subarray(at, at + BLOCK + Math.ceil(size / BLOCK) * BLOCK);
    yield { path, entry, content: entry.subarray(BLOCK, BLOCK + size) };
    at += entry.length;
  }
}

export function unpack(FS, tar) {
  const made = new Set();
  for (const { path, content } of filesOf(tar)) {
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(parent)) FS.mkdirTree(parent); // slow, even for a folder that is there
    made.add(parent);
    FS.writeFile(path, content, { canOwn: true });
  }
}

/**
 * `start` is a snapshot, or has only the `archive` of files that Python needs as it starts. That
 * and `wasm` may be promises, and are awaited as late as they can be.
 */
export function startInterpreter(parts, start, options) {
  const { indexURL, lockFile, loadPyodide, createPyodideModule, wasm } = parts;
  return patch.withOurFiles(indexURL, wasm, () =>
    loadPyodide({
      ...options,
      ...patch.fromSnapshot(start),
      indexURL,
      async createPyodideModule(settings) {
        const module = await createPyodideModule(patch.linkOnlyWhatIsUsed(settings));
        if (start.heap) patch.restoreHeap(module, start);
        return module;
      },
      lockFileContents: lockFile,
      env: { PYTHONPATH: FOLDER },
      async fsInit(FS) {
        FS.mkdirTree(`${FOLDER}/game`); // Python remembers a folder that it found missing
        unpack(FS, await start.archive);
      },
    }),
  );
}
