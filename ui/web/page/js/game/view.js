// What there is to show at one moment. The drawing code knows nothing else, so
// whatever can make a View can be watched.

/** @import { Maze } from "./maze.js" */
/** @import { Award, Goal, Player, TeamScore, Total } from "../net/wire.js" */

/** How long a catch stays in the view after the last news of it, in milliseconds. */
export const CATCH_TIME = 1100;

/**
 * @typedef {"waiting" | "countdown" | "play" | "paused" | "podium"} Phase
 *
 * @typedef {object} View
 * @property {Maze} maze the same object until the map changes
 * @property {number} round from 1
 * @property {number} rounds how many the lesson has, or 0 for no limit
 * @property {string} mode its word, such as "classic"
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
 * @property {Loft[]} lofts
 * @property {Goal | null} goal what the whole class must catch
 * @property {Lesson | null} lesson the same object until it changes
 * @property {Runner} [followed] in a replay, the program whose answers are shown
 * @property {number[]} [marks] the cells that it marked, in that order
 * @property {number[]} [markColours] of each, unless all have the first
 *
 * @typedef {object} Lesson
 * @property {number} played how many rounds
 * @property {Standing[]} totals best first, with the whole lesson's points as their scores
 * @property {TeamScore[]} teams best first
 * @property {boolean} final whether the podium is the lesson's
 * @property {Award[]} awards
 *
 * @typedef {{x: number, y: number, team: number, seat: string}} Loft A team's, or with team 0 a seat's.
 *
 * @typedef {Partial<Player & Total> & Pick<Player, "seat" | "name" | "team" | "score" | "rank" | "bot" | "away"> & {own: boolean}} Standing
 *   One of the players, or a line of a result or of the lesson's totals.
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
