import { clamp } from "../draw/camera.js";
import { paintArea } from "../draw/hedges.js";
import { penOf, stroke } from "../draw/pen.js";
import { currentTheme, OWN } from "../draw/theme.js";
import { DX, DY, NONE } from "../game/maze.js";
import { KEYS } from "../input/steer.js";
import { Viewport } from "./viewport.js";

/** @import { Point } from "../draw/camera.js" */
/** @import { Drawing } from "./drawing.js" */

/** @typedef {"hedge" | "path" | "slide"} Tool */

/** A finger that has moved less than this, in CSS pixels, may be the first of a pinch. */
const PINCH_SLACK = 24;
/** How much one press of a zoom button or key enlarges. */
export const ZOOM_STEP = 1.5;
/** The turn of a wheel, in pixels, that doubles the zoom; and the pixels in a line of one. */
const WHEEL_DOUBLING = 150;
const WHEEL_LINE = 16;
const [MIDDLE_BUTTON, OTHER_BUTTON] = [1, 2];

/** The canvas on which a maze is drawn, zoomed and slid by mouse, fingers or keys. */
export class Easel {
  /** @type {Tool} */
  tool = "hedge";
  /** Floor that would become wall, since no runner could reach it. @type {number[]} */
  sealed = [];
  viewport = new Viewport();
  /** Is called after each painting. */
  onPaint = () => {};
  #pen;
  #drawing;
  #changed;
  /** Where each pointer that draws or slides is. @type {Map<number, Point>} */
  #pointers = new Map();
  /** Null while the pointers slide. @type {{start: Point, strayed: boolean, floor: boolean} | null} */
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
    for (const end of /** @type {const} */ (["pointerup", "pointercancel", "lostpointercapture"])) {
      canvas.addEventListener(end, ({ pointerId }) => this.#pointers.delete(pointerId));
    }
    canvas.addEventListener("wheel", (event) => this.#roll(event), { passive: false });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("keydown", (event) => this.#press(event));
    new ResizeObserver(() => this.repaint()).observe(canvas);
  }

  repaint() {
    this.#due ||= requestAnimationFrame(() => {
      this.#due = 0;
      this.#paint();
      this.onPaint();
    });
  }

  /** @param {number} factor */
  zoom(factor) {
    this.viewport.zoom(factor);
    if (this.#cursor) this.viewport.reveal(this.#cursor);
    this.repaint();
  }

  /** @param {PointerEvent} event */
  #putDown(event) {
    const place = this.#placeOf(event);
    if (this.#pointers.size === 0) {
      const slides = this.tool === "slide" || event.button === MIDDLE_BUTTON;
      const floor = (this.tool === "path") !== (event.button === OTHER_BUTTON);
      this.#stroke = slides ? null : { start: place, strayed: false, floor };
      this.#cursor = null;
      this.#drawing.beginStroke();
    } else if (this.#pointers.size === 1 && !this.#stroke?.strayed) {
      this.#stroke = null;
      this.#edit(() => this.#drawing.cancelStroke());
    } else {
      return; // a palm
    }
    this.#pointers.set(event.pointerId, place);
    this.#pen.canvas.setPointerCapture(event.pointerId);
    this.#drag(event);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const [from, to] = [this.#pointers.get(event.pointerId), this.#placeOf(event)];
    if (!from) return;
    this.#pointers.set(event.pointerId, to);
    const line = this.#stroke;
    if (line) {
      line.strayed ||= distance(line.start, to) > PINCH_SLACK;
      this.#edit(() => this.#drawing.line(this.#cellUnder(from), this.#cellUnder(to), line.floor));
      return;
    }
    const other = [...this.#pointers.values()].find((place) => place !== to);
    const fingers = this.#pointers.size;
    this.viewport.slide((to.x - from.x) / fingers, (to.y - from.y) / fingers);
    if (other) this.viewport.zoom(distance(to, other) / (distance(from, other) || 1), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
    this.repaint();
  }

  /** A pinch on a touchpad comes as a wheel with Ctrl. @param {WheelEvent} event */
  #roll(event) {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE;
    const [dx, dy] = [-event.deltaX * unit, -event.deltaY * unit];
    if (event.ctrlKey || event.metaKey) this.viewport.zoom(2 ** (dy / WHEEL_DOUBLING), this.#placeOf(event));
    else if (event.shiftKey) this.viewport.slide(dx || dy, 0);
    else this.viewport.slide(dx, dy);
    this.repaint();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const direction = KEYS.get(event.code);
    if (direction === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const { maze } = this.#drawing;
    const corner = this.#cellUnder({ x: 0, y: 0 });
    const { x, y } = this.#cursor ?? { x: Math.max(corner.x, 0) + 1, y: Math.max(corner.y, 0) + 1 };
    const cursor = { x: clamp(x + DX[direction], 0, maze.width - 1), y: clamp(y + DY[direction], 0, maze.height - 1) };
    this.#cursor = cursor;
    this.viewport.reveal(cursor);
    this.#drawing.beginStroke();
    if (direction === NONE) this.#edit(() => this.#drawing.line(cursor, cursor, !maze.isFloor(cursor.x, cursor.y)));
    this.repaint();
  }

  /** @param {() => void} change which may leave the drawing as it is */
  #edit(change) {
    const before = this.#drawing.maze;
    change();
    if (this.#drawing.maze !== before) this.#changed();
  }

  /** @param {MouseEvent} event @returns {Point} */
  #placeOf({ clientX, clientY }) {
    const { left, top } = this.#pen.canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** @param {Point} place */
  #cellUnder(place) {
    const { x, y } = this.viewport.under(place);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  #paint() {
    const pen = this.#pen;
    const { canvas } = pen;
    const { maze } = this.#drawing;
    const screen = { width: Math.max(canvas.clientWidth, 1), height: Math.max(canvas.clientHeight, 1) };
    canvas.width = Math.round(screen.width * devicePixelRatio);
    canvas.height = Math.round(screen.height * devicePixelRatio);
    this.viewport.fit(screen, maze, devicePixelRatio);
    const cell = Math.round(this.viewport.cell * devicePixelRatio);
    const [near, far] = [this.viewport.under({ x: 0, y: 0 }), this.viewport.under({ x: screen.width, y: screen.height })];
    const [left, top] = [Math.round(-near.x * cell), Math.round(-near.y * cell)];
    const [x, y] = [Math.max(Math.floor(near.x), 0), Math.max(Math.floor(near.y), 0)];
    const inSight = { x, y, width: Math.min(Math.ceil(far.x), maze.width) - x, height: Math.min(Math.ceil(far.y), maze.height) - y };
    const hedges = paintArea(maze, inSight, cell, currentTheme());
    pen.drawImage(hedges, left + x * cell, top + y * cell);
    hedges.width = 0; // Safari would keep its memory for too long

    pen.setTransform(cell, 0, 0, cell, left, top);
    pen.lineCap = "round";
    const crosses = this.sealed.map((sealed) => `M${maze.x(sealed) + 0.3} ${maze.y(sealed) + 0.3}l.4 .4m0-.4l-.4 .4`);
    stroke(pen, crosses.join(""), OWN, 0.12);
    if (this.#cursor) stroke(pen, `M${this.#cursor.x} ${this.#cursor.y}h1v1h-1z`, OWN, 0.14);
  }
}

/** @param {Point} a @param {Point} b */
function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
