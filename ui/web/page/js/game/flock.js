import { firstTouch, indexAt, unpackPlan } from "./timeline.js";
import { CATCH_TIME } from "./view.js";

/** @import { Flash, Plan } from "../net/wire.js" */
/** @import { Maze } from "./maze.js" */
/** @import { Timeline } from "./timeline.js" */
/** @import { Catch, Pigeon } from "./view.js" */

/** How long a touched pigeon stays hidden, once the host knows, if no point follows. */
const HIDE_TOUCHED = 500;
/** The longest that a pigeon is drawn crossing from one cell to the next. */
const LONGEST_HOP = 400;

/** @typedef {{moves: Timeline, hiddenUntil: number, report: number, facing: number}} Bird */

/** The pigeons, flown along the host's plans, and their catches. */
export class Flock {
  /** @type {Map<number, Bird>} */
  #birds = new Map();
  /** @type {Map<number, {cell: number, began: number, by: string, awarded: number}>} */
  #catches = new Map();

  /** @param {number[]} living @param {Plan[]} plans those that have changed @param {Maze} maze */
  update(living, plans, maze) {
    for (const plan of plans) {
      const bird = this.#birds.get(plan.pigeon) ?? { hiddenUntil: 0, report: 0, facing: 1 };
      this.#birds.set(plan.pigeon, { ...bird, moves: unpackPlan(plan, maze) });
    }
    for (const id of this.#birds.keys()) {
      if (!living.includes(id)) this.#birds.delete(id);
    }
  }

  /** Names the scorer of a catch, which may already show as a touch. @param {Flash} flash @param {number} now */
  award({ pigeon, cell, by = "" }, now) {
    const touch = this.#catches.get(pigeon) ?? { cell, began: now };
    this.#catches.set(pigeon, { ...touch, by, awarded: now });
  }

  /**
   * Shows a runner's touches in (from, to] of play time at once, without waiting for the host.
   * @param {Timeline} trail
   * @param {number} from
   * @param {number} to
   * @param {number} now
   * @param {(pigeon: number, at: number) => number} report tells the host, and returns the command's number
   */
  showTouches(trail, from, to, now, report) {
    for (const [id, bird] of this.#birds) {
      const touch = now >= bird.hiddenUntil && firstTouch(trail, bird.moves, from, to);
      if (!touch) continue;
      bird.hiddenUntil = now + HIDE_TOUCHED;
      bird.report = report(id, touch.at);
      this.#catches.set(id, { cell: touch.cell, began: now, by: "", awarded: now });
    }
  }

  /** Keeps a pigeon hidden while the report of its touch is on the way. @param {number} acked @param {number} now */
  awaitVerdicts(acked, now) {
    for (const bird of this.#birds.values()) {
      if (bird.report > acked) bird.hiddenUntil = now + HIDE_TOUCHED;
    }
  }

  /** @param {Maze} maze @param {number} time play time @param {number} now @returns {Pigeon[]} */
  pigeons(maze, time, now) {
    return [...this.#birds]
      .filter(([, bird]) => now >= bird.hiddenUntil)
      .map(([id, bird]) => {
        const { from, to, part } = hopAt(bird.moves, time);
        const dx = maze.x(to) - maze.x(from);
        bird.facing = Math.sign(dx) || bird.facing;
        const y = maze.y(from) + (maze.y(to) - maze.y(from)) * part;
        return { id, x: maze.x(from) + dx * part, y, facing: bird.facing, flying: from !== to && part > 0 && part < 1 };
      });
  }

  /** @param {Maze} maze @param {number} now @returns {Catch[]} */
  catches(maze, now) {
    for (const [id, { awarded }] of this.#catches) {
      if (now - awarded > CATCH_TIME) this.#catches.delete(id);
    }
    return [...this.#catches].map(([id, { cell, began, by, awarded }]) => ({
      id,
      x: maze.x(cell),
      y: maze.y(cell),
      age: now - began,
      by,
      awardAge: now - awarded,
    }));
  }
}

/**
 * The move that is being drawn. A pigeon crosses a cell's edge at the very time
 * of its move, so it is always drawn nearest to the cell in which it can be caught.
 * @param {Timeline} moves
 * @param {number} time
 */
function hopAt(moves, time) {
  /** @param {number} i @param {number} j */
  const halfGap = (i, j) => Math.min(moves[i] && moves[j] ? moves[j].at - moves[i].at : LONGEST_HOP, LONGEST_HOP) / 2;
  const last = indexAt(moves, time);
  const i = moves[last + 1] && moves[last + 1].at - time <= halfGap(last, last + 1) ? last + 1 : last;
  const since = time - moves[i].at;
  const half = since < 0 ? halfGap(i - 1, i) : halfGap(i, i + 1);
  const part = Math.min(Math.max(0.5 + since / (2 * half || 1), 0), 1);
  return { from: moves[Math.max(i - 1, 0)].cell, to: moves[i].cell, part };
}
