// Draws one line of a game, with the cells that the program marked.

import { paintArea } from "../../page/js/draw/hedges.js";
import { penOf, stamp } from "../../page/js/draw/pen.js";
import { paintPigeon } from "../../page/js/draw/pigeon.js";
import { paintRunner } from "../../page/js/draw/runner.js";
import { currentTheme, OWN, TINTS } from "../../page/js/draw/theme.js";
import { Maze } from "../../page/js/game/maze.js";
import { MARK_COLOURS } from "../../page/js/net/wire.js";

/** @import { Line } from "./lockstep.js" */
/** @import { Reply } from "./sandbox.js" */

const LARGEST_CELL = 64;

/** A run holds millions of marks, so each is three numbers: x, y and a colour. @param {Reply["marks"]} marks */
export function packMarks(marks = []) {
  /** @type {readonly string[]} */
  const colours = MARK_COLOURS;
  return Int16Array.from(marks.flatMap(({ x, y, colour }) => [Number(x), Number(y), Math.max(colours.indexOf(colour), 0)]));
}

export class Board {
  #canvas;
  /** The pictures for one maze at one size. @type {{rows: string[], cell: number, hedges: HTMLCanvasElement, figures: HTMLCanvasElement[]} | null} */
  #kit = null;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
  }

  clear() {
    this.#canvas.width = 0;
  }

  /** @param {string[]} rows @param {Line} line @param {Int16Array} marks */
  draw(rows, line, marks) {
    const canvas = this.#canvas;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.round(side * devicePixelRatio));
    const cell = Math.max(1, Math.floor(Math.min(width / rows[0].length, height / rows.length, LARGEST_CELL * devicePixelRatio)));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    if (this.#kit?.rows !== rows || this.#kit.cell !== cell) this.#kit = kitFor(rows, cell);
    const { hedges, figures } = this.#kit;
    const [pigeon, own, rival] = figures;
    const pen = penOf(canvas);
    const [left, top] = [(width - cell * rows[0].length) >> 1, (height - cell * rows.length) >> 1];
    /** @param {number} x @param {number} y @returns {[number, number, number, number]} */
    const square = (x, y) => [left + x * cell, top + y * cell, cell, cell];
    /** @param {HTMLCanvasElement} figure @param {{x: number, y: number}} at */
    const place = (figure, { x, y }) => stamp(pen, figure, left + (x + 0.5) * cell, top + (y + 0.5) * cell);

    pen.clearRect(0, 0, width, height);
    pen.globalAlpha = line.open ? 0.4 : 1; // the program is not shown this maze
    pen.drawImage(hedges, left, top);
    pen.globalAlpha = 0.55;
    for (let i = 0; i < marks.length; i += 3) {
      pen.fillStyle = TINTS[marks[i + 2]];
      pen.fillRect(...square(marks[i], marks[i + 1]));
    }
    pen.globalAlpha = 1;
    pen.fillStyle = OWN;
    for (const at of line.pigeons) place(pigeon, at);
    for (const player of line.players) {
      if (player.name === line.you) pen.fillRect(...square(player.x, player.y));
      place(player.name === line.you ? own : rival, player);
    }
  }
}

/** @param {string[]} rows @param {number} cell */
function kitFor(rows, cell) {
  const maze = Maze.parse(rows.join("\n").replaceAll(" ", "."));
  const size = Math.round(cell * 1.3);
  return {
    rows,
    cell,
    hedges: paintArea(maze, { x: 0, y: 0, width: maze.width, height: maze.height }, cell, currentTheme()),
    figures: [paintPigeon(size, 1), paintRunner({ seat: "2", team: 2 }, size), paintRunner({ seat: "7", team: 3, bot: true }, size)],
  };
}
