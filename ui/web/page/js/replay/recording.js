// A recording as the Go code unpacks it (web/playback.go), and the View of any moment in it.

import { DOWN, LEFT, Maze, NONE, RIGHT, UP } from "../game/maze.js";
import { lessonOf, standingOf } from "../game/standings.js";

/** @import { Standing, View } from "../game/view.js" */
/** @import * as Wire from "../net/wire.js" */

/**
 * @typedef {object} Frame Times are milliseconds, and places are cells.
 * @property {number} time since the first frame
 * @property {number} clock
 * @property {number[]} runners in the order of players
 * @property {number[]} pigeons
 * @property {Answer[]} answers
 * @property {Wire.PackedMap} map
 * @property {Pick<View, "round" | "rounds" | "mode" | "phase" | "endless" | "goal"> & {title: string, pace: number}} scene
 * @property {Standing[]} players best first
 * @property {Wire.TeamScore[]} teams
 * @property {{cell: number, team?: number, seat?: string}[]} lofts
 * @property {{cell: number, by?: string, time: number}[]} flashes
 * @property {Wire.Line[]} podium
 * @property {Wire.Lesson} lesson
 *
 * @typedef {{seat: string, word: string, printed?: string, marks?: number[]}} Answer
 * @typedef {{complete: boolean, frames: Partial<Frame>[]}} Playback Each frame has only the parts that are new.
 */

/**
 * Makes a function give the same object for the same argument, which tells the drawing that nothing has changed.
 * @template From, To
 * @param {(from: From) => To} make
 * @returns {(from: From) => To}
 */
function keepingLast(make) {
  /** @type {{from: From, to: To} | undefined} */
  let last;
  return (from) => {
    if (!last || last.from !== from) last = { from, to: make(from) };
    return last.to;
  };
}

/** @param {Wire.Line[]} lines */
const standingsOf = (lines) => lines.map((line) => standingOf(line, ""));

export class Recording {
  /** @type {Frame[]} */
  frames = [];
  /** Those whose programs' answers it holds. @type {{seat: string, name: string}[]} */
  programs = [];
  #maze = keepingLast(Maze.unpack);
  #standings = keepingLast(standingsOf);
  #podium = keepingLast(standingsOf);
  #lesson = keepingLast((/** @type {Wire.Lesson} */ lesson) => lessonOf({ lesson, you: { seat: "" } }));
  /** The way that each runner or pigeon was last drawn facing. @type {Map<string | number, number>} */
  #facing = new Map();

  /** @param {Playback} playback */
  constructor({ complete, frames }) {
    this.complete = complete;
    /** @type {Map<string, string>} */
    const names = new Map();
    for (const change of frames) {
      const frame = /** @type {Frame} */ ({ ...this.frames[this.frames.length - 1], ...change });
      this.frames.push(frame);
      for (const { seat } of change.answers ?? []) {
        if (!names.has(seat)) names.set(seat, frame.players.find((player) => player.seat === seat)?.name ?? "");
      }
    }
    this.programs = [...names].map(([seat, name]) => ({ seat, name }));
    this.length = this.frames[this.frames.length - 1].time;
  }

  /** The number of the frame that is on show at a time. @param {number} time */
  numberAt(time) {
    let [low, high] = [0, this.frames.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.frames[middle].time <= time) low = middle;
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
    const { round, rounds, mode, phase, endless, goal } = frame.scene;
    const maze = this.#maze(frame.map);
    /** @param {number} cell */
    const place = (cell) => ({ x: maze.x(cell), y: maze.y(cell) });
    const standings = this.#standings(frame.players);
    const runners = standings.map((player, i) => {
      const find = (/** @type {Frame} */ { players, runners: cells }) => cells[players.findIndex(({ seat }) => seat === player.seat)];
      const { x, y, way } = this.#glide(number, time, find);
      return { player, cell: frame.runners[i], x, y, facing: this.#face(player.seat, way, NONE), moving: way !== NONE };
    });
    const pigeons = frame.pigeons.map((_, id) => {
      const { x, y, way } = this.#glide(number, time, (later) => later.pigeons[id]);
      const facing = this.#face(id, way === LEFT || way === RIGHT ? way : NONE, RIGHT);
      return { id, x, y, facing: facing === LEFT ? -1 : 1, flying: way !== NONE };
    });
    const catches = frame.flashes.map(({ cell, by = "", time: caught }) => {
      const age = Math.max((time ?? frame.time) - caught, 0);
      return { id: cell, ...place(cell), age, by, awardAge: age };
    });
    const lofts = frame.lofts.map(({ cell, team = 0, seat = "" }) => ({ ...place(cell), team, seat }));
    const tables = { standings, podium: this.#podium(frame.podium), teams: frame.teams, lesson: this.#lesson(frame.lesson) };
    return { maze, round, rounds, mode, phase, endless, goal, clock: frame.clock, own: null, runners, pigeons, catches, lofts, ...tables };
  }

  /** Sets something out one pace before it reaches its next cell. @param {number} number @param {number | null} time @param {(frame: Frame) => number} find */
  #glide(number, time, find) {
    const frame = this.frames[number];
    const [maze, cell, { pace }] = [this.#maze(frame.map), find(frame), frame.scene];
    const [x, y] = [maze.x(cell), maze.y(cell)];
    for (let n = number + 1; time !== null && this.frames[n]?.time <= time + pace; n++) {
      const next = find(this.frames[n]);
      if (next === cell) continue;
      const way = [UP, RIGHT, DOWN, LEFT].find((direction) => maze.move(cell, direction) === next);
      if (!way) break;
      const part = 1 - (this.frames[n].time - time) / pace;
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
