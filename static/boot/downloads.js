// Fetches the runtime, moves the progress bar, and says what went wrong if something does.

import { decompress } from "./interpreter.js";

const { nineCubes } = window;
const { files, ...boot } = nineCubes.boot;

const STALL_MS = 20_000;
const WASM_COMPRESSION = 0.37; // the bar follows bytes on the wire, and hosts gzip this file
const NEARLY_THERE = 400_000; // about one round trip's worth of the unpacked interpreter
const WASM_HEADERS = { headers: { "Content-Type": "application/wasm" } };

export const absolute = (url) => new URL(url, location.origin + nineCubes.base).href;
export const never = new Promise(() => {});

/** What has been downloaded, by URL, so that the offline copy need not fetch it again. */
export const downloaded = new Map();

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

export const fetchBlob = async (file) => read(file, await request(file));

export async function fetchArchive(file, onBytes) {
  const [response, stored] = await Promise.all([request(file), isStored(file)]);
  if (stored) return decompress(response);
  const [tar] = await Promise.all([decompress(response.clone()), read(file, response, onBytes)]);
  return tar;
}

const totalBytes = files.wasm.size * WASM_COMPRESSION + files.library.size + files.game.size;
let bytesSoFar = 0;
let stallTimer;

export function advance(bytes) {
  bytesSoFar += bytes;
  boot.progress(Math.min(bytesSoFar / totalBytes, 0.99));
  boot.stalled(false);
  clearTimeout(stallTimer);
  stallTimer = setTimeout(boot.stalled, STALL_MS, true);
}

export function finish() {
  clearTimeout(stallTimer);
  boot.stalled(false);
  boot.progress(1);
}

/** Stops the start-up with a message. A download that is needed has failed. */
export function giveUp(error) {
  console.warn(error);
  boot.fail("download-failed");
  return never;
}

/** Imports a module that the game cannot start without. */
export function need(url) {
  return import(absolute(url)).catch((error) => {
    console.warn(error);
    if (error instanceof SyntaxError) boot.fail("old-browser");
    else boot.explain(url);
    return never;
  });
}

/**
 * Whether a file will come from the offline copy, and so needs neither watching nor keeping.
 * Even looking at the cache can throw.
 */
async function isStored(file) {
  try {
    return boot.hasOfflineCopy && Boolean(await caches.match(absolute(file.url)));
  } catch {
    return false;
  }
}

/** Compiles the interpreter while it arrives, whatever type the host gives it. */
export async function compileWasm(onNearlyThere) {
  const stored = isStored(files.wasm);
  const response = await request(files.wasm, boot.wasmResponse).catch(giveUp);
  let left = files.wasm.size;
  function onBytes(bytes) {
    advance(bytes * WASM_COMPRESSION);
    if ((left -= bytes) < NEARLY_THERE) onNearlyThere();
  }
  const whole = (await stored) ? onBytes(left) : read(files.wasm, response.clone(), onBytes);
  const isTyped = response.headers.get("Content-Type") === "application/wasm";
  const source = isTyped ? response : new Response(response.body, WASM_HEADERS);
  const compiled = WebAssembly.compileStreaming(source).catch((error) => ({ error }));
  await whole?.catch(giveUp);
  const result = await compiled;
  if (!result.error) return result;
  if (result.error instanceof WebAssembly.CompileError) boot.fail("old-browser");
  else boot.report(result.error);
  return never;
}
