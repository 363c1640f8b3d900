// Where a pigeon or a runner is at each moment of play, and when the two touch.

/** @import { Plan } from "../net/wire.js" */
/** @import { Maze } from "./maze.js" */

/** @typedef {{at: number, cell: number}[]} Timeline Arrivals in cells, in order of time. Never empty. */

/** @param {Plan} plan @param {Maze} maze @returns {Timeline} */
export function unpackPlan({ at, cell, legs }, maze) {
  const moves = [{ at, cell }];
  for (const { gap, path } of legs) {
    for (const direction of path) {
      const last = moves[moves.length - 1];
      moves.push({ at: last.at + gap, cell: maze.move(last.cell, Number(direction)) });
    }
  }
  return moves;
}

/** The last arrival by that time, or the first if there is none. @param {Timeline} timeline @param {number} time */
export function indexAt(timeline, time) {
  let i = 0;
  while (i + 1 < timeline.length && timeline[i + 1].at <= time) i++;
  return i;
}

/** @param {Timeline} timeline @param {number} time */
function cellAt(timeline, time) {
  return timeline[indexAt(timeline, time)].cell;
}

/** @param {Timeline} timeline @param {number} time no earlier than its first arrival */
function nextMove(timeline, time) {
  return timeline[indexAt(timeline, time) + 1]?.at ?? Number.POSITIVE_INFINITY;
}

/**
 * The first moment in (from, to] at which the two share a cell or swap cells, as the host judges it.
 * @param {Timeline} runner
 * @param {Timeline} pigeon
 * @param {number} from
 * @param {number} to
 * @returns {{at: number, cell: number} | null}
 */
export function firstTouch(runner, pigeon, from, to) {
  for (let at = Math.max(from + 1, runner[0].at, pigeon[0].at); at <= to; at = Math.min(nextMove(runner, at), nextMove(pigeon, at))) {
    const cell = cellAt(runner, at);
    const swapped = cell === cellAt(pigeon, at - 1) && cellAt(pigeon, at) === cellAt(runner, at - 1);
    if (swapped || cell === cellAt(pigeon, at)) return { at, cell };
  }
  return null;
}
