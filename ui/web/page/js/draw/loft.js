import { figure, fill, INK, lettering, oval, stroke } from "./pen.js";

/**
 * A pigeon loft: a little house in its owner's colour.
 * @param {number} size in pixels
 * @param {string} colour
 * @param {string | HTMLCanvasElement} owner a team's letter or a runner's picture, to show in the doorway
 */
export function paintLoft(size, colour, owner) {
  return figure(size, (pen) => {
    fill(pen, oval(0, 41, 38, 7), "#00000030");
    fill(pen, "M-31-12H31V40H-31Z", "#fff6e0", 4.5);
    fill(pen, "M0-46L44-8H-44Z", colour, 4.5);
    fill(pen, oval(0, -22, 6), INK);
    stroke(pen, "M-37 40H37", INK, 6);
    if (typeof owner === "string") {
      lettering(pen, 44);
      pen.fillStyle = INK;
      pen.fillText(owner, 0, 18);
    } else {
      pen.drawImage(owner, -26, -11, 52, 52);
    }
  });
}
