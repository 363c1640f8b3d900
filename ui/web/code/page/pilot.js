// Lets a program steer the page's own runner in the live game, as its keys would.

import { DOWN, LEFT, NONE, RIGHT, UP } from "../../page/js/game/maze.js";
import { teamName } from "../../page/js/messages.js";
import { packMarks } from "./board.js";

/** @import { Maze } from "../../page/js/game/maze.js" */
/** @import { View } from "../../page/js/game/view.js" */
/** @import { Link } from "../../page/js/net/link.js" */
/** @import { Playback } from "./playback.js" */
/** @import { Failure, Sandbox } from "./sandbox.js" */

const KEYS = new Map(Object.entries({ up: UP, right: RIGHT, down: DOWN, left: LEFT, stop: NONE }));

/** A view as a line of the feed. The runner is where this page has predicted it. @param {View} view @param {number} now */
function lineOf({ maze, round, phase, mode, own, runners, pigeons, lofts, goal, clock, endless }, now) {
  /** @param {string} seat */
  const nameOf = (seat) => runners.find(({ player }) => player.seat === seat)?.player.name ?? "";
  return {
    time_ms: Math.round(now),
    round,
    phase,
    mode,
    you: own?.player.name ?? "",
    players: runners.map(({ player: { name, score, team, carrying, fleeing, safe }, cell }) => {
      return { name, score, team: teamName(team), carrying, fleeing, safe, x: maze.x(cell), y: maze.y(cell) };
    }),
    pigeons: pigeons.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) })),
    lofts: lofts.map(({ x, y, team, seat }) => ({ x, y, owner: team ? teamName(team) : nameOf(seat) })),
    goal: goal ?? undefined,
    left_ms: endless ? undefined : clock,
  };
}

/**
 * Steers until the signal, or an error.
 * @param {Link} link @param {Sandbox} sandbox @param {Playback} playback @param {AbortSignal} signal
 * @returns {Promise<Failure | undefined>}
 */
export async function pilot(link, sandbox, playback, signal) {
  /** @param {number} key */
  const press = (key) => {
    link.client.steer(key, performance.now());
    link.flush();
  };
  /** @type {Maze | undefined} */
  let maze;
  /** @type {string[]} */
  let rows = [];
  let [round, marks] = [0, packMarks()];
  try {
    while (!signal.aborted) {
      await new Promise(requestAnimationFrame);
      const view = link.client.view(performance.now());
      if (!view?.own || signal.aborted) continue;
      const fresh = view.maze !== maze || view.round !== round;
      ({ maze, round } = view);
      if (fresh) rows = maze.toString().trim().replaceAll(".", " ").split("\n");
      const line = { ...lineOf(view, performance.now()), map: fresh ? rows : undefined };
      const reply = await sandbox.answer(line);
      if (signal.aborted) break;
      if (reply.marks?.length) marks = packMarks(reply.marks);
      playback.showLive(rows, line, marks, reply.printed);
      if (reply.error) return reply.error;
      const key = KEYS.get(reply.move);
      if (key !== undefined) press(key);
    }
    return undefined;
  } finally {
    press(NONE);
  }
}
