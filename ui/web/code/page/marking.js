// The teacher's grid: keeps it fresh, and runs each new hand-in, in the same closed frame as on a pupil's page.

import { byId } from "../../page/js/ui/dom.js";
import { playInLockstep } from "./lockstep.js";
import { Sandbox } from "./sandbox.js";

/** @import { Language } from "./sandbox.js" */

const REFRESH_EVERY = 2000;
const AT_ONCE = Math.min(Math.max((navigator.hardwareConcurrency || 2) - 1, 1), 6);

const grid = byId("programs");
/** The rows that are being marked. @type {Set<string>} */
const taken = new Set();

/** Each pupil has sandboxes of their own, so no program meets another pupil's. @param {string} row @param {string[]} paths */
async function mark(row, paths) {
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
  taken.add(row);
  for (const path of paths) {
    // One that could not be run has no mark, and is tried again.
    await playInLockstep(location.host + path, prepare).catch(() => pause(REFRESH_EVERY));
    for (const cell of grid.querySelectorAll(`[data-mark="${path}"]`)) cell.removeAttribute("data-mark");
  }
  for (const sandbox of Object.values(sandboxes)) sandbox.close();
  taken.delete(row);
}

/** Takes rows by lot, so that a program which brings the browser down does not keep the others from their marks. */
async function markForever() {
  for (;;) {
    const rows = [...grid.querySelectorAll("tbody tr")].filter((row) => !taken.has(row.id) && row.querySelector("[data-mark]"));
    const row = rows[Math.floor(Math.random() * rows.length)];
    const paths = [...(row?.querySelectorAll("[data-mark]") ?? [])].map((cell) => cell.getAttribute("data-mark") ?? "");
    await (row ? mark(row.id, paths) : pause(REFRESH_EVERY / 10));
  }
}

async function refreshForever() {
  for (let shown = ""; ; await pause(REFRESH_EVERY)) {
    const html = await fetch(location.pathname).then(
      (answer) => answer.text(),
      () => "",
    );
    const fresh = new DOMParser().parseFromString(html, "text/html").getElementById(grid.id)?.innerHTML ?? shown;
    if (grid.querySelector(":active") || (fresh === shown && !fresh.includes("data-mark"))) continue;
    grid.innerHTML = fresh;
    shown = fresh;
  }
}

/** @param {number} time */
function pause(time) {
  return new Promise((wake) => setTimeout(wake, time));
}

for (let lane = 0; lane < AT_ONCE; lane++) void markForever();
void refreshForever();
