// Runs one build step in Pyodide: node run.mjs NODE_MODULES STEP WORK
// The step reads /job/in and writes /job/out.

import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const [modules, step, work] = process.argv.slice(2);
const load = (path) => import(pathToFileURL(join(modules, path)));

// Node's own report would quote Pyodide's source, which is one line of a megabyte.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const { loadPyodide } = await load("pyodide/pyodide.mjs");
const pyodide = await loadPyodide({
  // Pyodide would read its folder from a stack trace, and stumble over any parenthesis in it.
  indexURL: join(modules, "pyodide"),
  fsInit(FS) {
    const mounts = { "/job": work, "/steps": fileURLToPath(new URL(".", import.meta.url)) };
    for (const [path, root] of Object.entries(mounts)) {
      FS.mkdir(path);
      FS.mount(FS.filesystems.NODEFS, { root }, path);
    }
  },
  env: {
    PYTHONPATH: "/job/library:/steps",
    PYTHONHASHSEED: "0", // the same bytecode every time
    PYTHONNODEBUGRANGES: "1", // line numbers without columns, which is much smaller
    PYTHONDONTWRITEBYTECODE: "1",
  },
});

// PyScript carries its Python package as text inside its JavaScript.
const { default: embedded } = await load("@pyscript/core/src/stdlib/pyscript.js");
pyodide.FS.mkdirTree("/vendor/pyscript");
for (const [name, source] of Object.entries(embedded.pyscript)) {
  pyodide.FS.writeFile(`/vendor/pyscript/${name}`, source);
}

pyodide.runPython("import sys; loaded_at_start = set(sys.modules)");
pyodide.runPython(`import ${step}; ${step}.main()`);
process.exit(0);
