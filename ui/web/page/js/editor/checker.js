import { checkMap } from "../net/maps.js";

/** @import { Maze } from "../game/maze.js" */
/** @import { Check } from "../net/wire.js" */

/** The least time between two questions to the gateway, and that after one that it did not answer. */
const SPACING = 200;
const RETRY = 2000;

/**
 * Has the gateway read each state of a drawing, one at a time and the newest only.
 * @param {(maze: Maze, check: Check | null) => void} answered is called only about the newest state
 * @returns {(maze: Maze) => void} to call with each new state
 */
export function checker(answered) {
  /** @type {Maze} */
  let newest;
  let busy = false;

  async function work() {
    busy = true;
    /** @type {Maze | null} */
    let checked = null;
    while (checked !== newest) {
      /** @type {Maze} */
      const maze = newest;
      const check = await checkMap(maze.toString());
      if (maze === newest) answered(maze, check);
      if (check) checked = maze;
      await new Promise((resume) => setTimeout(resume, check ? SPACING : RETRY));
    }
    busy = false;
  }

  return (maze) => {
    newest = maze;
    if (!busy) void work();
  };
}
