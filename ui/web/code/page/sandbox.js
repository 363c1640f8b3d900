// Runs programs where they can reach nothing. Whatever comes out of one is untrusted.

import { startWorker } from "./frame.js";

/** @import { Order, Pyodide } from "./worker.js" */
/** @typedef {"python" | "javascript"} Language */
/** @typedef {{kind: string, text: string, line: number, file?: string}} Failure */
/** @typedef {{move: string, marks?: {x: number, y: number, colour: string}[], printed?: string, looked?: number, error?: Failure}} Reply */
/** @typedef {Reply & {broken?: string, snapshot?: Uint8Array}} Answer as the worker gives it */

/** How long a program may take over one step, and a language to start. */
const ANSWER_WITHIN = 5000;
const START_WITHIN = 90_000;
const MAX_TEXT = 200;

/** @type {Promise<Pyodide> | undefined} */
let download;
/**
 * Python's memory as it was before any program came. The first to start makes it, and the rest start from it, many times faster.
 * @type {Promise<Uint8Array | undefined>}
 */
let snapshot = Promise.resolve(undefined);

/** @param {string} folder */
async function fetchPyodide(folder) {
  const names = ["python.js", "pyodide.asm.wasm", "python_stdlib.zip"];
  const answers = await Promise.all(names.map((name) => fetch(`${folder}/${name}`)));
  if (answers.some(({ ok }) => !ok)) throw new Error(`${folder} is missing`);
  const [script, wasm, library] = await Promise.all(answers.map((answer) => answer.arrayBuffer()));
  return { script: new TextDecoder().decode(script), files: { [names[1]]: wasm, [names[2]]: library } };
}

/** One worker in the closed frame, for one language and one pupil. */
export class Sandbox {
  /** Fails if the language cannot start. */
  ready;
  #end = new AbortController();
  /** @type {MessagePort | undefined} */
  #port;
  /** Ends the wait for an answer. @type {(answer: Answer) => void} */
  #heard = () => {};

  /** @param {string} base the path that has frame and libraries @param {string} version of the libraries @param {Language} language */
  constructor(base, version, language) {
    const python = language === "python" ? `${base}/libraries/${version}` : "";
    const started = this.#start(`${base}/frame`, python, snapshot);
    if (python) snapshot = snapshot.then((made) => made ?? started.catch(() => undefined));
    this.ready = started.then(() => {});
    this.ready.catch(() => this.close());
  }

  get closed() {
    return this.#end.signal.aborted;
  }

  /**
   * @param {string} frame @param {string} python the folder that has it, if it is wanted @param {typeof snapshot} earlier
   * @returns {typeof snapshot} one that it has made
   */
  async #start(frame, python, earlier) {
    if (python) {
      download ??= fetchPyodide(python);
      download.catch(() => {
        download = undefined;
      });
    }
    const [port, pyodide] = await Promise.all([startWorker(frame, this.#end.signal), python ? download : undefined]);
    this.#port = port;
    port.onmessage = ({ data }) => this.#heard(data);
    const first = await this.#ask(pyodide ? { pyodide: { ...pyodide, snapshot: await earlier } } : { source: "" }, START_WITHIN);
    if (first.error) throw new Error(first.error.text || first.error.kind);
    return first.snapshot;
  }

  /** Takes a program, which runs afresh with each game. @param {string} source */
  async load(source) {
    await this.ready;
    await this.#ask({ source }, ANSWER_WITHIN);
  }

  /** Gives the program a line. One that takes too long fails as "Stuck", and closes the sandbox. @param {unknown} line */
  async answer(line) {
    return tidy(await this.#ask({ line: JSON.stringify(line) }, ANSWER_WITHIN));
  }

  /** Ends the worker, whatever it is doing. @param {Failure} error for a step that is under way */
  close(error = { kind: "Stopped", text: "", line: 0 }) {
    this.#end.abort();
    this.#heard({ move: "pass", error });
  }

  /** @param {Order} order @param {number} within @returns {Promise<Answer>} */
  #ask(order, within) {
    return new Promise((resolve) => {
      const stuck = { kind: "Stuck", text: `no answer in ${within / 1000} s`, line: 0 };
      const timer = setTimeout(() => this.close(stuck), within);
      this.#heard = (answer) => {
        if (answer?.broken) return this.close({ kind: "Crashed", text: answer.broken, line: 0 });
        clearTimeout(timer);
        this.#heard = () => {};
        resolve(answer);
      };
      if (this.closed) this.close();
      else this.#port?.postMessage(order);
    });
  }
}

/** Gives a reply its proper types and sizes, which a program could have changed. @param {Reply} given @returns {Reply} */
function tidy(given) {
  const { move, marks, printed, looked, error } = given ?? {};
  const text = (/** @type {unknown} */ value, most = MAX_TEXT) => (typeof value === "string" ? value.slice(0, most) : "");
  const count = (/** @type {unknown} */ value) => (Number.isSafeInteger(value) ? Number(value) : undefined);
  return {
    move: text(move),
    marks: Array.isArray(marks) ? marks.slice(0, 4096).filter(Boolean) : [],
    printed: text(printed, 8192),
    looked: count(looked),
    error: error
      ? { kind: text(error.kind), text: text(error.text), file: text(error.file) || "program", line: count(error.line) ?? 0 }
      : undefined,
  };
}
