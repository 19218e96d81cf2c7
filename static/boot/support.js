// Whether this browser can run the game.

// Why the game cannot run here, or null. docs/hosting.md lists the browsers that this lets in.
function obstacle() {
  if (location.protocol === "file:") return "file-url";
  if (typeof WebAssembly !== "object" || !WebAssembly) return "no-wasm";
  // A module with one function of type (externref) -> (), whose body is `try end`.
  var probe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 3, 2, 1, 0];
  probe.push(10, 7, 1, 5, 0, 6, 64, 11, 11);
  var recent =
    WebAssembly.validate(new Uint8Array(probe)) &&
    window.DecompressionStream &&
    window.FinalizationRegistry &&
    window.structuredClone &&
    window.HTMLDialogElement &&
    Array.prototype.findLast &&
    Object.hasOwn &&
    CSS.supports("selector(:has(a))");
  return recent ? null : "old-browser";
}
