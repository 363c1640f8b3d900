// What the page remembers. Storage belongs to one origin, so a page that moves
// to another gateway takes it along in the URL's fragment, which is never sent.

import { language } from "../language.js";

const CARRIED = /** @type {const} */ (["secret", "turn", "name", "game", "playing", "passcode", "sound", "pad", "zoom"]);

/** @typedef {typeof CARRIED[number]} Key */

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

export function randomWord() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The secret from which a gateway makes this browser's seat key. */
export function secret() {
  const kept = recall("secret");
  remember("secret", /^[0-9a-f]{32}$/.test(kept) ? kept : randomWord());
  return recall("secret");
}

/** Keeps a passcode for a game, or with "", for the next that the page meets. @param {string} passcode @param {string} game */
export function keepPasscode(passcode, game) {
  remember("passcode", passcode);
  remember("game", game);
}

/** One game's passcode is never shown to another. @param {string} game */
export function passcodeFor(game) {
  return ["", game].includes(recall("game")) ? recall("passcode") : "";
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

/** Stores what moveTo or a QR code brought, and clears it from the address bar. @returns {boolean} whether there was any */
export function settleIn() {
  const carried = new URLSearchParams(location.hash.slice(1));
  if (carried.has("secret")) for (const key of CARRIED) remember(key, carried.get(key) ?? "");
  else if (carried.has("passcode")) keepPasscode(carried.get("passcode") ?? "", "");
  else return false;
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}
