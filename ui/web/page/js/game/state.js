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
  // Field by field, since a crowd's scores change several times a second.
  const players = columns.seat.map(() => /** @type {Record<string, unknown>} */ ({}));
  for (const [field, values] of Object.entries(columns)) {
    for (let i = 0; i < players.length; i++) players[i][field] = field === "name" ? playerName(String(values[i])) : values[i];
  }
  for (const [field, positions] of Object.entries(marks)) {
    for (const player of players) player[field] = false;
    for (const i of positions) if (players[i]) players[i][field] = true;
  }
  return /** @type {Player[]} */ (players);
}

/** A runner on the wire is its cell times five, plus its heading. @param {number} runner */
export function cellOf(runner) {
  return Math.floor(runner / 5);
}
