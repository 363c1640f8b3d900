// The layers of one frame above the maze, from the bottom up.

import { CATCH_TIME } from "../game/view.js";
import { clamp } from "./camera.js";
import { fill, noise, oval, stamp, stroke } from "./pen.js";
import { WINGBEAT } from "./pigeon.js";
import { GOLD } from "./theme.js";

/** @import { Catch, Runner, View } from "../game/view.js" */
/** @import { Point } from "./camera.js" */

/** With more runners than this in sight, names would hide the maze, so only the leaders have theirs. */
const MOST_NAMES = 40;
const LEADERS = 5;
const MOST_POINTERS = 3;
const FEATHERS = 12;

/**
 * @typedef {object} Scene
 * @property {import("./pen.js").Pen} pen
 * @property {import("./sprites.js").Sprites} sprites
 * @property {(cell: Point) => Point} place the pixel in the middle of a cell
 * @property {number} time in milliseconds, for animation
 * @property {boolean} calm with reduced motion
 */

/** @param {Scene} scene @param {View} view */
export function drawScene(scene, view) {
  const { own, pigeons } = view;
  const rivals = view.runners.filter((runner) => runner !== own && inSight(scene, runner, 1));
  for (const rival of [...rivals].sort((a, b) => a.y - b.y)) drawRunner(scene, rival);
  drawNames(scene, rivals);
  if (own && view.phase === "countdown") drawSpotlight(scene, own, view.clock);
  for (const pigeon of pigeons) stampAt(scene, scene.sprites.glow(), pigeon);
  if (own) drawOwn(scene, own);
  for (const pigeon of pigeons) {
    const beat = scene.calm ? 0 : Math.floor(scene.time / 70 + pigeon.id) % WINGBEAT.length;
    const wing = pigeon.flying && view.phase === "play" && !scene.calm ? WINGBEAT[beat] : 0;
    stampAt(scene, scene.sprites.pigeon(pigeon.facing, wing), pigeon, -0.1);
  }
  for (const caught of view.catches) drawCatch(scene, caught, view);
  if (own) drawPointers(scene, own, pigeons);
}

/** @param {Scene} scene @param {HTMLCanvasElement} sprite @param {Point} cell @param {number} [drop] in cells */
function stampAt({ pen, place }, sprite, cell, drop = 0) {
  const { x, y } = place({ x: cell.x, y: cell.y + drop });
  stamp(pen, sprite, x, y);
}

/** Draws a label above a cell, moved so that all of it shows. @param {Scene} scene @param {HTMLCanvasElement} label @param {Point} cell @param {number} rise in pixels */
function stampLabel({ pen, place }, label, cell, rise) {
  const { x, y } = place(cell);
  stamp(pen, label, clamp(x, label.width / 2, pen.canvas.width - label.width / 2), Math.max(y - rise, label.height / 2));
}

/** @param {Scene} scene @param {Point} cell @param {number} margin in cells */
function inSight({ pen, place, sprites }, cell, margin) {
  const { x, y } = place(cell);
  const edge = margin * sprites.cell;
  return x > -edge && y > -edge && x < pen.canvas.width + edge && y < pen.canvas.height + edge;
}

/** @param {Scene} scene @param {Runner} runner */
function drawRunner(scene, runner) {
  const stride = runner.moving && !scene.calm ? (Math.floor(scene.time / 110) % 2) * 2 - 1 : 0;
  scene.pen.globalAlpha = runner.player.away ? 0.4 : 1;
  stampAt(scene, scene.sprites.runner(runner.player, runner.facing, stride), runner, -0.12);
  scene.pen.globalAlpha = 1;
}

/** Where two names would overlap, the earlier arrival's shows. @param {Scene} scene @param {Runner[]} rivals */
function drawNames(scene, rivals) {
  const { sprites } = scene;
  const leaders = () => rivals.filter(({ player }) => player.score > 0 && player.rank <= LEADERS).slice(0, MOST_NAMES);
  /** @type {(Point & {width: number})[]} */
  const taken = [];
  for (const rival of rivals.length > MOST_NAMES ? leaders() : rivals) {
    const label = sprites.name(rival.player);
    const { x, y } = scene.place(rival);
    const width = label.width - sprites.fontSize * 0.4;
    if (taken.some((other) => Math.abs(other.x - x) < (other.width + width) / 2 && Math.abs(other.y - y) < sprites.fontSize)) continue;
    taken.push({ x, y, width });
    stampLabel(scene, label, rival, sprites.cell * 0.8 + sprites.fontSize * 0.55);
  }
}

