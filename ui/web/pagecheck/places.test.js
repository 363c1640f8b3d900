import assert from "node:assert/strict";
import { test } from "node:test";
import { onThePodium } from "../page/js/game/places.js";

test("a bot has only a place that no pupil needs", () => {
  const standings = [
    { name: "best bot", rank: 1, score: 9 },
    { name: "second bot", rank: 2, score: 8 },
    { name: "Ola", rank: 1, score: 5 },
    { name: "Ada", rank: 2, score: 3 },
    { name: "Cy", rank: 3, score: 0 },
  ];

  const names = onThePodium(standings).map(({ name }) => name);

  assert.deepEqual(names, ["Ola", "Ada"]);
});
