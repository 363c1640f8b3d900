// The newest of each part of a game, from a gateway's frames or a recording's.

import { playerName } from "../language.js";

/** @import { Parts, Player, You } from "../net/wire.js" */

/**
 * @typedef {Required<Pick<Parts, "game" | "settings" | "round" | "map">>} Certain The first frame has these.
 * @typedef {Omit<Parts, "players"> & Certain & {players: Player[], columns: Parts["players"]}} GameState
 * @typedef {GameState & {you: You}} State A live game, as one seat knows it.
 */

/**
 * What is known after one more frame. A part that has not changed stays the same object.
 * @template {GameState} Known
 * @param {Known | null} before
 * @param {Parts} frame
 * @returns {Known}
 */
export function stateAfter(before, frame) {
  const state = /** @type {Known} */ ({ ...before, ...frame, players: before?.players ?? [] });
  if (frame.players || frame.marks) {
    state.columns = { ...before?.columns, ...frame.players };
    state.marks = { ...before?.marks, ...frame.marks };
    state.players = playersOf(state);
  }
  return state;
}

/** @param {GameState} game @returns {Player[]} */
function playersOf({ columns = {}, marks = {} }) {
  const [values, sets] = [Object.entries(columns), Object.entries(marks).map(([field, positions]) => ({ field, set: new Set(positions) }))];
  return columns.seat.map((_, i) => {
    const fields = [...values.map(([field, list]) => [field, list[i]]), ...sets.map(({ field, set }) => [field, set.has(i)])];
    const player = /** @type {Player} */ (Object.fromEntries(fields));
    return { ...player, name: playerName(player.name) };
  });
}

/** A runner on the wire is its cell times five, plus its heading. @param {number} runner */
export function cellOf(runner) {
  return Math.floor(runner / 5);
}
