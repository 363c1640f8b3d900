// The gateway reads drawings, so the page needs no copy of those rules.

import { sentence } from "../format.js";
import { t } from "../messages.js";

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

/** Why a drawing cannot be played. @param {Check | null} check */
export function causeOf(check) {
  return check?.error
    ? t("This maze will not load. %s", sentence(check.error))
    : t("The game does not answer, so the maze cannot be checked just now.");
}

/** The name that players see for the map in a file. @param {File} file */
export function titleOf(file) {
  return file.name.replace(/\.[^.]*$/, "");
}
