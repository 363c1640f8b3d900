/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number}} Size */

/** The range of a cell's size, in CSS pixels, on a screen that follows its runner. */
const SMALLEST = 21;
const LARGEST = 32;
/** How many cells such a screen aims to show on its shorter side. */
const CELLS_IN_SIGHT = 20;
/** A maze is shown whole if that shrinks its cells to no less than this share. */
const WORTH_SHRINKING = 0.75;
/** The limits on a cell's size when a maze is shown whole. */
const TINY = 5;
const HUGE = 72;
/** How long the camera takes to close most of the gap to its target, in milliseconds. */
const EASE = 140;
/** With reduced motion, the share of the screen that a runner may stray from its middle before a cut. */
const STRAY = 0.3;

/** The size of a cell, in CSS pixels. @param {Size} screen @param {Size} maze @param {boolean} whole whether to show it all if possible */
export function cellSize(screen, maze, whole) {
  const fit = Math.min(screen.width / maze.width, screen.height / maze.height, HUGE);
  const close = clamp(Math.min(screen.width, screen.height) / CELLS_IN_SIGHT, SMALLEST, LARGEST);
  if (whole) return Math.max(fit, TINY);
  return fit >= close * WORTH_SHRINKING ? fit : close;
}

/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.min(Math.max(value, low), high);
}

/** Decides which part of a maze is in sight. It works in cells. */
export class Camera {
  /** @type {Point | null} */
  #middle = null;

  /**
   * @param {Point} target
   * @param {Size} sight
   * @param {Size} maze
   * @param {number} elapsed milliseconds since the last call
   * @param {boolean} calm cut now and then, instead of scrolling
   * @returns {Point} what is in the middle of the screen
   */
  follow(target, sight, maze, elapsed, calm) {
    /** @param {number} at @param {number} wanted @param {number} seen @param {number} all */
    const along = (at, wanted, seen, all) => {
      if (seen >= all) return all / 2;
      const gap = Math.abs(wanted - at);
      const share = calm || gap > seen ? Number(gap > seen * STRAY) : 1 - Math.exp(-elapsed / EASE);
      return clamp(at + (wanted - at) * share, seen / 2, all - seen / 2);
    };
    const { x, y } = this.#middle ?? target;
    this.#middle = { x: along(x, target.x, sight.width, maze.width), y: along(y, target.y, sight.height, maze.height) };
    return this.#middle;
  }
}
