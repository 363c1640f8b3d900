// The board's colours: a hedge maze by day or by night. The page's own are in css/base.css.

import { MARK_COLOURS } from "../net/wire.js";

const DAY = {
  lawn: "#bfe3a0",
  floor: "#fbf0d2",
  tile: "#f6e8c3",
  shadow: "#e2cf9f",
  hedgeSide: "#22693f",
  hedge: "#43a35a",
  leaves: ["#5cb96a", "#389150"],
  flower: "#c9eeb4",
  name: "#232138",
  nameEdge: "#fffaf0",
};

/** @type {typeof DAY} */
const NIGHT = {
  lawn: "#101a2b",
  floor: "#1c2440",
  tile: "#202949",
  shadow: "#141a31",
  hedgeSide: "#14504f",
  hedge: "#248073",
  leaves: ["#309482", "#1e7067"],
  flower: "#6cc9ae",
  name: "#ffffff",
  nameEdge: "#141a31",
};

/** @typedef {typeof DAY} Theme */

/** What marks the player's own runner, and what marks a pigeon. Neither is a runner's colour. */
export const OWN = "#e0156f";
export const GOLD = "#ffd23f";
const MARKS = { blue: "#4f8dff", green: "#1fbf75", yellow: "#ffd23f", orange: "#ff8a2b", red: "#f0384f", purple: "#a45cff" };
/** The tint of a cell that a program has marked, by the number of its colour. */
export const TINTS = MARK_COLOURS.map((name) => MARKS[name]);

const dark = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function currentTheme() {
  return dark.matches ? NIGHT : DAY;
}

/** Whether to leave out all movement that is not the game itself. */
export function isCalm() {
  return reducedMotion.matches;
}
