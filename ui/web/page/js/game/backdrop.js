import { Maze } from "./maze.js";

/** @import * as Wire from "../net/wire.js" */
/** @import { GameState } from "./state.js" */
/** @import { Lesson, Standing, View } from "./view.js" */

/**
 * @typedef {Omit<View, "phase" | "clock" | "runners" | "own" | "pigeons" | "catches"> & {players: Standing[]}} Stills
 *   The players are by order of arrival.
 */

/** The part of a View that does not move, for a live game and a replay alike. */
export class Backdrop {
  #maze = keepingLast(mazeOf);
  #players = keepingLast(standingsOf);
  #standings = keepingLast(ranked);
  #podium = keepingLast(standingsOf);
  #lesson = keepingLast(lessonOf);
  #lofts = keepingLast(loftsOf);

  /** @param {GameState} game @returns {Stills} */
  of({ map, round, settings, scores, results, lesson, lofts, players: arrivals, you }) {
    const maze = this.#maze(map.width, map.height, map.floor);
    const players = this.#players(arrivals, you?.seat);
    const standings = this.#standings(players);
    const result = results?.find((finished) => finished.round === round.number);
    return {
      maze,
      round: round.number,
      rounds: Number(settings.values.rounds),
      mode: round.mode,
      endless: round.length === 0,
      players,
      standings,
      podium: result ? this.#podium(result.standings, you?.seat) : standings,
      teams: scores?.teams ?? [],
      goal: scores?.goal ?? null,
      lofts: this.#lofts(lofts, maze),
      lesson: this.#lesson(lesson, you?.seat),
    };
  }
}

/**
 * Makes a function give the same object for the same arguments, which tells the drawing that nothing has changed.
 * @template {unknown[]} From
 * @template To
 * @param {(...from: From) => To} make
 * @returns {(...from: From) => To}
 */
function keepingLast(make) {
  /** @type {{from: From, to: To} | undefined} */
  let last;
  return (...from) => {
    if (!last?.from.every((was, i) => was === from[i])) last = { from, to: make(...from) };
    return last.to;
  };
}

/** @param {number} width @param {number} height @param {string} floor */
function mazeOf(width, height, floor) {
  return Maze.unpack({ width, height, floor });
}

/** @param {(Wire.Line & {away?: boolean})[]} lines @param {string | undefined} own seat @returns {Standing[]} */
function standingsOf(lines, own) {
  return lines.map((line) => ({ ...line, team: line.team ?? 0, bot: line.bot ?? false, away: line.away ?? false, own: line.seat === own }));
}

/** @param {Standing[]} players */
function ranked(players) {
  return [...players].sort((a, b) => b.score - a.score);
}

/** @param {Wire.Lesson | undefined} lesson @param {string | undefined} own seat @returns {Lesson | null} */
function lessonOf(lesson, own) {
  return lesson?.totals.length ? { ...lesson, played: lesson.rounds.length, totals: standingsOf(lesson.totals, own) } : null;
}

/** @param {Wire.Loft[] | undefined} lofts @param {Maze} maze */
function loftsOf(lofts, maze) {
  return (lofts ?? []).map(({ cell, team = 0, seat = "" }) => ({ x: maze.x(cell), y: maze.y(cell), team, seat }));
}
