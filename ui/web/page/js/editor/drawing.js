import { Maze } from "../game/maze.js";

/** @import { Point } from "../draw/camera.js" */

const MOST_UNDOS = 100;

/** A maze that is being drawn, with its earlier states. */
export class Drawing {
  /** Whether each mark is repeated in the other three quarters. */
  mirrored = false;
  /** @type {Maze[]} */
  #earlier = [];
  /** Whether the stroke under way has changed anything yet. */
  #marked = false;

  /** @param {Maze} maze */
  constructor(maze) {
    /** A new object after every change. */
    this.maze = maze;
  }

  /** Floor within an outer wall. @param {number} width @param {number} height */
  static blank(width, height) {
    const inside = (/** @type {number} */ at, /** @type {number} */ size) => at > 0 && at < size - 1;
    const floor = new Uint8Array(width * height).map((_, cell) =>
      Number(inside(cell % width, width) && inside(Math.floor(cell / width), height)),
    );
    return new Maze(width, height, floor);
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  undo() {
    this.maze = this.#earlier.pop() ?? this.maze;
  }

  /** @param {Maze} maze */
  replace(maze) {
    this.#earlier = [...this.#earlier.slice(1 - MOST_UNDOS), this.maze];
    this.maze = maze;
  }

  /** Begins the marks that one undo takes back. */
  beginStroke() {
    this.#marked = false;
  }

  /** Marks a line of cells with no diagonal gaps, since runners take none. @param {Point} from @param {Point} to @param {boolean} floor */
  line(from, to, floor) {
    const { width, height } = this.maze;
    const cells = this.maze.floor.slice();
    for (const { x, y } of cellsAlong(from, to)) {
      if (!this.maze.contains(x, y)) continue;
      for (const column of this.mirrored ? [x, width - 1 - x] : [x]) {
        for (const row of this.mirrored ? [y, height - 1 - y] : [y]) cells[row * width + column] = Number(floor);
      }
    }
    if (cells.every((open, cell) => open === this.maze.floor[cell])) return;
    const changed = new Maze(width, height, cells);
    if (this.#marked) this.maze = changed;
    else this.replace(changed);
    this.#marked = true;
  }
}

/** @param {Point} from @param {Point} to */
function* cellsAlong(from, to) {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  let { x, y } = from;
  yield { x, y };
  for (let i = 0, j = 0; i < across || j < down; ) {
    if ((2 * i + 1) * down < (2 * j + 1) * across) {
      x += Math.sign(to.x - from.x);
      i++;
    } else {
      y += Math.sign(to.y - from.y);
      j++;
    }
    yield { x, y };
  }
}
