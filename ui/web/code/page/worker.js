// What runs beside a pupil's program, in the closed frame's worker. It answers each message on its port with one.

/** @typedef {{answer: (line: string) => string}} Answerer */
/** @typedef {{script: string, files: Record<string, ArrayBuffer>, snapshot?: Uint8Array}} Pyodide */
/** @typedef {{pyodide: Pyodide} | {source: string} | {line: string}} Order */

/** A little less than the page waits before it ends the worker. */
const INTERRUPT_AFTER = 4000;
const SIGINT = 2;
const SCRIPT_FILE = "program.js";
// biome-ignore lint/security/noGlobalEval: running what it is sent is this worker's job
const evaluate = globalThis.eval;

/**
 * Starts from a snapshot if it is given one, and otherwise makes one.
 * @param {Pyodide} given @param {string} runtime
 * @returns {Promise<{load: (source: string) => Answerer, made?: Uint8Array}>}
 */
async function startPython({ script, files, snapshot }, runtime) {
  const headers = { "Content-Type": "application/wasm" };
  /** @param {URL | string} address */
  const fetch = async (address) => new Response(files[String(address).split("/").pop() ?? ""], { headers });
  // Pyodide takes a worker with importScripts for one in which it could not load itself.
  Object.assign(globalThis, { fetch, importScripts: undefined });
  const { loadPyodide, createPyodideModule, info } = evaluate(`${script};pyodide`);
  const python = await loadPyodide({
    createPyodideModule,
    indexURL: "file:///",
    lockFileContents: { info, packages: {} },
    env: { PYTHONHASHSEED: "0" },
    _loadSnapshot: snapshot,
    _makeSnapshot: !snapshot,
  });
  Reflect.deleteProperty(globalThis, "fetch");
  if (!snapshot) python.runPython(runtime, { filename: "maze" });
  const made = snapshot ? undefined : python.makeMemorySnapshot();
  python.runPython("sys.stdin = io.StringIO()");
  const program = python.globals.get("Program");
  let [deadline, looks] = [Infinity, 0];
  // Python looks here for Ctrl+C very often. So an endless loop ends with its line, and Python need not start again.
  python.setInterruptBuffer({
    get 0() {
      if (++looks % 256 > 0 || performance.now() < deadline) return 0;
      deadline = Infinity;
      return SIGINT;
    },
    set 0(_) {},
  });
  /** @param {string} source @returns {Answerer} */
  const load = (source) => {
    const loaded = program(source, "program.py");
    return {
      answer(line) {
        deadline = performance.now() + INTERRUPT_AFTER;
        const reply = loaded.answer(line);
        deadline = Infinity;
        return reply;
      },
    };
  };
  return { load, made };
}

/**
 * Browsers do not tell where a syntax error is. It is in the line before which the program reads differently.
 * @param {string} source
 */
function findSyntaxError(source) {
  const lines = source.trimEnd().split("\n");
  /** @param {number} count */
  const faultOfFirst = (count) => {
    try {
      return evaluate(`throw null; ${lines.slice(0, count).join("\n")}`);
    } catch (error) {
      return error instanceof Error ? error.message : "";
    }
  };
  const text = faultOfFirst(lines.length);
  let line = lines.length;
  while (text && line > 1 && faultOfFirst(line - 1) === text) line--;
  return text ? { line, text } : {};
}

/**
 * @param {new (source: string, file: string) => Answerer & {source: string}} Program JavaScript's runtime
 * @param {string} pythonRuntime
 */
export function work(Program, pythonRuntime) {
  /** @type {((source: string) => Answerer) | undefined} */
  let python;
  /** @type {Answerer} */
  let program;

  /** @param {Order} order */
  async function obey(order) {
    if ("pyodide" in order) {
      const { load, made } = await startPython(order.pyodide, pythonRuntime);
      python = load;
      return { snapshot: made };
    }
    if ("source" in order) program = python?.(order.source) ?? new Program(order.source, SCRIPT_FILE);
    if (!("line" in order)) return {};
    const reply = JSON.parse(program.answer(order.line));
    if (reply.error?.kind === "SyntaxError" && program instanceof Program) {
      Object.assign(reply.error, findSyntaxError(program.source));
    }
    if (reply.error?.kind === "KeyboardInterrupt") Object.assign(reply.error, { kind: "Stuck", text: "the step took too long" });
    return reply;
  }

  globalThis.onmessage = ({ ports: [port] }) => {
    globalThis.onmessage = null;
    port.onmessage = async ({ data }) => port.postMessage(await obey(data).catch((error) => ({ broken: String(error) })));
  };
}
