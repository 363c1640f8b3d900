// Pyodide as one script, for a worker that can fetch nothing.

export { loadPyodide } from "pyodide";
export { default as createPyodideModule } from "pyodide/pyodide.asm.mjs";
export { info } from "pyodide/pyodide-lock.json";
