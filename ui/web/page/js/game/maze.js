/** @import { PackedMap } from "../net/wire.js" */

// The directions, numbered as in Go's maps package.
export const NONE = 0;
export const UP = 1;
export const RIGHT = 2;
export const DOWN = 3;
export const LEFT = 4;

/** How far each direction leads across and down. */
export const DX = [0, 0, 1, 0, -1];
export const DY = [0, -1, 0, 1, 0];

/** A rectangle of wall and floor. A cell is the number y * width + x. */
export class Maze {
  /**
   * @param {number} width
   * @param {number} height
   * @param {Uint8Array} floor 1 for each cell that is floor
   */
  constructor(width, height, floor) {
    this.width = width;
    this.height = height;
    this.floor = floor;
  }

  /** @param {PackedMap} map */
  static unpack({ width, height, floor }) {
    const bytes = atob(floor);
    const cells = new Uint8Array(width * height).map((_, cell) => (bytes.charCodeAt(cell >> 3) >> (cell & 7)) & 1);
    return new Maze(width, height, cells);
  }

  /** The inverse of toString. @param {string} drawing */
  static parse(drawing) {
    const rows = drawing.trim().split("\n");
    const cells = Uint8Array.from(rows.join(""), (mark) => Number(mark === "."));
    return new Maze(rows[0].length, rows.length, cells);
  }

  /** Draws walls as # and floor as a dot, a line for each row. */
  toString() {
    const marks = Array.from(this.floor, (open, cell) => "#."[open] + (this.x(cell) === this.width - 1 ? "\n" : ""));
    return marks.join("");
  }

  /** @param {number} cell */
  x(cell) {
    return cell % this.width;
  }

  /** @param {number} cell */
  y(cell) {
    return Math.floor(cell / this.width);
  }

  /** @param {number} x @param {number} y */
  contains(x, y) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** Whether a runner can stand there. @param {number} x @param {number} y */
  isFloor(x, y) {
    return this.contains(x, y) && this.floor[y * this.width + x] === 1;
  }

  /** Whether a step that way leads to floor. @param {number} cell @param {number} direction */
  isOpen(cell, direction) {
    return direction !== NONE && this.isFloor(this.x(cell) + DX[direction], this.y(cell) + DY[direction]);
  }

  /** Where a step leads: nowhere, if a wall is in the way. @param {number} cell @param {number} direction */
  move(cell, direction) {
    return this.isOpen(cell, direction) ? cell + DX[direction] + DY[direction] * this.width : cell;
  }

  /**
   * The cells of a shortest way after from, or null if it takes over limit steps.
   * @param {number} from
   * @param {number} to
   * @param {number} limit
   * @returns {number[] | null}
   */
  route(from, to, limit) {
    const neighbours = Math.abs(this.x(to) - this.x(from)) + Math.abs(this.y(to) - this.y(from)) === 1;
    if (neighbours && limit > 0) return [to]; // as for nearly every step of every runner
    /** @type {Map<number, number[]>} */
    const ways = new Map([[from, []]]);
    for (const [cell, way] of ways) {
      if (cell === to) return way;
      for (let direction = UP; direction <= LEFT && way.length < limit; direction++) {
        const next = this.move(cell, direction);
        if (!ways.has(next)) ways.set(next, [...way, next]);
      }
    }
    return null;
  }
}
