// Making words fit the room that they have.

import { t } from "../messages.js";

/** The least size of type that the projector uses for a name, in CSS pixels. */
export function leastType() {
  return Math.max(15, Math.min(innerWidth, innerHeight) / 50);
}

/** Shrinks an element's type until it no longer overflows a box, or is at its least. @param {HTMLElement} node @param {HTMLElement} box @param {number} least in CSS pixels */
export function shrinkToFit(node, box, least) {
  node.style.fontSize = "";
  let size = Number.parseFloat(getComputedStyle(node).fontSize);
  while (overflows(node, box) && size > least) {
    size = Math.max(size * 0.95, least);
    node.style.fontSize = `${size}px`;
  }
}

/** @param {HTMLElement} node @param {HTMLElement} box */
export function overflows(node, box) {
  return node.offsetHeight > box.clientHeight || node.scrollWidth > box.clientWidth;
}

/** The first of some names, and then how many others there are. @param {string[]} names @param {number} lines how many entries to return at most */
export function firstOf(names, lines) {
  return names.length <= lines ? names : [...names.slice(0, lines - 1), t("and %d more", names.length - lines + 1)];
}
