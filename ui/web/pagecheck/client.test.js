import assert from "node:assert/strict";
import { test } from "node:test";
import { Client } from "../page/js/game/client.js";
import { LEFT, NONE, RIGHT } from "../page/js/game/maze.js";
import { firstTouch } from "../page/js/game/timeline.js";
import { GameClock } from "../page/js/net/clock.js";
import { FIRST_CELL, firstFrame, frame, ROUND, YOU } from "./frames.js";

/** @import { Frame } from "../page/js/net/wire.js" */

/** @param {Partial<Frame>} [parts] */
function seated(parts) {
  const client = new Client();
  client.receive(firstFrame(parts), 0, true);
  return client;
}

/** Runs right from time zero, with a frame every 10 ms. @param {Client} client @param {number} until */
function runRight(client, until) {
  client.steer(RIGHT, 0);
  for (let now = 10; now <= until; now += 10) client.tick(now);
}

/** @param {Client} client @param {number} now */
const viewOf = (client, now) => client.view(now) ?? assert.fail("there is no view");
/** @param {number} cell */
const pigeonAt = (cell) => ({ flock: [7], plans: [{ pigeon: 7, at: 0, cell, legs: [] }] });
/** @param {Client} client */
const touches = (client) => client.outbox.kept.flatMap(({ touch }) => touch ?? []);

test("a key moves the runner in the very next view", () => {
  const client = seated();
  viewOf(client, 0);

  client.steer(RIGHT, 0);

  const { own } = viewOf(client, 16);
  assert.ok(own);
  assert.equal(own.cell, FIRST_CELL + 1);
  assert.ok(own.x > 1 && own.x < 2, `drawn at ${own.x}`);
});

test("steps that are not yet acknowledged are replayed over the host's cell", () => {
  const client = seated();
  runRight(client, 200);

  client.receive(frame({ now: 200, at: FIRST_CELL + 1, acked: 1 }), 200, false);

  assert.equal(viewOf(client, 200).own?.cell, FIRST_CELL + 3);
});

test("a step that the host refused is taken back", () => {
  const client = seated();
  runRight(client, 200);

  client.receive(frame({ now: 200, at: FIRST_CELL, acked: 1 }), 200, false);

  assert.equal(viewOf(client, 200).own?.cell, FIRST_CELL + 2);
});

test("a new gateway's old cell is no correction", () => {
  const client = seated();
  runRight(client, 200);
  client.receive(frame({ now: 200, at: FIRST_CELL + 3, acked: 3 }), 200, false);

  client.receive(firstFrame({ now: 200, at: FIRST_CELL, acked: 3 }), 200, true);

  assert.equal(viewOf(client, 200).own?.cell, FIRST_CELL + 3);
  assert.deepEqual(client.outbox.kept[0].step, { at: 200, stage: 1, from: FIRST_CELL + 3, direction: NONE, heading: RIGHT });
});

test("a new stage puts the runner where the host says, at rest", () => {
  const client = seated();
  runRight(client, 200);

  client.receive(frame({ now: 200, at: FIRST_CELL + 6, round: { ...ROUND, stage: 2 } }), 200, false);
  client.receive(frame({ now: 300, at: FIRST_CELL + 6 }), 300, false);
  client.tick(400);

  assert.equal(viewOf(client, 400).own?.cell, FIRST_CELL + 6);
});

test("a runner stops three seconds ahead of a silent host", () => {
  const client = seated();

  for (let now = 0; now < 10_000; now += 100) client.steer(now % 200 === 0 ? RIGHT : LEFT, now);

  assert.equal(client.outbox.kept.length, 30);
});

test("no step is taken in the countdown", () => {
  const client = seated({ round: { ...ROUND, start: 3000 } });

  runRight(client, 2990);

  assert.equal(viewOf(client, 2990).own?.cell, FIRST_CELL);
});

test("a touch shows at once, and is reported once while the host is silent", () => {
  const client = seated(pigeonAt(FIRST_CELL + 3));

  runRight(client, 900);

  assert.deepEqual(touches(client), [{ at: 200, stage: 1, pigeon: 7 }]);
  assert.deepEqual(viewOf(client, 900).pigeons, []);
  assert.equal(viewOf(client, 900).catches.length, 1);
});

test("a touch is not shown after a second of silence, when it would not count", () => {
  const client = seated(pigeonAt(FIRST_CELL + 1));
  client.tick(1400);

  client.steer(RIGHT, 1500);

  assert.deepEqual(touches(client), []);
});

test("a touched pigeon comes back if no point follows", () => {
  const client = seated(pigeonAt(FIRST_CELL + 3));
  runRight(client, 400);

  client.receive(frame({ now: 400, at: FIRST_CELL + 5, acked: client.outbox.last }), 400, false);
  client.tick(1000);

  assert.equal(viewOf(client, 1000).pigeons.length, 1);
});

