// Promises about the page's files as a whole.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { test } from "node:test";

const PAGE = new URL("../page/", import.meta.url);

const files = readdirSync(PAGE, { recursive: true, encoding: "utf8" })
  .filter((name) => statSync(new URL(name, PAGE)).isFile())
  .map((name) => ({ name, source: readFileSync(new URL(name, PAGE), "utf8") }));

/** Where a pattern occurs, comments aside. @param {RegExp} pattern */
function uses(pattern) {
  const code = (/** @type {string} */ source) => source.replace(/\/\*.*?\*\/|^\s*\/\/.*?$/gms, "");
  return files.flatMap(({ name, source }) => (code(source).match(pattern) ?? []).map((found) => `${name}: ${found}`));
}

test("no text is ever parsed as markup", () => {
  assert.deepEqual(uses(/innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser|createContextualFragment|srcdoc/g), []);
});

// The type check rules out newer JavaScript. These are the browser's and CSS's.
test("the page avoids the handy features that iPadOS 15 lacks", () => {
  const script = /structuredClone|roundRect|OffscreenCanvas|BroadcastChannel|showModal|requestSubmit|AbortSignal\.timeout|\(\?<[=!]/g;
  const style = /<dialog|\binert\b|:has\(|@container|@layer|\d[dsl]v[hw]\b|color-mix|subgrid|^\s*&|\((width|height) [<>]/gm;

  assert.deepEqual([...uses(script), ...uses(style)], []);
});
