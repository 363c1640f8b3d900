// Whole mazes, as the editor starts, resizes and reads them. Unlike a map, they may be unplayable.

import { Maze } from "../game/maze.js";

/** @import { Size } from "../draw/camera.js" */

/** The range of a side, in cells. Beyond it, a cell's share of the screen is too small to see. */
export const SHORTEST = 3;
export const LONGEST = 128;

/** Floor within an outer hedge. @param {Size} size */
export function blank({ width, height }) {
  const inside = (/** @type {number} */ at, /** @type {number} */ side) => at > 0 && at < side - 1;
  const floor = new Uint8Array(width * height).map((_, cell) =>
    Number(inside(cell % width, width) && inside(Math.floor(cell / width), height)),
  );
  return new Maze(width, height, floor);
}

/** The same drawing, from its top left corner. A solid hedge at the right or the bottom moves with that edge. @param {Maze} maze @param {Size} size */
export function resized(maze, size) {
  const hedgeRight = maze.floor.every((open, cell) => !open || maze.x(cell) < maze.width - 1);
  const hedgeBelow = maze.floor.every((open, cell) => !open || maze.y(cell) < maze.height - 1);
  const columns = Math.min(maze.width, size.width) - Number(hedgeRight);
  const rows = Math.min(maze.height, size.height) - Number(hedgeBelow);
  const sheet = blank(size);
  for (let y = 0; y < rows; y++) sheet.floor.set(maze.floor.subarray(y * maze.width, y * maze.width + columns), y * size.width);
  return sheet;
}

/** Whether some of the drawing has no room at a size. @param {Maze} maze @param {Size} size */
export function isCutAt(maze, size) {
  const smaller = { width: Math.min(maze.width, size.width), height: Math.min(maze.height, size.height) };
  return resized(resized(maze, smaller), maze).toString() !== maze.toString();
}

/** Reads what the editor saves, whatever its line ends, or returns null for any other text. @param {string} text */
export function parseSaved(text) {
  const rows = text.trim().split(/\r\n?|\n/);
  return rows.every((row) => row.length === rows[0].length && /^[#.]+$/.test(row)) ? Maze.parse(rows.join("\n")) : null;
}
