import assert from "node:assert/strict";
import { test } from "node:test";
import { fill } from "../page/js/format.js";
import { ordinal, plural, t } from "../page/js/messages.js";

test("a name that looks like a verb or a pattern stays as it is", () => {
  assert.equal(t("By %s, %d×%d", "%d $& $1", 5, 3), "By %d $& $1, 5×3");
});

test("verbs are numbered as in Go", () => {
  assert.equal(fill("%[2]d%% %s %[1]s", ["a", 5, "c"]), "5% c a");
});

test("English has no note, and two plural forms", () => {
  assert.deepEqual([t("[verb] play"), ...[0, 1].map((n) => plural(n, "%d point", "%d points", n))], ["play", "0 points", "1 point"]);
});

test("places are ordinal numbers", () => {
  assert.deepEqual([1, 2, 3, 4, 11, 12, 21, 113].map(ordinal), ["1st", "2nd", "3rd", "4th", "11th", "12th", "21st", "113th"]);
});

test("the count picks among all of a language's plural forms", async () => {
  const { language } = await import("../page/js/language.js");
  language.code = "pl";
  language.messages["%d birds"] = { one: "%d ptak", few: "%d ptaki", other: "%d ptaków" };
  const polish = await import(new URL("../page/js/messages.js?pl", import.meta.url).href);

  assert.deepEqual(
    [1, 2, 5, 22].map((count) => polish.plural(count, "%d bird", "%d birds", count)),
    ["1 ptak", "2 ptaki", "5 ptaków", "22 ptaki"],
  );
});
