import assert from "node:assert/strict";
import { test } from "node:test";
import { compile } from "../page/js/format.js";
import { text } from "../page/js/messages.js";

test("a name that looks like a placeholder or a pattern stays as it is", () => {
  assert.equal(text.offeredBy({ name: "{width} $& $1", width: 5, height: 3 }), "By {width} $& $1, 5×3");
});

test("the count picks among all of a language's plural forms", () => {
  const { birds } = compile("pl", { birds: { one: "{count} ptak", few: "{count} ptaki", other: "{count} ptaków" } });

  assert.deepEqual(
    [1, 2, 5, 22].map((count) => birds({ count })),
    ["1 ptak", "2 ptaki", "5 ptaków", "22 ptaki"],
  );
});

test("places are ordinal numbers", () => {
  assert.deepEqual(
    [1, 2, 3, 4, 11, 12, 21, 113].map((count) => text.place({ count })),
    ["1st", "2nd", "3rd", "4th", "11th", "12th", "21st", "113th"],
  );
});
