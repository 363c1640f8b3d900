// What there is to show at one moment. The drawing code knows nothing else, so
// whatever can make a View can be watched.

/** @import { Maze } from "./maze.js" */
/** @import { TeamScore } from "../net/wire.js" */

/** How long a catch stays in the view after the last news of it, in milliseconds. */
export const CATCH_TIME = 1100;

/**
 * @typedef {"waiting" | "countdown" | "play" | "paused" | "podium"} Phase
 *
 * @typedef {object} View
 * @property {Maze} maze the same object until the map changes
 * @property {number} round from 1
 * @property {Phase} phase
 * @property {number} clock milliseconds left of the countdown or of play; if endless, those played
 * @property {boolean} endless
 * @property {Standing[]} standings best first; the same array until it changes
 * @property {Standing[]} podium likewise, of the finished round, with those who have since left
 * @property {TeamScore[]} teams best first
 * @property {Runner[]} runners
 * @property {Runner | null} own
 * @property {Pigeon[]} pigeons
 * @property {Catch[]} catches
 *
 * @typedef {object} Standing
 * @property {string} seat
 * @property {string} name
 * @property {number} team 0 for none
 * @property {number} score
 * @property {number} rank
 * @property {boolean} own
 * @property {boolean} bot
 * @property {boolean} away
 *
 * @typedef {object} Runner
 * @property {Standing} player
 * @property {number} cell where the rules have it
 * @property {number} x where it is drawn, in cells
 * @property {number} y
 * @property {number} facing a direction
 * @property {boolean} moving
 *
 * @typedef {object} Pigeon
 * @property {number} id
 * @property {number} x
 * @property {number} y
 * @property {number} facing 1 for right, -1 for left
 * @property {boolean} flying
 *
 * @typedef {object} Catch
 * @property {number} id the pigeon's
 * @property {number} x
 * @property {number} y
 * @property {number} age milliseconds since the touch
 * @property {string} by the scorer's seat, or "" until the host has awarded the point
 * @property {number} awardAge milliseconds since that
 */
