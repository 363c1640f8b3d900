import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Maze } from "../page/js/game/maze.js";
import { Steering } from "../page/js/game/steering.js";

const VECTORS = new URL("../../../session/internal/run/testdata/steering.txt", import.meta.url);

test("steering takes the same steps as Go's", () => {
  const lines = readFileSync(VECTORS, "utf8").split(/\r?\n/);
  const maze = Maze.parse(lines.filter((line) => line.startsWith("#")).join("\n"));
  let [steering, cell, checked] = [new Steering(), 0, 0];

  for (const [i, line] of lines.entries()) {
    const [call, ...words] = line.split(" ");
    const [first, second] = words.map(Number);
    if (call === "start") [steering, cell] = [new Steering(), first];
    if (call === "press") steering.press(first, second);
    if (call !== "step") continue;
    let steps = "";
    for (let step = steering.step(first, maze, cell, second); step; step = steering.step(first, maze, cell, second)) {
      cell = maze.move(cell, step.direction);
      steps += ` ${step.direction}@${step.stamp}`;
    }
    assert.equal(`step ${first} ${second} = ${steering.heading}${steps}`, line, `line ${i + 1}`);
    checked++;
  }

  assert.ok(checked > 500, `only ${checked} calls were checked`);
});
