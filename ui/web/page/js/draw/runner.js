// Runners. Each seat has a colour, a headpiece and a face, the same on every screen.

import { DX, DY, NONE } from "../game/maze.js";
import { figure, fill, INK, noise, oval, stroke } from "./pen.js";

/** @import { Pen } from "./pen.js" */

const LINE = 4.5;
const WHITE = "#ffffff";
/** A bot is a box, so that it never passes for a person. */
const BOT_BODY = "M-30-23H30V33H-30Z";

/** The first eight are the teams'. None is the green of a hedge or the grey of a pigeon. */
const COLOURS = [
  "#ff6b57",
  "#ffc233",
  "#4aa8ff",
  "#b48cff",
  "#2fd6c3",
  "#ff9440",
  "#ff9ad0",
  "#f4f1ea",
  "#b9e24a",
  "#c98d5e",
  "#7c86ff",
  "#8fe3ff",
];

/** The right half of what a runner wears on its head. @type {((pen: Pen, colour: string) => void)[]} */
const HEADPIECES = [
  (pen, colour) => fill(pen, "M6-20L27-38Q33-22 28-4Z", colour, LINE), // a cat's ear
  (pen, colour) => fill(pen, oval(22, -22, 11), colour, LINE), // a bear's
  (pen, colour) => fill(pen, oval(13, -29, 7, 18, 0.2), colour, LINE), // a rabbit's
  (pen) => fill(pen, "M12-20Q27-24 27-40Q40-20 24-8Z", WHITE, LINE), // a horn
  (pen, colour) => fill(pen, oval(32, -3, 9, 18, -0.45), colour, LINE), // a dog's ear
  (pen, colour) => {
    stroke(pen, "M9-20Q10-32 19-37", INK, LINE); // an antenna
    fill(pen, oval(20, -38, 6.5), colour, LINE);
  },
  (pen) => fill(pen, "M0-22Q0-44 23-42Q22-24 0-24Z", "#7ad65c", LINE), // a sprout
  (pen, colour) => fill(pen, "M-7-20L0-45L8-28L21-39L21-20L35-22L27-4Z", colour, LINE), // spikes
  (pen) => fill(pen, "M0-28L19-41Q26-30 21-17Z", "#ff4d6d", LINE), // a bow
  (pen, colour) => {
    fill(pen, oval(29, -15, 15), colour, LINE); // a mouse's ear
    fill(pen, oval(30, -16, 7), "#ffc9d9");
  },
];

/** The right half of what is around its eyes. @type {((pen: Pen) => void)[]} */
const FACES = [
  (pen) => fill(pen, oval(19, 13, 5.5, 3.5), "#ff5c7a99"), // a blush
  (pen) => fill(pen, "M-1-7Q14-16 27-7Q29 10 14 12Q5 12-1 6Z", INK), // a mask
  (pen) => stroke(pen, oval(11.5, 0, 11.5), INK, 4), // glasses
  (pen) => stroke(pen, "M17 12L29 10M17 16L27 19", INK, 2.5), // whiskers
  (pen) => stroke(pen, "M5-11L18-15", INK, 4), // an eyebrow
];

/** @param {number} team from 1 */
export function teamColour(team) {
  return COLOURS[team - 1];
}

/** A seat's own among some choices. @template T @param {string} seat @param {T[]} choices @param {number} salt */
function pick(seat, choices, salt) {
  return choices[Math.floor(choices.length * noise(Number.parseInt(seat.slice(-8), 16), salt))];
}

/** @param {{seat: string, team: number}} player */
export function colourOf({ seat, team }) {
  return team > 0 ? teamColour(team) : pick(seat, COLOURS, 0);
}

/**
 * @param {{seat: string, team: number, bot?: boolean}} player
 * @param {number} size in pixels, of which the body takes 62%
 * @param {number} [facing] a direction
 * @param {number} [stride] which foot is up: -1, 1, or 0 for neither
 */
export function paintRunner({ seat, team, bot }, size, facing = NONE, stride = 0) {
  const colour = colourOf({ seat, team });
  return figure(size, (pen) => {
    /** @param {(side: number) => void} half */
    const mirrored = (half) => {
      for (const side of [1, -1]) {
        pen.save();
        pen.scale(side, 1);
        half(side);
        pen.restore();
      }
    };
    fill(pen, oval(0, 39, 26, 7), "#00000030");
    mirrored((side) => fill(pen, oval(14, 35 - (side === stride ? 7 : 0), 10, 6.5), WHITE, LINE));
    pen.translate(0, stride === 0 ? 0 : -2);
    pen.rotate(0.13 * DX[facing] + 0.04 * stride);
    mirrored(() => pick(seat, HEADPIECES, 1)(pen, colour));
    const body = bot ? BOT_BODY : oval(0, 5, 31, 29);
    fill(pen, body, colour);
    fill(pen, "M-30 12Q0 36 30 12Q25 34 0 34Q-25 34-30 12Z", "#23213824");
    fill(pen, oval(-13, -15, 8, 4, -0.5), "#ffffff70");
    stroke(pen, body, INK, LINE);

    pen.translate(5 * DX[facing], 2 + 5 * DY[facing]);
    mirrored((side) => {
      pick(seat, FACES, 2)(pen);
      fill(pen, oval(11, 0, 8.5, 9.5), WHITE);
      fill(pen, oval(10.5 + 3 * side * DX[facing], 0.5 + 3.5 * DY[facing], 5, 5.5), INK);
    });
    stroke(pen, bot ? "M-11 18H11M-6 14V22M0 14V22M6 14V22" : "M-6 15Q0 21 6 15", INK, 3.5);
  });
}
