// Where a program is typed: CodeMirror, or in a build without it, a text area.

import { element } from "../../page/js/ui/dom.js";

/**
 * @typedef {object} Editor
 * @property {() => string} text
 * @property {(text: string, language: string) => void} open shows another program, and forgets what could be undone
 * @property {(line: number, message: string) => void} point at an error's line, or with 0 at none
 *
 * @typedef {{label: string, changed: () => void, run: () => void}} Options
 */

/** @param {HTMLElement} parent @param {string} version of the libraries @param {Options} options @returns {Promise<Editor>} */
export async function createEditor(parent, version, options) {
  const address = new URL(`/code/libraries/${version}/editor.js`, location.href).href;
  const library = version && (await import(address).catch(() => null));
  return library ? library.createEditor(parent, options) : plainEditor(parent, options);
}

/** @param {HTMLElement} parent @param {Options} options @returns {Editor} */
function plainEditor(parent, { label, changed, run }) {
  let area = element("textarea");
  return {
    text: () => area.value,
    open(value) {
      area = element("textarea", { value, title: label, wrap: "off", spellcheck: false, autocapitalize: "off", oninput: changed });
      area.onkeydown = (event) => void (event.key === "Enter" && (event.ctrlKey || event.metaKey) && run());
      parent.replaceChildren(area);
    },
    point(line) {
      if (line === 0) return;
      const lines = area.value.split("\n").slice(0, line);
      const end = lines.join("\n").length;
      area.focus();
      area.setSelectionRange(end - lines[lines.length - 1].length, end);
    },
  };
}
