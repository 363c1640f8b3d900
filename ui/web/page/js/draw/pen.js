// Small helpers for drawing on canvases.

/** @typedef {CanvasRenderingContext2D} Pen */

/** The colour of every outline. It is dark on both themes, as in a cartoon. */
export const INK = "#232138";
const FONT = 'ui-rounded, "Nunito", "Segoe UI", Roboto, system-ui, sans-serif';

/** @param {HTMLCanvasElement} canvas @param {CanvasRenderingContext2DSettings} [settings] */
export function penOf(canvas, settings) {
  const pen = canvas.getContext("2d", settings);
  if (!pen) throw new Error("the browser has no memory left for a canvas");
  return pen;
}

/**
 * A new canvas with something drawn on it.
 * @param {number} width
 * @param {number} height
 * @param {(pen: Pen) => void} paint
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
export function picture(width, height, paint, settings) {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.ceil(width));
  canvas.height = Math.max(1, Math.ceil(height));
  const pen = penOf(canvas, settings);
  pen.lineJoin = "round";
  pen.lineCap = "round";
  paint(pen);
  return canvas;
}

/** A square picture, painted from -50 to 50 each way. @param {number} size @param {(pen: Pen) => void} paint */
export function figure(size, paint) {
  return picture(size, size, (pen) => {
    pen.translate(size / 2, size / 2);
    pen.scale(size / 100, size / 100);
    paint(pen);
  });
}

/** @param {number} x @param {number} y @param {number} rx @param {number} [ry] @param {number} [tilt] */
export function oval(x, y, rx, ry = rx, tilt = 0) {
  const path = new Path2D();
  path.ellipse(x, y, rx, ry, tilt, 0, 2 * Math.PI);
  return path;
}

/**
 * Fills a shape, given as a path or in SVG's notation.
 * @param {Pen} pen
 * @param {Path2D | string} shape
 * @param {string | CanvasGradient} colour
 * @param {number} [outline] its width
 */
export function fill(pen, shape, colour, outline = 0) {
  pen.fillStyle = colour;
  const path = pathOf(shape);
  pen.fill(path);
  if (outline > 0) stroke(pen, path, INK, outline);
}

/** @param {Pen} pen @param {Path2D | string} shape @param {string} colour @param {number} width */
export function stroke(pen, shape, colour, width) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(pathOf(shape));
}

/** @param {Path2D | string} shape */
function pathOf(shape) {
  return typeof shape === "string" ? new Path2D(shape) : shape;
}

/** Sets the pen to write centred, bold words. @param {Pen} pen @param {number} em */
export function lettering(pen, em) {
  pen.font = `800 ${em}px ${FONT}`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
}

/** @type {Pen | undefined} */
let ruler;

/** How wide some words are, in ems. @param {string} words */
export function widthOf(words, weight = 800) {
  ruler ??= penOf(document.createElement("canvas"));
  ruler.font = `${weight} 100px ${FONT}`;
  return ruler.measureText(words).width / 100;
}

/** Draws a picture about a point, on whole pixels: crisp, and a plain copy. @param {Pen} pen @param {HTMLCanvasElement} canvas @param {number} x @param {number} y */
export function stamp(pen, canvas, x, y) {
  pen.drawImage(canvas, Math.round(x - canvas.width / 2), Math.round(y - canvas.height / 2));
}

/** A number from 0 to 1 that looks random, and is the same on every screen. @param {number} a @param {number} b */
export function noise(a, b) {
  let n = Math.imul(a ^ Math.imul(b + 1, 0x9e3779b1), 0x85ebca6b);
  n = Math.imul(n ^ (n >>> 13), 0xc2b2ae35);
  return ((n ^ (n >>> 16)) >>> 0) / 2 ** 32;
}

/** Safari allows a page only so much canvas memory. */
const CACHE_PIXELS = 12_000_000;

/** Pictures that are painted once and then copied. When it is full, the oldest go. */
export class PictureCache {
  /** @type {Map<string | number, HTMLCanvasElement>} */
  #pictures = new Map();
  #pixels = 0;

  /** @param {string | number} key @param {() => HTMLCanvasElement} make */
  get(key, make) {
    let canvas = this.#pictures.get(key);
    if (!canvas) {
      this.#shrinkTo(CACHE_PIXELS);
      canvas = make();
      this.#pictures.set(key, canvas);
      this.#pixels += canvas.width * canvas.height;
    }
    return canvas;
  }

  /** @param {string | number} key */
  find(key) {
    return this.#pictures.get(key);
  }

  clear() {
    this.#shrinkTo(0);
  }

  /** @param {number} pixels */
  #shrinkTo(pixels) {
    for (const [key, canvas] of this.#pictures) {
      if (this.#pixels <= pixels) return;
      this.#pixels -= canvas.width * canvas.height;
      this.#pictures.delete(key);
      canvas.width = 0; // frees the memory now, and not at some later collection
    }
  }
}
