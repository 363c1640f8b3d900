import { NONE } from "../game/maze.js";
import { isMadeUp } from "../language.js";
import { t, teamMark } from "../messages.js";
import { clamp } from "./camera.js";
import { paintLoft } from "./loft.js";
import { figure, fill, INK, lettering, oval, PictureCache, picture, stroke, widthOf } from "./pen.js";
import { paintFeather, paintPigeon } from "./pigeon.js";
import { colourOf, paintRunner, teamColour } from "./runner.js";
import { GOLD, OWN } from "./theme.js";

/** @import { Loft, Standing } from "../game/view.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Theme } from "./theme.js" */

/** Below this many pixels a cell, eyes and feet cannot be seen to move. */
const ANIMATED = 16;
/** In how many positions a feather or a pointer is painted. */
const TURNS = 24;
const TURN = (2 * Math.PI) / TURNS;
/** The widest that a name is drawn on the board, in ems. A wider one is narrowed to fit, but to no less than SQUEEZE. */
const NAME_WIDTH = 8;
const SQUEEZE = 0.75;
/** The least time between two new poses of rivals, in milliseconds. */
const POSE_EVERY = 100;

/**
 * @typedef {object} Wardrobe The keys of a seat's pictures, kept since making them anew for each runner would take much of a frame.
 * @property {Standing} player as they were when the keys were made
 * @property {string} name
 * @property {string[]} poses
 * @property {string} worn the pose that it last had
 */

/** Everything that moves on the board, painted once for one size of cell. */
export class Sprites {
  #cache = new PictureCache();
  /** @type {Map<string, Wardrobe>} */
  #wardrobes = new Map();
  #nextPoseAt = 0;

  /** @param {number} cell in pixels @param {number} ratio pixels to a CSS pixel @param {Theme} theme @param {number} smallestType in CSS pixels */
  constructor(cell, ratio, theme, smallestType) {
    this.cell = cell;
    this.theme = theme;
    /** The size of what must be seen however small the cells are. */
    this.marker = Math.max(cell, 18 * ratio);
    this.fontSize = Math.round(Math.max(cell * 0.42, smallestType * ratio));
  }

  release() {
    this.#cache.clear();
  }

  /**
   * A runner has a dozen poses, and a crowd's would take a slow device's every frame.
   * So they are painted a few each second, and until then a rival keeps the pose that it had.
   * @param {Standing} player @param {number} facing @param {number} stride
   */
  runner(player, facing, stride) {
    const animated = this.cell >= ANIMATED;
    const [way, foot] = animated ? [facing, stride] : [NONE, 0];
    const wardrobe = this.#wardrobeOf(player);
    const pose = 3 * way + foot + 1;
    wardrobe.poses[pose] ??= `${player.seat} ${player.team} ${pose}`;
    const wanted = wardrobe.poses[pose];
    if (!this.#cache.find(wanted)) {
      const now = performance.now();
      const worn = !player.own && now < this.#nextPoseAt && this.#cache.find(wardrobe.worn);
      if (worn) return worn;
      this.#nextPoseAt = now + POSE_EVERY;
    }
    wardrobe.worn = wanted;
    const size = player.own ? this.marker * 1.7 : this.cell * (animated ? 1.45 : 2);
    return this.#cache.get(wanted, () => paintRunner(player, size, way, foot));
  }

