// The teacher's grid: keeps it fresh, and runs each new hand-in, in the same closed frame as on a pupil's page.

import { byId } from "../../page/js/ui/dom.js";
import { playInLockstep } from "./lockstep.js";
import { Sandbox } from "./sandbox.js";

/** @import { Language } from "./sandbox.js" */

const REFRESH_EVERY = 2000;
const LOOK_EVERY = 200;
const AT_ONCE = Math.min(navigator.hardwareConcurrency || 2, 6);
/** The failures that another program could cause, by taking the processor or the memory. */
const DOUBTFUL = ["Stuck", "Crashed", "Stopped"];

const grid = byId("programs");
/** The rows that are being marked. @type {Set<string>} */
const taken = new Set();
/** The hand-ins that are to be run with no other beside them. @type {Set<string>} */
const doubted = new Set();
/** Those whose marks the grid may not show yet. @type {Set<string>} */
const done = new Set();

/** Each pupil has sandboxes of their own, so no program meets another pupil's. @param {string[]} paths @param {boolean} alone */
async function mark(paths, alone) {
  /** @type {Partial<Record<Language, Sandbox>>} */
  const sandboxes = {};
  /** @type {Parameters<typeof playInLockstep>[1]} */
  const prepare = async (program) => {
    const { language = "javascript", source = "" } = program ?? {};
    let sandbox = sandboxes[language];
    if (language === "javascript") sandbox?.close();
    if (!sandbox || sandbox.closed) sandbox = new Sandbox("/teach/code", grid.dataset.libraries ?? "", language);
    sandboxes[language] = sandbox;
    await sandbox.load(source).catch((cause) => {
      byId("cause").textContent = String(cause);
      byId("unmarked").hidden = false;
      throw cause;
    });
    if (language === "python") byId("unmarked").hidden = true;
    return sandbox;
  };
  /** @type {Parameters<typeof playInLockstep>[2]} */
  const doubt = (_, reply) => {
    if (alone || !DOUBTFUL.includes(reply?.error?.kind ?? "")) return;
    for (const path of paths) doubted.add(path);
    throw reply?.error;
  };
  for (; paths.length > 0 && !doubted.has(paths[0]); paths.shift()) {
    // One that could not be run has no mark, and is tried again.
    await playInLockstep(new WebSocket(`ws://${location.host}${paths[0]}`), prepare, doubt).catch(() => {});
    if (!doubted.has(paths[0])) done.add(paths[0]);
  }
  for (const sandbox of Object.values(sandboxes)) sandbox.close();
}

/** @param {Element} row @returns {string[]} the paths of its hand-ins that wait for a mark */
function waitingIn(row) {
  const paths = [...row.querySelectorAll("[data-mark]")].map((cell) => cell.getAttribute("data-mark") ?? "");
  return paths.filter((path) => !done.has(path) && !doubted.has(path));
}

/** Takes rows by lot, so that a program which brings the browser down does not keep the others from their marks. */
async function markRows() {
  for (;;) {
    const rows = [...grid.querySelectorAll("tbody tr")].filter((row) => !taken.has(row.id) && waitingIn(row).length > 0);
    const row = rows[Math.floor(Math.random() * rows.length)];
    if (row) {
      taken.add(row.id);
      await mark(waitingIn(row), false);
      taken.delete(row.id);
    } else if (taken.size > 0) await pause(LOOK_EVERY);
    else return;
  }
}

async function markForever() {
  for (; ; await pause(LOOK_EVERY)) {
    await Promise.all(Array.from({ length: AT_ONCE }, markRows));
    const [path] = doubted;
    if (doubted.delete(path)) await mark([path], true);
  }
}

async function refreshForever() {
  for (let shown = ""; ; await pause(REFRESH_EVERY)) {
    const ended = [...done];
    const html = await fetch(location.pathname).then(
      (answer) => answer.text(),
      () => "",
    );
    const fresh = new DOMParser().parseFromString(html, "text/html").getElementById(grid.id)?.innerHTML;
    if (!fresh || grid.querySelector(":active")) continue;
    if (fresh !== shown) grid.innerHTML = fresh;
    shown = fresh;
    for (const path of ended) done.delete(path);
  }
}

/** @param {number} time */
function pause(time) {
  return new Promise((wake) => setTimeout(wake, time));
}

void markForever();
void refreshForever();
