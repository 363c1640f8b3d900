import { figure, fill, INK, oval, stroke } from "./pen.js";

/** @import { Pen } from "./pen.js" */

const LINE = 3.5;
const GREY = "#9aa8c7";
const PALE = "#d3dbee";
const SLATE = "#6c7aa3";
const BARS = "#3b4163";

/** How far the wing is raised in each frame of a beat. */
export const WINGBEAT = [1, 0.55, -0.7, 0.55];

/**
 * A rock dove from the side: the shining neck, the two bars on its wing, the pink feet.
 * @param {number} size in pixels
 * @param {number} facing 1 for right, -1 for left
 * @param {number} [wing] one of WINGBEAT, or 0 for a pigeon that stands
 */
export function paintPigeon(size, facing, wing = 0) {
  return figure(size, (pen) => {
    pen.scale(facing, 1);
    if (wing === 0) stroke(pen, "M1 26V39H9M1 39H-4M13 24V38H21", "#f0607e", 4.5);
    else pen.rotate(0.15);
    fill(pen, "M-18 2L-47 6Q-49 15-44 22L-14 22Z", SLATE);
    fill(pen, "M-39 5L-47 6Q-49 15-44 22L-37 22Q-41 14-39 5Z", BARS);
    stroke(pen, "M-18 2L-47 6Q-49 15-44 22L-14 22Z", INK, LINE);
    paintBody(pen);
    if (wing === 0) paintFoldedWing(pen);
    else paintSpreadWing(pen, wing);
  });
}

/** @param {Pen} pen */
function paintBody(pen) {
  const body = new Path2D("M-28 9Q-14-4 3-7Q8-12 8-23A13.5 13.5 0 1 1 33-18Q33-12 35-5Q41 14 24 26Q0 37-28 18Z");
  fill(pen, "M32-30L45-22L32-20Z", BARS, 2.5);
  fill(pen, body, GREY);
  pen.save();
  pen.clip(body);
  fill(pen, oval(21, -26, 18, 16), SLATE);
  fill(pen, "M0-13Q20-1 40-10V6Q20 12 0-2Z", "#a866d6");
  fill(pen, "M0-19Q20-9 40-17V-5Q20 3 0-9Z", "#25c79a");
  pen.restore();
  stroke(pen, body, INK, LINE);
  fill(pen, oval(34.5, -28, 3.2, 2.2, 0.5), "#ffffff");
  fill(pen, oval(24, -27, 5.2), "#ff9a2e");
  fill(pen, oval(24.5, -27, 2.8), INK);
}

/** @param {Pen} pen */
function paintFoldedWing(pen) {
  const wing = "M15 5Q16 23-6 22Q-22 21-34 12Q-16 0 2-1Q13-2 15 5Z";
  fill(pen, wing, PALE, 3);
  stroke(pen, "M-5 4Q-2 11-6 18M-15 7Q-12 12-15 17", BARS, 4);
}

/** @param {Pen} pen @param {number} raised */
function paintSpreadWing(pen, raised) {
  pen.translate(0, 8);
  pen.scale(1, raised);
  const wing = "M12 0Q14-22 2-34Q-10-46-30-50Q-29-40-24-37Q-30-33-22-26Q-27-20-19-15Q-22-6-14 0Z";
  fill(pen, wing, PALE, LINE);
  stroke(pen, "M-1-7Q1-17-5-26M-10-6Q-9-14-14-22", BARS, 4);
}

/** @param {number} size in pixels @param {number} turn in radians @param {boolean} pale */
export function paintFeather(size, turn, pale) {
  return figure(size, (pen) => {
    pen.rotate(turn);
    fill(pen, "M0 30Q-19 20-20 2L-10 6L-19-10Q-16-44 6-46Q20-36 20-14L10-6L19-2Q17 22 0 30Z", pale ? "#ffffff" : GREY, 6);
    stroke(pen, "M-3 46Q0 10 2-24", INK, 5);
  });
}
