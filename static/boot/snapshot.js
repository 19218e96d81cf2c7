// A copy of Python's memory with the game's modules imported, from which a return visit starts.
// A worker makes it on this device, and never sees a save. Nothing here throws: with no snapshot,
// Python starts from the beginning.

import { deviceTraits } from "./patches/runtime.js";

const TABLE = "snapshots";
const PATIENCE_MS = 5000; // IndexedDB has been known never to answer
const PAUSE_MS = 5000; // without a tap or a key, before a snapshot is made
const INTERRUPTIONS = ["pointerdown", "keydown", "visibilitychange", "pagehide"];
const MOST_FAILURES = 2;
const FORGET_FAILURES_MS = 7 * 24 * 3600 * 1000;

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

/** Makes one request of the table, and waits until it has taken effect. */
async function use(base, mode, request) {
  const opening = indexedDB.open(`ninecubes:${base}`);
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

/** The one snapshot that is stored, if it is whole. For reader.js, which catches what it throws. */
export async function readSnapshot(base) {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const [stored] = await Promise.race([use(base, "readonly", (all) => all.getAll()), late]);
  const memory = stored.memory instanceof Blob ? await stored.memory.arrayBuffer() : stored.memory;
  return checksumOf(memory) === stored.checksum ? { ...stored, memory } : undefined;
}

/** What `work` gives, or "interrupted" as soon as the player does anything or leaves. */
async function unlessInterrupted(work) {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const interruption = new Promise((resolve) => {
    for (const type of INTERRUPTIONS) addEventListener(type, () => resolve("interrupted"), options);
  });
  return Promise.race([work, interruption]).finally(() => listening.abort());
}

async function pauseInPlay(length) {
  const elapsed = () => new Promise((resolve) => setTimeout(resolve, length));
  while ((await unlessInterrupted(elapsed())) || document.hidden);
}

export class Snapshot {
  constructor(base, version) {
    this.base = base;
    this.failuresName = `ninecubes-snapshot:${base}`;
    this.key = JSON.stringify([version, deviceTraits()]);
  }

  /** How often this version's snapshot has failed here lately. Kept in localStorage. */
  get failures() {
    try {
      const { key, at, count } = JSON.parse(localStorage.getItem(this.failuresName));
      return key === this.key && Date.now() - at < FORGET_FAILURES_MS ? count : 0;
    } catch {
      return 0;
    }
  }

  set failures(count) {
    try {
      const note = JSON.stringify({ key: this.key, at: Date.now(), count });
      if (count) localStorage.setItem(this.failuresName, note);
      else localStorage.removeItem(this.failuresName);
    } catch {
      // Storage is full or blocked. `attempt` notices.
    }
  }

  /** The parts of what was read, if it can be used here. */
  open(stored) {
    if (stored?.key !== this.key || this.failures >= MOST_FAILURES) return undefined;
    const { memory, heapAt, archiveAt } = stored;
    const bytes = new Uint8Array(memory);
    return {
      statics: bytes.subarray(0, heapAt),
      heap: bytes.subarray(heapAt, archiveAt),
      archive: bytes.slice(archiveAt), // a copy, since its files outlive the rest
    };
  }

  /**
   * Replaces any other snapshot with a new one, and tells whether that worked. The work doubles the
   * memory in use, so it waits for a pause, and for a longer one each time that play interrupts it.
   */
  async make(scripts, parts) {
    for (let length = PAUSE_MS; this.failures < MOST_FAILURES; length *= 2) {
      await pauseInPlay(length);
      const result = await this.attempt(scripts, parts);
      if (result !== "interrupted") return result;
    }
    return false;
  }

  async attempt(scripts, parts) {
    const { failures } = this;
    // Noted beforehand, since a tab that runs out of memory cannot note it afterwards.
    this.failures = MOST_FAILURES;
    if (failures >= MOST_FAILURES || !this.failures) return false;
    let worker;
    try {
      await use(this.base, "readwrite", (all) => all.clear());
      worker = new Worker(new URL("snapshot-worker.js", import.meta.url), { type: "module" });
      worker.postMessage({ scripts, parts, traits: deviceTraits() });
      const answer = await unlessInterrupted(
        new Promise((resolve) => {
          worker.onmessage = worker.onmessageerror = worker.onerror = resolve;
        }),
      );
      if (answer === "interrupted") {
        this.failures = failures;
        return answer;
      }
      const { data } = answer;
      if (!data) return false;
      const { base, key } = this;
      const put = (memory) => use(base, "readwrite", (all) => all.put({ ...data, key, memory }, key));
      // A blob is read off the main thread, but WebKit's private windows cannot store one.
      await put(new Blob([data.memory])).catch(() => put(data.memory));
      this.failures = failures;
      return true;
    } catch {
      return false;
    } finally {
      worker?.terminate();
    }
  }
}
