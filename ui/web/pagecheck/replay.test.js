import assert from "node:assert/strict";
import { test } from "node:test";
import { Playhead } from "../page/js/replay/playhead.js";
import { Recording } from "../page/js/replay/recording.js";
import { FIRST_CELL, firstFrame } from "./frames.js";

/** @param {number[]} columns */
const runnersIn = (...columns) => columns.map((x) => (FIRST_CELL + x - 1) * 5);

/** Ann takes a step right while Bob, who came before her, leaves. Then she is put somewhere else. */
function recording() {
  const frames = [
    { ...firstFrame({ players: { seat: ["b", "a"], name: ["bob", "ann"] }, runners: runnersIn(10, 1) }), pigeons: [], flashes: [] },
    { now: 50 },
    { now: 100, players: { seat: ["a"], name: ["ann"] }, runners: runnersIn(2) },
    { now: 200, runners: runnersIn(7) },
  ];
  return new Recording({ complete: true, frames: JSON.parse(JSON.stringify(frames)) });
}

/** @param {import("../page/js/game/view.js").View} view */
const columnOfAnn = (view) => view.runners.find(({ player }) => player.name === "ann")?.x;

test("a runner glides evenly into its next cell, and jumps to one that is far", () => {
  const played = recording();

  const columns = [0, 25, 75, 100, 150, 200].map((time) => columnOfAnn(played.view(played.numberAt(time), time)));

  assert.deepEqual(columns, [1, 1.25, 1.75, 2, 2, 7]);
});

test("a paused runner stands in its cell", () => {
  assert.equal(columnOfAnn(recording().view(1, null)), 1);
});

test("play stops at the end, and starts again from the beginning", () => {
  const head = new Playhead(recording());

  head.hasten(1);
  head.advance(120);
  const ended = [head.playing, head.number];
  head.toggle();

  assert.deepEqual([...ended, head.playing, head.number], [false, 3, true, 0]);
});