test("a pigeon is drawn smoothly, and nearest to the cell where it can be caught", () => {
  const legs = [100, 240, 700].map((gap) => ({ gap, path: "22" }));
  const arrivals = [100, 200, 440, 680, 1380, 2080];
  const client = seated({ flock: [7], plans: [{ pigeon: 7, at: 0, cell: FIRST_CELL + 1, legs }] });

  for (let now = 0, last = 2; now < 2500; now++) {
    const [{ x }] = viewOf(client, now).pigeons;
    assert.equal(Math.round(x), 2 + arrivals.filter((at) => at <= now).length, `at ${now}`);
    assert.ok(Math.abs(x - last) < 0.011, `it jumps from ${last} to ${x} at ${now}`);
    last = x;
  }
});

test("a rival whose news was lost catches up along the floor", () => {
  const players = { seat: ["a", "b"], name: ["Ann", "Bob"] };
  const client = seated({ players, runners: [FIRST_CELL * 5, FIRST_CELL * 5] });
  viewOf(client, 0);

  client.receive(frame({ runners: [FIRST_CELL * 5, (FIRST_CELL + 5) * 5] }), 0, false);

  const path = Array.from({ length: 30 }, (_, i) => viewOf(client, 16 * (i + 1)).runners[1].x);
  assert.ok(path.every((x, i) => x - (path[i - 1] ?? 1) < 0.5));
  assert.equal(path[path.length - 1], 6);
});

test("a runner and a pigeon that swap cells have touched", () => {
  /** @param {number} from @param {number} to */
  const timeline = (from, to) => [
    { at: 0, cell: from },
    { at: 100, cell: to },
  ];

  assert.deepEqual(firstTouch(timeline(1, 2), timeline(2, 1), 0, 200), { at: 100, cell: 2 });
  assert.equal(firstTouch(timeline(1, 2), timeline(2, 3), 0, 200), null);
});

test("a carrier runs at its own pace", () => {
  const client = seated({ you: { ...YOU, pace: 150 } });

  runRight(client, 440);

  assert.equal(viewOf(client, 440).own?.cell, FIRST_CELL + 3);
});

test("a carrier passes a pigeon without a touch", () => {
  const client = seated({ ...pigeonAt(FIRST_CELL + 3), marks: { carrying: [0] } });

  runRight(client, 900);

  assert.deepEqual(touches(client), []);
});

test("a mark ends with the frame whose list leaves it out", () => {
  const client = seated({ marks: { fleeing: [0] } });
  assert.equal(viewOf(client, 0).own?.player.fleeing, true);

  client.receive(frame({ marks: { fleeing: [] } }), 0, false);

  assert.equal(viewOf(client, 0).own?.player.fleeing, false);
});

test("a catch changes the round's points and the total, each by its own list, and keeps the rest", () => {
  const players = { seat: ["a", "b"], name: ["Ann", "Bob"], score: [0, 0], rank: [1, 1], total: [7, 3] };
  const client = seated({ players, marks: { bot: [1] }, runners: [FIRST_CELL * 5, FIRST_CELL * 5] });

  client.receive(frame({ players: { score: [0, 1], rank: [2, 1], total: [7, 4] } }), 0, false);

  assert.deepEqual(
    viewOf(client, 0).standings.map(({ name, score, total, bot }) => [name, score, total, bot]),
    [
      ["Bob", 1, 4, true],
      ["Ann", 0, 7, false],
    ],
  );
});

test("the podium has one who scored and left", () => {
  const standings = [
    { seat: "b", name: "Bob", score: 2, rank: 1 },
    { seat: "a", name: "Ann", score: 1, rank: 2 },
  ];

  const client = seated({ round: { ...ROUND, status: "over" }, results: [{ round: 1, map: "", standings }] });

  assert.deepEqual(
    viewOf(client, 0).podium.map(({ name, own }) => [name, own]),
    [
      ["Bob", false],
      ["Ann", true],
    ],
  );
});

test("the clock trusts the shortest round trip", () => {
  const clock = new GameClock();

  clock.sample({ now: 5005, echo: 1, held: 0 }, 9);
  clock.sample({ now: 5105, echo: 101, held: 0 }, 700);

  assert.equal(clock.at(1000), 6000);
});

test("the clock follows a game time that has jumped", () => {
  const clock = new GameClock();
  clock.sample({ now: 5002, echo: 1, held: 0 }, 3);

  clock.sample({ now: 320, echo: 100, held: 0 }, 140);

  assert.equal(clock.at(1000), 1200);
});

test("a runner stops with its last energy, and is never pulled back", () => {
  const client = seated({ energy: 3 });
  runRight(client, 700);

  client.receive(frame({ now: 700, at: FIRST_CELL + 2, acked: 2, energy: 1 }), 700, false);
  client.tick(800);

  assert.equal(viewOf(client, 800).own?.cell, FIRST_CELL + 3);
  assert.equal(client.energy, 0);
  assert.deepEqual(
    client.outbox.kept.map(({ step }) => step?.direction),
    [RIGHT, NONE],
  );
});
