import { Maze } from "../game/maze.js";

/** @import { Point } from "../draw/camera.js" */

const MOST_UNDOS = 100;

/** A maze that is being drawn, with the states that undo and redo lead to. */
export class Drawing {
  /** Whether each mark is repeated in the other three quarters. */
  mirrored = false;
  /** @type {Maze[]} */
  #earlier = [];
  /** The next is last. @type {Maze[]} */
  #later = [];
  /** How things stood before the stroke under way, once it has changed anything. @type {{maze: Maze, earlier: Maze[], later: Maze[]} | null} */
  #unmarked = null;

  /** @param {Maze} maze */
  constructor(maze) {
    /** A new object after every change. */
    this.maze = maze;
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  get canRedo() {
    return this.#later.length > 0;
  }

  undo() {
    this.#step(this.#earlier, this.#later);
  }

  redo() {
    this.#step(this.#later, this.#earlier);
  }

  /** @param {Maze[]} from @param {Maze[]} to */
  #step(from, to) {
    const maze = from.pop();
    if (!maze) return;
    to.push(this.maze);
    this.maze = maze;
    this.#unmarked = null;
  }

  /** Makes a change that undo takes back. @param {Maze} maze */
  replace(maze) {
    this.#earlier = [...this.#earlier.slice(1 - MOST_UNDOS), this.maze];
    this.#later = [];
    this.maze = maze;
  }

  /** Turns to another maze, with nothing to undo. @param {Maze} maze */
  restart(maze) {
    [this.maze, this.#earlier, this.#later, this.#unmarked] = [maze, [], [], null];
  }

  /** Begins the marks that one undo takes back. */
  beginStroke() {
    this.#unmarked = null;
  }

  /** Takes back the stroke under way, as if it had never begun. */
  cancelStroke() {
    if (this.#unmarked) ({ maze: this.maze, earlier: this.#earlier, later: this.#later } = this.#unmarked);
    this.#unmarked = null;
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
    if (this.#unmarked) {
      this.maze = changed;
      return;
    }
    this.#unmarked = { maze: this.maze, earlier: this.#earlier, later: this.#later };
    this.replace(changed);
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
