// The page's part of the English catalogue, from which translators work.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { compile } from "../page/js/format.js";
import { english } from "../page/js/messages.js";

const FILE = new URL("../../words/languages/en.json", import.meta.url);

/** @param {string} path @param {string | object} entry @returns {[string, unknown][]} */
function flatten(path, entry) {
  if (typeof entry === "string") return [[path, entry]];
  const parts = Object.entries(entry).filter(([key]) => key !== "ordinal");
  return "other" in entry ? [[path, Object.fromEntries(parts)]] : parts.flatMap(([key, inner]) => flatten(`${path}.${key}`, inner));
}

test("en.json has the page's messages as they are; UPDATE=1 npm test rewrites it", () => {
  const read = () => Object.entries(JSON.parse(readFileSync(FILE, "utf8")));
  const own = flatten("page", english);
  if (process.env.UPDATE) {
    const all = [...read().filter(([key]) => !key.startsWith("page.")), ...own];
    writeFileSync(FILE, `${JSON.stringify(Object.fromEntries(all), null, 2)}\n`);
  }

  assert.deepEqual(
    read().filter(([key]) => key.startsWith("page.")),
    own,
  );
});

test("a translation has its own plural forms", () => {
  const forms = { one: "{count} punkt", few: "{count} punkty", many: "{count} punktów", other: "{count} punktu" };

  const { points } = compile("pl", english, { points: forms });

  assert.deepEqual(
    [1, 3, 5, 22].map((count) => points({ count })),
    ["1 punkt", "3 punkty", "5 punktów", "22 punkty"],
  );
});
