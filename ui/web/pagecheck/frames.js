// What the tests hear from a gateway.

/** @import { Frame, Game, Round, You } from "../page/js/net/wire.js" */

/** A corridor whose floor is cells 13 to 22. */
export const CORRIDOR = pack(`############
#..........#
############`);
export const FIRST_CELL = 13;

/** @param {string} drawing */
function pack(drawing) {
  const rows = drawing.split("\n");
  const bytes = Buffer.alloc(Math.ceil((rows.length * rows[0].length) / 8));
  for (const [cell, mark] of [...rows.join("")].entries()) bytes[cell >> 3] |= Number(mark === ".") << (cell & 7);
  return { width: rows[0].length, height: rows.length, floor: bytes.toString("base64") };
}

/** @type {Round} */
export const ROUND = { number: 1, stage: 1, mapName: "", mode: "classic", status: "running", pace: 100, length: 0, start: 0, stopped: 0 };

/** @type {You} */
export const YOU = {
  seat: "a",
  name: "Ann",
  refereeing: false,
  standingIn: false,
  deputy: false,
  unlisted: false,
  asking: false,
  nameChosen: false,
  offered: false,
  pace: 0,
  ticket: "",
  owner: false,
  passcode: "",
};

/** A frame in which nothing has changed, but for the given parts. @param {Partial<Frame>} [parts] @returns {Frame} */
export function frame(parts = {}) {
  return { n: 2, now: 0, echo: 0, held: 0, at: FIRST_CELL, acked: 0, ...parts };
}

/** The first frame of a round that began at time zero, with the page's runner at the left end. @param {Partial<Frame>} [parts] */
export function firstFrame(parts = {}) {
  return frame({
    n: 1,
    you: YOU,
    game: /** @type {Game} */ ({ id: "game", gateways: ["home", "other"] }),
    settings: { map: "", custom: false, playlist: 0, values: { rounds: "0" } },
    round: ROUND,
    map: CORRIDOR,
    players: { seat: ["a"], name: ["Ann"] },
    runners: [FIRST_CELL * 5],
    ...parts,
  });
}
