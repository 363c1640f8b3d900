import { clamp } from "../draw/camera.js";
import { paintArea } from "../draw/hedges.js";
import { penOf, stroke } from "../draw/pen.js";
import { currentTheme, OWN } from "../draw/theme.js";
import { DX, DY, NONE } from "../game/maze.js";
import { KEYS } from "../input/steer.js";

/** @import { Point } from "../draw/camera.js" */
/** @import { Drawing } from "./drawing.js" */

/** The canvas on which a maze is drawn by mouse, finger or keys. */
export class Easel {
  /** Whether a stroke makes floor or wall. */
  floor = false;
  /** Floor that would become wall, since no runner could reach it. @type {number[]} */
  sealed = [];
  #pen;
  #drawing;
  #changed;
  /** Where the maze lies on the canvas, in its pixels. */
  #frame = { left: 0, top: 0, cell: 1 };
  /** @type {{pointer: number, last: Point, floor: boolean} | null} */
  #stroke = null;
  /** The cell that the keys point at, once they are used. @type {Point | null} */
  #cursor = null;
  #due = 0;

  /** @param {HTMLCanvasElement} canvas @param {Drawing} drawing @param {() => void} changed */
  constructor(canvas, drawing, changed) {
    this.#pen = penOf(canvas);
    this.#drawing = drawing;
    this.#changed = changed;
    canvas.addEventListener("pointerdown", (event) => this.#putDown(event));
    canvas.addEventListener("pointermove", (event) => this.#drag(event));
    canvas.addEventListener("lostpointercapture", () => {
      this.#stroke = null;
    });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("keydown", (event) => this.#press(event));
    new ResizeObserver(() => this.repaint()).observe(canvas);
  }

  repaint() {
    this.#due ||= requestAnimationFrame(() => {
      this.#due = 0;
      this.#paint();
    });
  }

  /** @param {PointerEvent} event */
  #putDown(event) {
    if (this.#stroke) return; // a second finger, or a palm
    this.#pen.canvas.setPointerCapture(event.pointerId);
    const otherButton = event.button === 2;
    this.#stroke = { pointer: event.pointerId, last: this.#cellUnder(event), floor: this.floor !== otherButton };
    this.#cursor = null;
    this.#drawing.beginStroke();
    this.#drag(event);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (this.#stroke?.pointer !== event.pointerId) return;
    const to = this.#cellUnder(event);
    this.#mark(this.#stroke.last, to, this.#stroke.floor);
    this.#stroke.last = to;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const direction = KEYS.get(event.code);
    if (direction === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const { maze } = this.#drawing;
    const { x, y } = this.#cursor ?? { x: 1, y: 1 };
    const cursor = { x: clamp(x + DX[direction], 0, maze.width - 1), y: clamp(y + DY[direction], 0, maze.height - 1) };
    this.#cursor = cursor;
    this.#drawing.beginStroke();
    if (direction === NONE) this.#mark(cursor, cursor, !maze.isFloor(cursor.x, cursor.y));
    this.repaint();
  }

  /** @param {Point} from @param {Point} to @param {boolean} floor */
  #mark(from, to, floor) {
    const before = this.#drawing.maze;
    this.#drawing.line(from, to, floor);
    if (this.#drawing.maze !== before) this.#changed();
  }

  /** @param {PointerEvent} event */
  #cellUnder({ clientX, clientY }) {
    const { canvas } = this.#pen;
    const box = canvas.getBoundingClientRect();
    const ratio = canvas.width / box.width;
    const { left, top, cell } = this.#frame;
    return { x: Math.floor(((clientX - box.left) * ratio - left) / cell), y: Math.floor(((clientY - box.top) * ratio - top) / cell) };
  }

  #paint() {
    const pen = this.#pen;
    const { canvas } = pen;
    const { maze } = this.#drawing;
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    const cell = Math.max(1, Math.floor(Math.min(canvas.width / maze.width, canvas.height / maze.height)));
    const [left, top] = [(canvas.width - cell * maze.width) >> 1, (canvas.height - cell * maze.height) >> 1];
    this.#frame = { left, top, cell };
    const hedges = paintArea(maze, { x: 0, y: 0, width: maze.width, height: maze.height }, cell, currentTheme());
    pen.drawImage(hedges, left, top);
    hedges.width = 0; // Safari would keep its memory for too long

    pen.setTransform(cell, 0, 0, cell, left, top);
    pen.lineCap = "round";
    const crosses = this.sealed.map((sealed) => `M${maze.x(sealed) + 0.3} ${maze.y(sealed) + 0.3}l.4 .4m0-.4l-.4 .4`);
    stroke(pen, crosses.join(""), OWN, 0.12);
    if (this.#cursor) stroke(pen, `M${this.#cursor.x} ${this.#cursor.y}h1v1h-1z`, OWN, 0.14);
  }
}
