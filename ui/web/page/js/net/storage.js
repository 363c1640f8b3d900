// What the page remembers. Storage belongs to one origin, so a page that moves
// to another gateway takes it along in the URL's fragment, which is never sent.

import { language } from "../language.js";

/** Everything but the editor's draft, which may be too long for a URL. */
const CARRIED = /** @type {const} */ (["secret", "name", "game", "playing", "passcode", "sound", "pad", "zoom"]);

/** @typedef {typeof CARRIED[number] | "draft" | "title"} Key */

/** What this load of the page has read or stored. It is all there is where a browser forbids storage. @type {Map<Key, string>} */
const memory = new Map();

/** @param {Key} key @returns {string} "" if there is nothing */
export function recall(key) {
  try {
    if (!memory.has(key)) memory.set(key, localStorage.getItem(`maze.${key}`) ?? "");
  } catch {
    memory.set(key, "");
  }
  return memory.get(key) ?? "";
}

/** @param {Key} key @param {string} value */
export function remember(key, value) {
  memory.set(key, value);
  try {
    localStorage.setItem(`maze.${key}`, value);
  } catch {
    // Forbidden or full: the value lasts until the page is left.
  }
}

/** The secret from which a gateway makes this browser's seat key. */
export function secret() {
  const random = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0"));
  const kept = recall("secret");
  remember("secret", /^[0-9a-f]{32}$/.test(kept) ? kept : random().join(""));
  return recall("secret");
}

/** Loads this page from another gateway, with the same seat. @param {string} address */
export function moveTo(address) {
  if (address === location.host) {
    location.reload();
    return;
  }
  const carried = new URLSearchParams(CARRIED.map((key) => [key, recall(key)]));
  location.replace(`http://${address}${location.pathname}?lang=${language.code}#${carried}`);
}

/** Stores what moveTo brought, and clears it from the address bar. */
export function settleIn() {
  const carried = new URLSearchParams(location.hash.slice(1));
  if (!carried.has("secret")) return;
  for (const key of CARRIED) remember(key, carried.get(key) ?? "");
  history.replaceState(null, "", location.pathname);
}
