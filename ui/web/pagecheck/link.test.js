import assert from "node:assert/strict";
import { test } from "node:test";
import { RIGHT } from "../page/js/game/maze.js";
import { Link, LOST } from "../page/js/net/link.js";
import { firstFrame, frame } from "./frames.js";

/** @import { Frame, Greeting, Input } from "../page/js/net/wire.js" */

/** A WebSocket whose other end is the test. */
class Socket {
  static OPEN = 1;
  /** @type {Socket[]} */
  static all = [];
  readyState = 1;
  /** @type {Partial<Input>[]} */
  sent = [];
  /** @type {((event: {data: string}) => void) | null} */
  onmessage = null;

  /** @param {string} url */
  constructor(url) {
    this.address = new URL(url).host;
    Socket.all.push(this);
  }

  /** @param {string} message */
  send(message) {
    this.sent.push(JSON.parse(message));
  }

  close() {
    this.readyState = 3;
  }

  /** @param {Partial<Frame> | Partial<Greeting>} message */
  says(message) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
}

/** @param {string} address */
const openTo = (address) => Socket.all.filter((socket) => socket.address === address && socket.readyState === 1);
/** @param {string} address */
const dialled = (address) => openTo(address).pop() ?? assert.fail(`${address} is not dialled`);

/** A link that is seated at "home", on a clock that the test works by hand. @param {import("node:test").TestContext} t */
function seatedLink(t) {
  /** @type {string[]} */
  const refusals = [];
  Socket.all = [];
  Object.assign(globalThis, { WebSocket: Socket });
  let now = 0;
  t.mock.timers.enable({ apis: ["setInterval", "setTimeout"] });
  t.mock.method(performance, "now", () => now);
  const wait = (/** @type {number} */ time) => {
    for (const until = now + time; now < until; ) {
      now += 10;
      t.mock.timers.tick(10);
    }
  };

  const link = new Link("home", {
    introduce: () => ({ role: "play", secret: "", name: "", passcode: "" }),
    heard: () => {},
    refused: ({ code }) => refusals.push(code),
  });
  link.connect();
  const first = dialled("home");
  first.says({ game: "game" });
  first.says(firstFrame());
  return { link, first, wait, refusals };
}

test("after a second of silence, another gateway gets the steps that were not acknowledged", (t) => {
  const { link, wait } = seatedLink(t);
  link.client.steer(RIGHT, 0);
  link.flush();

  wait(1100);
  const other = dialled("other");
  other.says({ game: "game" });
  wait(200);
  other.says(firstFrame({ now: 1300 }));

  assert.equal(link.address, "other");
  assert.equal(other.sent[1].commands?.[0].step?.direction, RIGHT);
});

test("a frame on the old socket ends the search", (t) => {
  const { link, first, wait } = seatedLink(t);
  wait(1100);
  const other = dialled("other");

  first.says(frame());

  assert.equal(other.readyState, 3);
  assert.ok(link.live);
});

test("the page's own gateway is preferred to one that greets a moment sooner", (t) => {
  const { link, wait } = seatedLink(t);
  wait(1100);

  dialled("other").says({ game: "game" });
  wait(50);
  dialled("home").says({ game: "game" });
  wait(200);

  assert.equal(link.address, "home");
});

test("the secret is not told to another game at a known address", (t) => {
  const { wait } = seatedLink(t);
  wait(1100);
  const other = dialled("other");

  other.says({ game: "another" });
  wait(200);

  assert.deepEqual(other.sent, []);
});

test("a new game at the page's own address gets none of the old one's commands", (t) => {
  const { link, wait } = seatedLink(t);
  link.order({ verb: "end" });
  wait(1100);
  const home = dialled("home");

  home.says({ game: "another" });
  home.says(firstFrame());

  assert.equal(home.sent[1].commands, undefined);
});

test("a page that another tab replaced does not take the seat back", (t) => {
  const { first, wait, refusals } = seatedLink(t);

  first.says({ refusal: { code: "replaced" } });
  wait(10_000);

  assert.deepEqual(refusals, ["replaced"]);
  assert.deepEqual(openTo("home"), []);
});

test("a gateway that is leaving is no refusal", (t) => {
  const { first, refusals } = seatedLink(t);

  first.says({ refusal: { code: "closing" } });

  assert.deepEqual(refusals, []);
  assert.equal(openTo("other").length, 1);
});

test("an order that is given during a failover reaches the next gateway", (t) => {
  const { link, wait } = seatedLink(t);
  wait(1100);

  link.order({ verb: "pause" });
  const other = dialled("other");
  other.says({ game: "game" });
  wait(200);
  other.says(firstFrame({ now: 1300 }));

  assert.deepEqual(other.sent[1].commands?.[0].order, { verb: "pause" });
});

test("an order is not kept for later while the link is lost", (t) => {
  const { link, wait } = seatedLink(t);
  wait(LOST + 100);

  assert.equal(link.order({ verb: "end" }), 0);
  assert.deepEqual(link.client.outbox.kept, []);
});

test("a homing link leaves a game that goes on elsewhere for the new one at home", (t) => {
  const { link, wait } = seatedLink(t);
  link.homing = true;
  wait(1100);
  const other = dialled("other");
  other.says({ game: "game" });
  wait(200);
  other.says(firstFrame());
  assert.equal(link.address, "other");

  dialled("home").says({ game: "next" });

  assert.deepEqual([link.address, link.game, openTo("other")], ["home", "next", []]);
});
