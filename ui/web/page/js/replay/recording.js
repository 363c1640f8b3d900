// A recording as the Go code unpacks it, and the View of any moment in it.

import { Backdrop } from "../game/backdrop.js";
import { DOWN, LEFT, NONE, RIGHT, UP } from "../game/maze.js";
import { cellOf, stateAfter } from "../game/state.js";

/** @import { Maze } from "../game/maze.js" */
/** @import { GameState } from "../game/state.js" */
/** @import { Phase, View } from "../game/view.js" */
/** @import { Moment, Playback } from "../net/wire.js" */

/** @typedef {GameState & Required<Pick<Moment, "now" | "clock" | "runners" | "pigeons" | "flashes" | "answers">> & {phase: Phase}} Frame */

export class Recording {
  /** @type {Frame[]} */
  frames = [];
  /** Those whose programs' answers it holds. @type {{seat: string, name: string}[]} */
  programs = [];
  #backdrop = new Backdrop();
  /** The way that each runner or pigeon was last drawn facing. @type {Map<string | number, number>} */
  #facing = new Map();

  /** @param {Playback} playback */
  constructor({ complete, frames }) {
    this.complete = complete;
    /** @type {Map<string, string>} */
    const names = new Map();
    for (const change of frames) {
      const frame = stateAfter(this.frames[this.frames.length - 1] ?? null, change);
      this.frames.push(frame);
      for (const { seat } of change.answers ?? []) {
        if (!names.has(seat)) names.set(seat, frame.players.find((player) => player.seat === seat)?.name ?? "");
      }
    }
    this.programs = [...names].map(([seat, name]) => ({ seat, name }));
    this.length = this.frames[this.frames.length - 1].now;
  }

  /** The number of the frame that is on show at a time. @param {number} time */
  numberAt(time) {
    let [low, high] = [0, this.frames.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.frames[middle].now <= time) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /**
   * @param {number} number of a frame
   * @param {number | null} time at which to draw all that moves on its way to its next cell; null draws it in its own
   * @returns {View}
   */
  view(number, time) {
    const frame = this.frames[number];
    const stills = this.#backdrop.of(frame);
    const { maze } = stills;
    const runners = stills.players.map((player, i) => {
      const find = (/** @type {Frame} */ later) => cellOf(later.runners[later.players.findIndex(({ seat }) => seat === player.seat)]);
      const { x, y, way } = this.#glide(maze, number, time, find);
      return { player, cell: cellOf(frame.runners[i]), x, y, facing: this.#face(player.seat, way, NONE), moving: way !== NONE };
    });
    const pigeons = frame.pigeons.map((_, id) => {
      const { x, y, way } = this.#glide(maze, number, time, (later) => later.pigeons[id]);
      const facing = this.#face(id, way === LEFT || way === RIGHT ? way : NONE, RIGHT);
      return { id, x, y, facing: facing === LEFT ? -1 : 1, flying: way !== NONE };
    });
    const catches = frame.flashes.map(({ cell, by = "", at: caught }) => {
      const age = Math.max((time ?? frame.now) - caught, 0);
      return { id: cell, x: maze.x(cell), y: maze.y(cell), age, by, awardAge: age };
    });
    return { ...stills, phase: frame.phase, clock: frame.clock, own: null, runners, pigeons, catches };
  }

  /**
   * Sets something out one pace before it reaches its next cell.
   * @param {Maze} maze @param {number} number @param {number | null} time @param {(frame: Frame) => number} find
   */
  #glide(maze, number, time, find) {
    const frame = this.frames[number];
    const [cell, { pace }] = [find(frame), frame.round];
    const [x, y] = [maze.x(cell), maze.y(cell)];
    for (let n = number + 1; time !== null && this.frames[n]?.now <= time + pace; n++) {
      const next = find(this.frames[n]);
      if (next === cell) continue;
      const way = [UP, RIGHT, DOWN, LEFT].find((direction) => maze.move(cell, direction) === next);
      if (!way) break;
      const part = 1 - (this.frames[n].now - time) / pace;
      return { x: x + (maze.x(next) - x) * part, y: y + (maze.y(next) - y) * part, way };
    }
    return { x, y, way: NONE };
  }

  /** @param {string | number} who @param {number} way @param {number} atFirst */
  #face(who, way, atFirst) {
    if (way !== NONE) this.#facing.set(who, way);
    return this.#facing.get(who) ?? atFirst;
  }
}
