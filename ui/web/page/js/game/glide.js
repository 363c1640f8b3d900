import { DOWN, LEFT, NONE, RIGHT, UP } from "./maze.js";

/** @import { Maze } from "./maze.js" */

/** The most steps that are made up along the floor. From farther behind, a runner jumps. */
const FAR_BEHIND = 8;

/** A runner as it is drawn: between cells, on its way along the floor to its newest one. */
export class Glide {
  facing = NONE;
  /** The cells still to reach. @type {number[]} */
  #route = [];

  /** @param {Maze} maze @param {number} cell */
  constructor(maze, cell) {
    this.maze = maze;
    this.cell = cell;
    this.x = maze.x(cell);
    this.y = maze.y(cell);
  }

  /** How many cells it has yet to go. */
  get behind() {
    return this.#route.length === 0 ? 0 : this.#distanceTo(this.#route[0]) + this.#route.length - 1;
  }

  /** @param {number} cell */
  aim(cell) {
    if (cell === this.cell) return;
    const more = this.maze.route(this.cell, cell, FAR_BEHIND - this.#route.length);
    this.cell = cell;
    if (more) {
      this.#route.push(...more);
    } else {
      this.#route = [];
      this.#arrive(cell);
    }
  }

  /** @param {number} cells how far to go */
  advance(cells) {
    let left = cells;
    while (left > 0 && this.#route.length > 0) {
      const next = this.#route[0];
      const dx = this.maze.x(next) - this.x;
      const dy = this.maze.y(next) - this.y;
      const distance = this.#distanceTo(next);
      if (dx !== 0) this.facing = dx > 0 ? RIGHT : LEFT;
      if (dy !== 0) this.facing = dy > 0 ? DOWN : UP;
      if (distance <= left) {
        this.#arrive(next);
        this.#route.shift();
      } else {
        this.x += Math.sign(dx) * left;
        this.y += Math.sign(dy) * left;
      }
      left -= distance;
    }
  }

  /** @param {number} cell */
  #arrive(cell) {
    this.x = this.maze.x(cell);
    this.y = this.maze.y(cell);
  }

  /** @param {number} cell */
  #distanceTo(cell) {
    return Math.abs(this.maze.x(cell) - this.x) + Math.abs(this.maze.y(cell) - this.y);
  }
}
