import { Maze } from "../game/maze.js";
import { noise, PictureCache, picture } from "./pen.js";

/** @import { Pen } from "./pen.js" */
/** @import { Theme } from "./theme.js" */

/** About how wide a cached piece of the maze is, in pixels. */
const TILE = 384;
/** How thick a hedge is, in cells. Under one, so that a runner has room for its ears. */
const THICKNESS = 0.7;
/** Below this many pixels a cell, leaves would only be noise. */
const DETAILED = 12;

/** A maze at one size, painted in tiles as they come into sight, so that any size of map costs the same. */
export class Hedges {
  #tiles = new PictureCache();

  /** @param {Maze} maze @param {number} cell its size in whole pixels @param {Theme} theme */
  constructor(maze, cell, theme) {
    this.maze = maze;
    this.cell = cell;
    this.theme = theme;
  }

  /** Fills the pen's canvas. @param {Pen} pen @param {number} left where the maze's corner is @param {number} top */
  draw(pen, left, top) {
    const { maze, cell, theme } = this;
    const { width, height } = pen.canvas;
    const [right, bottom] = [left + maze.width * cell, top + maze.height * cell];
    pen.fillStyle = theme.lawn;
    pen.fillRect(0, 0, width, Math.max(top, 0));
    pen.fillRect(0, bottom, width, Math.max(height - bottom, 0));
    pen.fillRect(0, 0, Math.max(left, 0), height);
    pen.fillRect(right, 0, Math.max(width - right, 0), height);

    const cells = Math.ceil(TILE / cell);
    const first = (/** @type {number} */ edge) => Math.max(0, Math.floor(-edge / cell / cells)) * cells;
    for (let y = first(top); y < maze.height && top + y * cell < height; y += cells) {
      for (let x = first(left); x < maze.width && left + x * cell < width; x += cells) {
        const area = { x, y, width: Math.min(cells, maze.width - x), height: Math.min(cells, maze.height - y) };
        const tile = this.#tiles.get(y * maze.width + x, () => paintArea(maze, area, cell, theme));
        pen.drawImage(tile, left + x * cell, top + y * cell);
      }
    }
  }

  release() {
    this.#tiles.clear();
  }
}

/** @typedef {{x: number, y: number, width: number, height: number}} Area In cells. */

/** A picture of a part of a maze. @param {Maze} maze @param {Area} area @param {number} cell @param {Theme} theme */
export function paintArea(maze, area, cell, theme) {
  /** @param {Pen} pen */
  const paint = (pen) => {
    pen.scale(cell, cell);
    pen.translate(-area.x, -area.y);
    const walls = paintGround(pen, maze, area, theme);
    const shape = hedgeShape(maze, walls);
    /** @type {[string, number][]} */
    const layers = [
      [theme.shadow, 0.15],
      [theme.hedgeSide, 0.07],
      [theme.hedge, -0.1],
    ];
    for (const [colour, drop] of layers) {
      pen.save();
      pen.translate(0.5, 0.5 + drop);
      pen.fillStyle = colour;
      pen.fill(shape);
      pen.restore();
    }
    if (cell >= DETAILED) paintLeaves(pen, walls, theme);
  };
  return picture(area.width * cell, area.height * cell, paint, { alpha: false });
}

/** @param {Maze} maze @param {number} x @param {number} y */
function isWall(maze, x, y) {
  return maze.contains(x, y) && !maze.isFloor(x, y);
}

/** Paints the floor, and returns the walls that reach into the area. @param {Pen} pen @param {Maze} maze @param {Area} area @param {Theme} theme */
function paintGround(pen, maze, area, theme) {
  /** @type {[number, number][]} */
  const walls = [];
  pen.fillStyle = theme.floor;
  pen.fillRect(area.x, area.y, area.width, area.height);
  for (let y = area.y - 1; y <= area.y + area.height; y++) {
    for (let x = area.x - 1; x <= area.x + area.width; x++) {
      if (isWall(maze, x, y)) walls.push([x, y]);
      pen.fillStyle = theme.tile;
      if ((x + y) % 2 === 0) pen.fillRect(x, y, 1, 1);
    }
  }
  // The lawn comes up to the middle of the outer hedge.
  pen.fillStyle = theme.lawn;
  for (const [x, y] of walls) {
    if (x === 0) pen.fillRect(x, y, 0.5, 1);
    if (y === 0) pen.fillRect(x, y, 1, 0.5);
    if (x === maze.width - 1) pen.fillRect(x + 0.5, y, 0.5, 1);
    if (y === maze.height - 1) pen.fillRect(x, y + 0.5, 1, 0.5);
  }
  return walls;
}

/** A disc for each wall, joined to its neighbours. @param {Maze} maze @param {[number, number][]} walls */
function hedgeShape(maze, walls) {
  const r = THICKNESS / 2;
  const shape = new Path2D();
  for (const [x, y] of walls) {
    const [right, below] = [isWall(maze, x + 1, y), isWall(maze, x, y + 1)];
    if (!(right && isWall(maze, x - 1, y)) && !(below && isWall(maze, x, y - 1))) {
      shape.moveTo(x + r, y);
      shape.arc(x, y, r, 0, 2 * Math.PI);
    }
    if (right) shape.rect(x, y - r, 1, THICKNESS);
    if (below) shape.rect(x - r, y, THICKNESS, 1);
    if (right && below && isWall(maze, x + 1, y + 1)) shape.rect(x, y, 1, 1);
  }
  return shape;
}

/** @param {Pen} pen @param {[number, number][]} walls @param {Theme} theme */
function paintLeaves(pen, walls, theme) {
  for (const [x, y] of walls) {
    const chance = (/** @type {number} */ i) => noise(x * 2048 + y, i);
    const colours = chance(0) < 0.12 ? [...theme.leaves, theme.flower] : theme.leaves;
    colours.forEach((colour, i) => {
      const size = colour === theme.flower ? 0.055 : 0.12;
      pen.fillStyle = colour;
      pen.beginPath();
      pen.ellipse(x + 0.33 + 0.34 * chance(i + 1), y + 0.23 + 0.34 * chance(i + 4), size, 0.06, Math.PI * chance(i + 7), 0, 2 * Math.PI);
      pen.fill();
    });
  }
}

/** A whole maze with a pixel for each cell, to be scaled. @param {Maze} maze @param {Theme} theme */
export function paintPlan(maze, theme) {
  return picture(maze.width, maze.height, (pen) => {
    const [wall, floor] = [theme.hedge, theme.floor].map((hex) => [1, 3, 5].map((i) => Number.parseInt(hex.slice(i, i + 2), 16)));
    const image = pen.createImageData(maze.width, maze.height);
    image.data.fill(255);
    for (const [cell, open] of maze.floor.entries()) image.data.set(open ? floor : wall, 4 * cell);
    pen.putImageData(image, 0, 0);
  });
}

/** A small picture of a map, for choosing it. @param {import("../net/wire.js").PackedMap} map @param {Theme} theme */
export function paintPreview(map, theme) {
  const maze = Maze.unpack(map);
  const cell = Math.floor(720 / Math.max(maze.width, maze.height));
  return cell < 4 ? paintPlan(maze, theme) : paintArea(maze, { x: 0, y: 0, width: maze.width, height: maze.height }, cell, theme);
}
