// Runs programs where they can reach nothing. Whatever comes out of one is untrusted.

import { element } from "../../page/js/ui/dom.js";

/** @import { Order, Pyodide } from "./worker.js" */
/** @typedef {"python" | "javascript"} Language */
/** @typedef {{kind: string, text: string, line: number, file?: string}} Failure */
/** @typedef {{move: string, marks?: {x: number, y: number, colour: string}[], printed?: string, looked?: number, error?: Failure}} Reply */

/** How long a program may take over one step, and a language to start. */
const ANSWER_WITHIN = 5000;
const START_WITHIN = 90_000;
const MAX_TEXT = 200;

/** @type {Promise<Pyodide> | undefined} */
let download;

/** @param {string} folder */
async function fetchPyodide(folder) {
  const names = ["python.js", "pyodide.asm.wasm", "python_stdlib.zip"];
  const answers = await Promise.all(names.map((name) => fetch(`${folder}/${name}`)));
  if (answers.some(({ ok }) => !ok)) throw new Error(`${folder} is missing`);
  const [script, wasm, library] = await Promise.all(answers.map((answer) => answer.arrayBuffer()));
  return { script: new TextDecoder().decode(script), files: { [names[1]]: wasm, [names[2]]: library } };
}

/** One worker in a closed frame of its own, for one language and one pupil. */
export class Sandbox {
  /** Fails if the language cannot start. */
  ready;
  closed = false;
  #frame;
  #channel = new MessageChannel();
  /** Ends the wait for an answer. @type {(answer: Reply & {broken?: string}) => void} */
  #heard = () => {};

  /** @param {string} base the path that has frame and libraries @param {string} version of the libraries @param {Language} language */
  constructor(base, version, language) {
    this.#frame = element("iframe", { src: `${base}/frame`, hidden: true });
    this.#frame.setAttribute("sandbox", "allow-scripts");
    this.#frame.onload = () => this.#frame.contentWindow?.postMessage(null, "*", [this.#channel.port2]);
    this.#channel.port1.onmessage = ({ data }) => this.#heard(data);
    document.body.append(this.#frame);
    this.ready = this.#start(language, `${base}/libraries/${version}`);
    this.ready.catch(() => this.close());
  }

  /** @param {Language} language @param {string} folder */
  async #start(language, folder) {
    if (language === "python") {
      download ??= fetchPyodide(folder);
      download.catch(() => {
        download = undefined;
      });
    }
    const { error } = await this.#ask(language === "python" && download ? { pyodide: await download } : { source: "" }, START_WITHIN);
    if (error) throw new Error(error.text || error.kind);
  }

  /** Takes a program, which runs afresh with each game. @param {string} source */
  async load(source) {
    await this.ready;
    await this.#ask({ source }, ANSWER_WITHIN);
  }

  /** Gives the program a line. One that takes too long fails as "Stuck", and closes the sandbox. @param {unknown} line */
  answer(line) {
    return this.#ask({ line: JSON.stringify(line) }, ANSWER_WITHIN);
  }

  /** Ends the worker, whatever it is doing. @param {Failure} error for a step that is under way */
  close(error = { kind: "Stopped", text: "", line: 0 }) {
    this.closed = true;
    this.#heard({ move: "pass", error });
    this.#channel.port1.close();
    this.#frame.remove();
  }

  /** @param {Order} order @param {number} within @returns {Promise<Reply>} */
  #ask(order, within) {
    return new Promise((resolve) => {
      const stuck = { kind: "Stuck", text: `no answer in ${within / 1000} s`, line: 0 };
      const timer = setTimeout(() => this.close(stuck), within);
      this.#heard = (answer) => {
        clearTimeout(timer);
        this.#heard = () => {};
        const broken = answer?.broken && { kind: "Crashed", text: answer.broken, line: 0 };
        resolve(tidy(broken ? { move: "pass", error: broken } : answer));
        if (broken) this.close();
      };
      if (this.closed) this.close();
      else this.#channel.port1.postMessage(order);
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