/** @param {Scene} scene @param {Runner} own */
function drawOwn(scene, own) {
  const { sprites, pen } = scene;
  stampAt(scene, sprites.ring(), own, -0.08);
  drawRunner(scene, own);
  const { x, y } = scene.place(own);
  const bounce = scene.calm || own.moving ? 0 : Math.abs(Math.sin(scene.time / 220)) * 0.2;
  const distance = sprites.marker * (1 + bounce) + sprites.fontSize * 1.1;
  const below = y < sprites.marker + 2 * sprites.fontSize;
  stamp(pen, sprites.you(own.player.team, below), x, below ? y + distance : y - distance);
}

/** Dims all but the player's corner of the maze, so that they have found it by "go". @param {Scene} scene @param {Runner} own @param {number} left of the countdown */
function drawSpotlight({ pen, place, sprites }, own, left) {
  const { x, y } = place(own);
  const shade = oval(x, y, sprites.marker * 3.2);
  shade.rect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.fillStyle = `rgba(30, 20, 110, ${0.45 * Math.min(left / 500, 1)})`;
  pen.fill(shade, "evenodd");
}

/** @param {Scene} scene @param {Catch} caught @param {View} view */
function drawCatch(scene, caught, view) {
  const { pen, sprites, calm } = scene;
  if (!inSight(scene, caught, 3)) return;
  const { x, y } = scene.place(caught);
  const part = Math.min(caught.age / CATCH_TIME, 1);
  const burst = calm ? 0.6 : 1 - (1 - part) ** 5;
  if (!calm && part < 0.3) {
    pen.globalAlpha = 1 - part / 0.3;
    fill(pen, oval(x, y, sprites.marker * 1.4 * burst), "#ffffff");
    stroke(pen, oval(x, y, sprites.marker * 2.2 * burst), GOLD, sprites.marker * 0.25);
  }
  pen.globalAlpha = Math.min((1 - part) * 3, 1);
  for (let i = 0; i < FEATHERS; i++) {
    const angle = ((i + noise(caught.id, i)) / FEATHERS) * 2 * Math.PI;
    const reach = sprites.marker * burst * (1 + 1.6 * noise(caught.id, i + FEATHERS));
    const [sway, fall] = calm ? [0, 0] : [Math.sin(part * 9 + i), part * part * sprites.marker];
    stamp(pen, sprites.feather(angle + sway, i % 3 > 0), x + Math.cos(angle) * reach, y + Math.sin(angle) * reach + fall);
  }
  const scorer = view.standings.find(({ seat }) => seat === caught.by);
  if (scorer) {
    const shown = caught.awardAge / CATCH_TIME;
    pen.globalAlpha = clamp((1 - shown) * 4, 0, 1);
    stampLabel(scene, sprites.point(scorer), caught, sprites.marker * (1.2 + (calm ? 0 : shown)));
  }
  pen.globalAlpha = 1;
}

/** Points from the edge of the screen to the nearest pigeons beyond it. @param {Scene} scene @param {Runner} own @param {Point[]} pigeons */
function drawPointers(scene, own, pigeons) {
  const { pen, sprites } = scene;
  /** @param {Point} pigeon */
  const distance = (pigeon) => Math.hypot(pigeon.x - own.x, pigeon.y - own.y);
  const nearest = [...pigeons].sort((a, b) => distance(a) - distance(b)).slice(0, MOST_POINTERS);
  for (const pigeon of nearest.filter((near) => !inSight(scene, near, 0.3))) {
    const to = scene.place(pigeon);
    const x = clamp(to.x, sprites.marker, pen.canvas.width - sprites.marker);
    const y = clamp(to.y, sprites.marker, pen.canvas.height - sprites.marker);
    stamp(pen, sprites.pointer(Math.atan2(to.y - y, to.x - x)), x, y);
  }
}
