import { byId, element } from "./dom.js";

const SHOWN_FOR = 5000;
const MOST = 3;

/** Shows a line of news for a few seconds. @param {string} words */
export function toast(words) {
  const list = byId("toasts");
  const line = element("p", {}, words);
  list.append(line);
  if (list.childElementCount > MOST) list.firstElementChild?.remove();
  setTimeout(() => line.remove(), SHOWN_FOR);
}
