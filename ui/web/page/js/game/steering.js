// The steering of the Go engine, which explains each rule. One file of test
// vectors holds the two to the same steps.

import { NONE } from "./maze.js";

/** @import { Maze } from "./maze.js" */

/** How long a turn waits for its opening once a later key has been pressed. */
const PATIENCE = 250;
/** How late a step may be and still keep its place in the cadence. */
const STALL_LIMIT = 200;
/** How far time must run backwards to count as a different clock. */
const CLOCK_JUMP = 1000;

/** Turns key presses into evenly spaced steps. */
export class Steering {
  /** The way that the runner is going: NONE at rest or against a wall. */
  heading = NONE;
  /** The last two keys not yet acted on, older first. @type {{way: number, pressed: number}[]} */
  #turns = [];
  #due = 0;
  /** The stamp of the latest step. @type {number | null} */
  #last = null;

  /** Asks to run that way from the next opening on, or with NONE to stand. @param {number} now @param {number} way */
  press(now, way) {
    if (way === NONE) {
      this.halt();
      return;
    }
    this.#followClock(now);
    if (this.intent === NONE && (this.#last === null || this.#due < now)) this.#due = now;
    if (way === this.intent) return;
    const turns = this.#turns;
    if (turns.length === 2) turns.shift();
    if (turns.length === 1 && now - turns[0].pressed > PATIENCE) turns.shift();
    if (turns.length === 1 || way !== this.heading) turns.push({ way, pressed: now });
  }

  /**
   * The step that is due by now, if any. Call it in a loop, moving the runner each time.
   * @param {number} now
   * @param {Maze} maze
   * @param {number} cell where the runner stands
   * @param {number} pace the time that one step takes
   * @returns {{direction: number, stamp: number} | null}
   */
  step(now, maze, cell, pace) {
    if (this.intent === NONE) return null;
    this.#followClock(now);
    if (this.#last !== null) this.#due = Math.max(this.#due, this.#last + pace);
    if (now < this.#due) return null;
    if (now - this.#due > STALL_LIMIT) this.#due = now;
    const direction = this.#choose(maze, cell);
    if (direction === NONE) {
      this.halt();
      return null;
    }
    this.heading = maze.isOpen(maze.move(cell, direction), direction) ? direction : NONE;
    this.#last = this.#due;
    this.#due += pace;
    return { direction, stamp: this.#last };
  }

  /** Stops the runner. The cadence is remembered, so stopping and starting gains nothing. */
  halt() {
    this.heading = NONE;
    this.#turns = [];
  }

  /** The direction that the player last asked for. */
  get intent() {
    return this.#turns[this.#turns.length - 1]?.way ?? this.heading;
  }

  /** @param {Maze} maze @param {number} cell */
  #choose(maze, cell) {
    const ahead = maze.isOpen(cell, this.heading);
    const turns = this.#turns;
    while (turns.length > 0) {
      const { way, pressed } = turns[0];
      const open = maze.isOpen(cell, way);
      const overruled = turns.length === 2 && this.#due - pressed > PATIENCE;
      if (!open && ahead && !overruled) break;
      turns.shift();
      if (open) return way;
    }
    return ahead ? this.heading : NONE;
  }

  /** @param {number} now */
  #followClock(now) {
    if (this.#due - now > CLOCK_JUMP) {
      this.#due = now;
      this.#last = null;
    }
  }
}
