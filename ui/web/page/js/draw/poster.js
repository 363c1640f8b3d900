import { RIGHT } from "../game/maze.js";
import { picture } from "./pen.js";
import { paintFeather, paintPigeon } from "./pigeon.js";
import { paintRunner } from "./runner.js";

/** Made-up seats, chosen for their looks. */
const CHASERS = [
  { seat: "7", team: 3 },
  { seat: "2", team: 2 },
  { seat: "c", team: 1 },
];

/** The game in one picture, to welcome a player: three runners after a pigeon. */
export function paintChase() {
  return picture(720, 250, (pen) => {
    CHASERS.forEach((chaser, i) => {
      pen.drawImage(paintRunner(chaser, 170, RIGHT, i % 2 === 0 ? 1 : -1), 5 + 130 * i, 75 - 14 * (i % 2));
    });
    pen.drawImage(paintFeather(60, -1, true), 420, 40);
    pen.drawImage(paintFeather(48, 0.8, false), 445, 170);
    pen.drawImage(paintPigeon(240, 1, 1), 475, 10);
  });
}
