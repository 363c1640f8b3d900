import assert from "node:assert/strict";
import { test } from "node:test";
import { Playhead } from "../page/js/replay/playhead.js";
import { Recording } from "../page/js/replay/recording.js";
import { CORRIDOR, FIRST_CELL } from "./frames.js";

const [ann, bob] = ["ann", "bob"].map((name) => ({ seat: name, name, score: 0, rank: 1 }));

/** Ann takes a step right while bob overtakes her in the scores, and then is put somewhere else. */
function recording() {
  const still = { clock: 0, map: CORRIDOR, scene: { pace: 100 }, pigeons: [], answers: [], lofts: [], flashes: [], podium: [], lesson: {} };
  const frames = [
    { ...still, time: 0, players: [ann, bob], runners: [FIRST_CELL, FIRST_CELL + 9] },
    { time: 50 },
    { time: 100, players: [bob, ann], runners: [FIRST_CELL + 9, FIRST_CELL + 1] },
    { time: 200, runners: [FIRST_CELL + 9, FIRST_CELL + 6] },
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