  /** @param {Standing} player */
  #wardrobeOf(player) {
    const { seat, team, name, away } = player;
    const old = this.#wardrobes.get(seat);
    if (old && old.player.team === team && old.player.name === name && old.player.away === away) return old;
    /** @type {Wardrobe} */
    const wardrobe = { player, name: `name ${team} ${away} ${name}`, poses: [], worn: "" };
    this.#wardrobes.set(seat, wardrobe);
    return wardrobe;
  }

  /** @param {number} facing @param {number} wing */
  pigeon(facing, wing) {
    return this.#cache.get(`pigeon ${facing} ${wing}`, () => paintPigeon(this.marker * 1.6, facing, wing));
  }

  /** The pigeon that a runner holds over its head. @param {number} facing */
  carried(facing) {
    return this.#cache.get(`carried ${facing}`, () => paintPigeon(this.marker * 1.25, facing));
  }

  /** @param {Loft} loft @param {boolean} prominent */
  loft({ seat, team }, prominent) {
    return this.#cache.get(`loft ${seat} ${team} ${prominent}`, () => {
      const size = prominent ? this.marker * 1.8 : this.cell * 1.2;
      return paintLoft(size, colourOf({ seat, team }), team > 0 ? teamMark(team) : paintRunner({ seat, team }, size / 2));
    });
  }

  /** The dashed ring around one who cannot be touched yet. */
  shield() {
    return this.#cache.get("shield", () =>
      figure(this.marker * 2.1, (pen) => {
        fill(pen, oval(0, 0, 44), "#8fe3ff60");
        pen.setLineDash([10, 13]);
        stroke(pen, oval(0, 0, 44), INK, 9);
        stroke(pen, oval(0, 0, 44), "#ffffff", 4.5);
      }),
    );
  }

  /** The glow behind a pigeon. */
  glow() {
    return this.#cache.get("glow", () =>
      figure(this.marker * 2.5, (pen) => {
        const light = pen.createRadialGradient(0, 0, 22, 0, 0, 50);
        light.addColorStop(0, GOLD);
        light.addColorStop(1, `${GOLD}00`);
        fill(pen, oval(0, 0, 50), light);
      }),
    );
  }

  /** The ring around the player's own runner. */
  ring() {
    return this.#cache.get("ring", () =>
      figure(this.marker * 2.2, (pen) => {
        fill(pen, oval(0, 0, 42), "#ffffff60");
        stroke(pen, oval(0, 0, 42), "#ffffff", 13);
        stroke(pen, oval(0, 0, 42), OWN, 7);
      }),
    );
  }

  /** @param {number} angle @param {boolean} pale */
  feather(angle, pale) {
    const turn = nearestTurn(angle);
    return this.#cache.get(2 * turn + Number(pale), () => paintFeather(this.marker * 0.75, turn * TURN, pale));
  }

  /** What shows the way to a pigeon that is out of sight, or with `home` to the player's loft. @param {number} angle @param {boolean} home */
  pointer(angle, home) {
    const turn = nearestTurn(angle);
    return this.#cache.get(`pointer ${turn} ${home}`, () =>
      figure(this.marker * 2, (pen) => {
        pen.save();
        pen.rotate(turn * TURN);
        fill(pen, "M46 0L20 21A29 29 0 1 1 20-21Z", home ? OWN : GOLD, 4);
        pen.restore();
        pen.drawImage(
          home ? paintLoft(this.marker, GOLD, "") : paintPigeon(this.marker, Math.cos(turn * TURN) < 0 ? -1 : 1),
          -24,
          -25,
          48,
          48,
        );
      }),
    );
  }

  /** A rival's name, after its team's letter. @param {Standing} player */
  name(player) {
    const { name, team, away } = player;
    return this.#cache.get(this.#wardrobeOf(player).name, () => {
      const em = this.fontSize;
      const badge = team > 0 ? em * 1.3 : 0;
      const shown = shortened(name);
      const words = away ? t("%s (away)", shown) : shown;
      const squeeze = clamp(NAME_WIDTH / widthOf(shown), SQUEEZE, 1);
      const width = widthOf(words) * em * squeeze;
      return picture(badge + width + em * 0.6, em * 1.6, (pen) => {
        lettering(pen, em);
        pen.setTransform(squeeze, 0, 0, 1, badge + em * 0.3 + width / 2, 0);
        outlined(pen, words, 0, em * 0.85, this.theme.name, this.theme.nameEdge, em * 0.32);
        pen.resetTransform();
        if (team === 0) return;
        fill(pen, oval(em * 0.7, em * 0.8, em * 0.62), teamColour(team), em * 0.1);
        pen.fillStyle = INK;
        pen.fillText(teamMark(team), em * 0.7, em * 0.85);
      });
    });
  }

  /** A speech bubble that points at what is the player's own. @param {string} words @param {boolean} below */
  bubble(words, below) {
    return this.#cache.get(`bubble ${words} ${below}`, () => {
      const em = this.fontSize * 1.2;
      const width = widthOf(words) * em;
      return picture(width + em * 1.8, em * 2.6, (pen) => {
        pen.translate(pen.canvas.width / 2, pen.canvas.height / 2);
        const [half, r, tip] = [width / 2, em * 0.7, below ? -em : em];
        const edge = Math.sign(tip) * r;
        const bubble = new Path2D(`M${-half} ${-r}H${half}a${r} ${r} 0 0 1 0 ${2 * r}H${-half}a${r} ${r} 0 0 1 0 ${-2 * r}`);
        const tail = new Path2D(`M${-em * 0.4} ${edge * 0.9}L0 ${tip * 1.15}L${em * 0.4} ${edge * 0.9}Z`);
        for (const part of [bubble, tail]) stroke(pen, part, "#ffffff", em * 0.25);
        for (const part of [bubble, tail]) fill(pen, part, OWN);
        lettering(pen, em);
        pen.fillStyle = "#ffffff";
        pen.fillText(words, 0, em * 0.06);
      });
    });
  }

  /** What rises from a catch. @param {Standing} scorer */
  point({ name, own }) {
    return this.#cache.get(`point ${own} ${name}`, () => {
      const words = own ? "+1" : `+1 ${shortened(name)}`;
      const em = this.fontSize * (own ? 3 : 1.2);
      const width = widthOf(words) * em;
      return picture(width + em, em * 1.6, (pen) => {
        lettering(pen, em);
        outlined(pen, words, (width + em) / 2, em * 0.85, GOLD, INK, em * 0.28);
      });
    });
  }
}

/** Which of the TURNS is nearest. @param {number} angle */
function nearestTurn(angle) {
  return ((Math.round(angle / TURN) % TURNS) + TURNS) % TURNS;
}

/** A person's name that is too long loses all but the initials of its later words, and then its end. The game's own words are never cut. @param {string} name */
function shortened(name) {
  if (isMadeUp(name) || widthOf(name) <= NAME_WIDTH) return name;
  let shown = name.replace(/ (\p{Lu}\p{M}*)\S{2,}/gu, " $1.");
  const letters = [...shown];
  while (widthOf(shown) * SQUEEZE > NAME_WIDTH && letters.pop()) shown = `${letters.join("")}…`;
  return shown;
}

/** @param {Pen} pen @param {string} words @param {number} x @param {number} y @param {string} colour @param {string} edge @param {number} width of the edge */
function outlined(pen, words, x, y, colour, edge, width) {
  pen.strokeStyle = edge;
  pen.lineWidth = width;
  pen.strokeText(words, x, y);
  pen.fillStyle = colour;
  pen.fillText(words, x, y);
}
