import { Camera, cellSize } from "./camera.js";
import { Hedges } from "./hedges.js";
import { penOf } from "./pen.js";
import { drawScene } from "./scene.js";
import { Sprites } from "./sprites.js";
import { currentTheme, isCalm } from "./theme.js";

/** @import { View } from "../game/view.js" */
/** @import { Point } from "./camera.js" */

/** Finer pixels than this cost time and cannot be seen. */
const FINEST = 2;
/** More runners than this have more poses than are worth painting. */
const CROWD = 60;

/** Draws views on a canvas, at whatever size the page gives it. */
export class Board {
  /** Whether to show all of a large maze, instead of following the runner. */
  whole = false;
  /** The least size of a name, in CSS pixels. */
  smallestType = () => 11;
  /** How far down the screen the runner that it follows was last drawn, from 0 to 1. */
  focus = 0;
  #pen;
  #size = { width: 0, height: 0 };
  #camera = new Camera();
  /** @type {{hedges: Hedges, sprites: Sprites} | null} */
  #art = null;
  #drawn = 0;
  /** @type {Record<string, string | null | undefined>} */
  #described = {};

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#pen = penOf(canvas, { alpha: false });
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = contentRect;
    }).observe(canvas);
  }

  /** @param {View} view @param {number} time in milliseconds */
  draw(view, time) {
    const { maze } = view;
    const pen = this.#pen;
    const { canvas } = pen;
    const ratio = Math.min(devicePixelRatio, FINEST);
    const [width, height] = [Math.round(this.#size.width * ratio), Math.round(this.#size.height * ratio)];
    if (width === 0 || height === 0) return;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

    const cell = Math.floor(cellSize(this.#size, maze, this.whole) * ratio);
    const { hedges, sprites } = this.#artFor(view, cell, ratio);
    const calm = isCalm();
    const followed = view.own ?? view.followed ?? view.runners.find(({ player }) => player === view.standings[0]);
    const target = followed ? { x: followed.x + 0.5, y: followed.y + 0.5 } : { x: maze.width / 2, y: maze.height / 2 };
    const middle = this.#camera.follow(target, { width: width / cell, height: height / cell }, maze, time - this.#drawn, calm);
    const [left, top] = [Math.round(width / 2 - middle.x * cell), Math.round(height / 2 - middle.y * cell)];
    this.#drawn = time;
    this.focus = (top + target.y * cell) / height;

    hedges.draw(pen, left, top);
    /** @param {Point} at */
    const place = (at) => ({ x: left + (at.x + 0.5) * cell, y: top + (at.y + 0.5) * cell });
    drawScene({ pen, size: { width, height }, sprites, place, time, calm, crowded: view.runners.length > CROWD }, view);
    this.#describe(view);
  }

  /** @param {View} view @param {number} cell @param {number} ratio */
  #artFor({ maze }, cell, ratio) {
    const theme = currentTheme();
    const old = this.#art;
    if (old?.hedges.maze === maze && old.hedges.cell === cell && old.hedges.theme === theme) return old;
    old?.hedges.release();
    old?.sprites.release();
    this.#art = { hedges: new Hedges(maze, cell, theme), sprites: new Sprites(cell, ratio, theme, this.smallestType()) };
    return this.#art;
  }

  /** Puts the own runner in the canvas's data attributes, for scripts. @param {View} view */
  #describe({ own, maze }) {
    const { dataset } = this.#pen.canvas;
    const data = { name: own?.player.name, x: own && String(maze.x(own.cell)), y: own && String(maze.y(own.cell)) };
    for (const [key, value] of Object.entries(data)) {
      if (value === this.#described[key]) continue;
      if (value) dataset[key] = value;
      else delete dataset[key];
    }
    this.#described = data;
  }
}
