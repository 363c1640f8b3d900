// The gateway's map routes. It reads a drawing, so the page needs no copy of those rules.

/** @import { Builtin, Check } from "./wire.js" */

const TIMEOUT = 5000;

/** @param {string} path @param {RequestInit} [request] */
async function fetchJSON(path, request) {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), TIMEOUT);
  return (await fetch(path, { ...request, signal: abort.signal })).json();
}

/** The built-in maps, or none if the gateway does not answer. @returns {Promise<Builtin[]>} */
export function builtinMaps() {
  return fetchJSON("/maps").catch(() => []);
}

/**
 * How a drawing would load, or null if the gateway does not answer.
 * @param {string | Blob} drawing
 * @param {boolean} [invert] swaps wall and floor
 * @returns {Promise<Check | null>}
 */
export function checkMap(drawing, invert = false) {
  return fetchJSON(invert ? "/maps/check?invert=1" : "/maps/check", { method: "POST", body: drawing }).catch(() => null);
}

/** The name that players see for the map in a file. @param {File} file */
export function titleOf(file) {
  return file.name.replace(/\.[^.]*$/, "");
}
