import { clamp } from "../draw/camera.js";

/** @import { Point, Size } from "../draw/camera.js" */

/** Zooming in ends when a cell is this large, in CSS pixels. */
const LARGEST_CELL = 64;

/** Which part of a maze lies where on the canvas. Places on the canvas are in CSS pixels. */
export class Viewport {
  /** @type {Size} */
  #screen = { width: 1, height: 1 };
  /** @type {Size} */
  #maze = { width: 1, height: 1 };
  /** 1 shows the whole maze. */
  #zoom = 1;
  /** What is in the middle of the canvas, in cells. @type {Point} */
  #middle = { x: 0, y: 0 };
  #pixelRatio = 1;

  /** A maze of another size is shown whole. @param {Size} screen @param {Size} maze @param {number} pixelRatio device pixels to a CSS pixel */
  fit(screen, maze, pixelRatio) {
    if (maze.width !== this.#maze.width || maze.height !== this.#maze.height) this.#zoom = 1;
    [this.#screen, this.#maze, this.#pixelRatio] = [screen, maze, pixelRatio];
    this.#confine();
  }

  get canZoomOut() {
    return this.#zoom > 1;
  }

  get canZoomIn() {
    return this.#zoom < this.#mostZoom;
  }

  /** The size of a cell, which is a whole number of device pixels. */
  get cell() {
    return Math.max(1, Math.floor(this.#wholeCell * this.#zoom * this.#pixelRatio)) / this.#pixelRatio;
  }

  get #wholeCell() {
    return Math.min(this.#screen.width / this.#maze.width, this.#screen.height / this.#maze.height);
  }

  get #mostZoom() {
    return Math.max(1, LARGEST_CELL / this.#wholeCell);
  }

  /** What lies at a place on the canvas, in cells and their fractions. @param {Point} place @returns {Point} */
  under({ x, y }) {
    return {
      x: this.#middle.x + (x - this.#screen.width / 2) / this.cell,
      y: this.#middle.y + (y - this.#screen.height / 2) / this.cell,
    };
  }

  /** @param {number} factor @param {Point} [about] the place that stays still */
  zoom(factor, about = { x: this.#screen.width / 2, y: this.#screen.height / 2 }) {
    const before = this.under(about);
    this.#zoom = clamp(this.#zoom * factor, 1, this.#mostZoom);
    const after = this.under(about);
    this.slide((after.x - before.x) * this.cell, (after.y - before.y) * this.cell);
  }

  /** Moves the maze over the canvas. @param {number} dx @param {number} dy */
  slide(dx, dy) {
    this.#middle = { x: this.#middle.x - dx / this.cell, y: this.#middle.y - dy / this.cell };
    this.#confine();
  }

  /** Slides as little as brings a cell into sight. @param {Point} cell */
  reveal({ x, y }) {
    const [across, down] = [this.#screen.width / this.cell / 2, this.#screen.height / this.cell / 2];
    this.#middle = { x: clamp(this.#middle.x, x + 1 - across, x + across), y: clamp(this.#middle.y, y + 1 - down, y + down) };
    this.#confine();
  }

  #confine() {
    this.#zoom = Math.min(this.#zoom, this.#mostZoom);
    /** @param {number} at @param {number} seen @param {number} all */
    const along = (at, seen, all) => (seen >= all ? all / 2 : clamp(at, seen / 2, all - seen / 2));
    this.#middle = {
      x: along(this.#middle.x, this.#screen.width / this.cell, this.#maze.width),
      y: along(this.#middle.y, this.#screen.height / this.cell, this.#maze.height),
    };
  }
}
