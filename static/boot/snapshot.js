// A copy of Python's memory with the game's modules imported, from which a return visit starts.
// A worker makes it on this device, and never sees a save. Nothing here throws: with no snapshot,
// Python starts from the beginning.

import { deviceTraits } from "./patches/runtime.js";

const TABLE = "snapshots";
const PATIENCE_MS = 5000; // IndexedDB has been known never to answer

const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** Changes with any one word. `crypto.subtle` would hold the page several times as long. */
export function checksumOf(memory) {
  const words = new Int32Array(memory);
  let sum = words.length;
  for (let at = 0; at < words.length; at++) sum = (Math.imul(sum, 1000003) + words[at]) | 0;
  return sum;
}

export class Snapshot {
  constructor(base, version) {
    this.name = `ninecubes:${base}`;
    this.key = JSON.stringify([version, deviceTraits()]);
  }

  /** The memory, if this version made it on this device and it is whole. */
  async read() {
    try {
      const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
      const stored = await Promise.race([this.use("readonly", (all) => all.get(this.key)), late]);
      const memory = stored.memory instanceof Blob ? await stored.memory.arrayBuffer() : stored.memory;
      return checksumOf(memory) === stored.checksum ? memory : undefined;
    } catch {
      return undefined;
    }
  }

  /** Replaces any other snapshot with a new one, and tells whether that worked. */
  async make(scripts, parts) {
    let worker;
    try {
      await this.use("readwrite", (all) => all.clear());
      worker = new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module" });
      worker.postMessage({ scripts, parts, traits: deviceTraits() });
      const { data } = await new Promise((resolve) => {
        worker.onmessage = worker.onmessageerror = worker.onerror = resolve;
      });
      if (!data) return false;
      const put = (memory) => this.use("readwrite", (all) => all.put({ ...data, memory }, this.key));
      // A blob is read off the main thread, but WebKit's private windows cannot store one.
      await put(new Blob([data.memory])).catch(() => put(data.memory));
      return true;
    } catch {
      return false;
    } finally {
      worker?.terminate();
    }
  }

  /** Makes one request of the table, and waits until it has taken effect. */
  async use(mode, request) {
    const opening = indexedDB.open(this.name);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    const database = await settled(opening);
    try {
      const transaction = database.transaction(TABLE, mode);
      const pending = request(transaction.objectStore(TABLE));
      return await new Promise((resolve, reject) => {
        transaction.oncomplete = () => resolve(pending.result);
        transaction.onabort = () => reject(transaction.error);
      });
    } finally {
      database.close();
    }
  }
}
