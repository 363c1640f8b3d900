// The layers of one frame above the maze, from the bottom up.

import { sideBySide } from "../format.js";
import { LEFT, NONE } from "../game/maze.js";
import { CATCH_TIME } from "../game/view.js";
import { t, teamMark } from "../messages.js";
import { clamp } from "./camera.js";
import { fill, noise, oval, stamp, stroke } from "./pen.js";
import { WINGBEAT } from "./pigeon.js";
import { GOLD, TINTS } from "./theme.js";

/** @import { Catch, Loft, Runner, View } from "../game/view.js" */
/** @import { Point, Size } from "./camera.js" */

/** With more runners than this in sight, names would hide the maze, so only the leaders have theirs. */
const MOST_NAMES = 40;
const LEADERS = 5;
const MOST_POINTERS = 3;
const FEATHERS = 12;
/** How far above its runner a carried pigeon sits, in markers. */
const CARRIED_HEIGHT = 0.8;
const YOU = t("[over a runner] YOU");
const YOUR_LOFT = t("YOUR LOFT");

/**
 * @typedef {object} Scene
 * @property {import("./pen.js").Pen} pen
 * @property {Size} size of the pen's canvas, which is slow to ask
 * @property {import("./sprites.js").Sprites} sprites
 * @property {(cell: Point) => Point} place the pixel in the middle of a cell
 * @property {number} time in milliseconds, for animation
 * @property {boolean} calm with reduced motion
 * @property {boolean} crowded with so many runners that rivals only bob, and have one pose each
 */

/** @param {Scene} scene @param {View} view */
export function drawScene(scene, view) {
  const { own, pigeons } = view;
  const { sprites } = scene;
  const home = own && view.lofts.find(({ team, seat }) => (team > 0 ? team === own.player.team : seat === own.player.seat));
  const rivals = view.runners.filter((runner) => runner !== own && inSight(scene, runner, 1));
  const seen = pigeons.filter((pigeon) => inSight(scene, pigeon, 1.5));
  const quarry = view.runners.filter((runner) => runner !== own && holdsPigeon(runner));
  drawMarks(scene, view);
  for (const loft of view.lofts) drawLoft(scene, loft, loft === home || loft.team > 0);
  for (const lit of [...seen, ...rivals.filter(holdsPigeon)]) stampAt(scene, sprites.glow(), lit);
  for (const rival of [...rivals].sort((a, b) => Number(holdsPigeon(a)) - Number(holdsPigeon(b)) || a.y - b.y)) drawRunner(scene, rival);
  drawNames(scene, rivals);
  if (own && view.phase === "countdown") drawSpotlight(scene, own, view.clock);
  if (home && inSight(scene, home, 0) && (home.x !== own.x || home.y !== own.y)) drawBubble(scene, YOUR_LOFT, home, 0, own.player.carrying);
  if (own) drawOwn(scene, own);
  for (const pigeon of seen) {
    stampAt(scene, sprites.pigeon(pigeon.facing, wingOf(scene, pigeon.flying && view.phase === "play", pigeon.id)), pigeon, -0.1);
  }
  for (const caught of view.catches) drawCatch(scene, caught, view);
  if (!own || own.player.fleeing) return;
  if (home && own.player.carrying) drawPointers(scene, own, [home], true);
  else
    drawPointers(scene, own, [...pigeons, ...quarry.filter(({ player }) => player.team === 0 || player.team !== own.player.team)], false);
}

/** In a replay, rings the program that is followed, and tints the cells that it marked, the latest most. @param {Scene} scene @param {View} view */
function drawMarks(scene, { maze, followed, marks = [], markColours = [] }) {
  const { pen, place, sprites } = scene;
  const side = sprites.cell * 0.8;
  for (const [i, cell] of marks.entries()) {
    const opacity = Math.round(0x55 + (0x77 * (i + 1)) / marks.length);
    pen.fillStyle = TINTS[markColours[i] ?? 0] + opacity.toString(16);
    const { x, y } = place({ x: maze.x(cell), y: maze.y(cell) });
    pen.fillRect(x - side / 2, y - side / 2, side, side);
  }
  if (followed) stampAt(scene, sprites.ring(), followed, -0.08);
}

/** Whether a runner is one to chase: it has a pigeon, or is one. @param {Runner} runner */
function holdsPigeon({ player }) {
  return Boolean(player.carrying || player.fleeing);
}

/** @param {Scene} scene @param {boolean} flying @param {number} offset so that a flock does not beat in step */
function wingOf({ calm, time }, flying, offset) {
  return flying && !calm ? WINGBEAT[Math.floor(time / 70 + offset) % WINGBEAT.length] : 0;
}

/** @param {Scene} scene @param {Loft} loft @param {boolean} prominent */
function drawLoft(scene, loft, prominent) {
  if (inSight(scene, loft, 1)) stampAt(scene, scene.sprites.loft(loft, prominent), loft, prominent ? -0.25 : -0.05);
}

/** @param {Scene} scene @param {HTMLCanvasElement} sprite @param {Point} cell @param {number} [drop] in cells */
function stampAt({ pen, place, sprites }, sprite, cell, drop = 0) {
  const { x, y } = place(cell);
  stamp(pen, sprite, x, y + drop * sprites.cell);
}

/** The middle of a label above a cell, moved so that all of it shows. @param {Scene} scene @param {Size} label @param {Point} cell @param {number} rise in pixels */
function placeLabel({ place, size }, { width, height }, cell, rise) {
  const { x, y } = place(cell);
  return { x: clamp(x, width / 2, size.width - width / 2), y: clamp(y - rise, height / 2, size.height - height / 2) };
}

/** @param {Scene} scene @param {HTMLCanvasElement} label @param {Point} cell @param {number} rise in pixels */
function stampLabel(scene, label, cell, rise) {
  const { x, y } = placeLabel(scene, label, cell, rise);
  stamp(scene.pen, label, x, y);
}

/** @param {Scene} scene @param {Point} cell @param {number} margin in cells */
function inSight({ size, place, sprites }, cell, margin) {
  const { x, y } = place(cell);
  const edge = margin * sprites.cell;
  return x > -edge && y > -edge && x < size.width + edge && y < size.height + edge;
}

/** @param {Scene} scene @param {Runner} runner */
function drawRunner(scene, runner) {
  const { pen, sprites } = scene;
  const { player, facing, moving } = runner;
  const side = facing === LEFT ? -1 : 1;
  const faint = player.away || player.crashed;
  if (faint) pen.globalAlpha = 0.4;
  if (player.fleeing) {
    stampAt(scene, sprites.pigeon(side, wingOf(scene, moving, 0)), runner, -0.1);
  } else {
    const stride = moving && !scene.calm ? (Math.floor(scene.time / 110) % 2) * 2 - 1 : 0;
    if (scene.crowded && !player.own) stampAt(scene, sprites.runner(player, NONE, 0), runner, -0.12 - 0.03 * stride);
    else stampAt(scene, sprites.runner(player, facing, stride), runner, -0.12);
  }
  if (player.carrying) stampAt(scene, sprites.carried(side), runner, -0.12 - (CARRIED_HEIGHT * sprites.marker) / sprites.cell);
  if (player.safe) stampAt(scene, sprites.shield(), runner, -0.1);
  if (faint) pen.globalAlpha = 1;
}

/** How much higher a label goes, in pixels, to clear what a runner carries. @param {Scene} scene @param {Runner} runner */
function headroom({ sprites }, { player }) {
  return player.carrying ? CARRIED_HEIGHT * 0.8 * sprites.marker : 0;
}

/** Where two names would overlap, that of one who holds a pigeon shows, or else the earlier arrival's. @param {Scene} scene @param {Runner[]} rivals */
function drawNames(scene, rivals) {
  const { sprites } = scene;
  const leaders = () => rivals.filter(({ player }) => player.score > 0 && player.rank <= LEADERS).slice(0, MOST_NAMES);
  /** @type {(Point & {width: number})[]} */
  const taken = [];
  for (const rival of [...rivals.filter(holdsPigeon), ...(rivals.length > MOST_NAMES ? leaders() : rivals)]) {
    const label = sprites.name(rival.player);
    const { x, y } = placeLabel(scene, label, rival, sprites.cell * 0.8 + sprites.fontSize * 0.55 + headroom(scene, rival));
    const width = label.width - sprites.fontSize * 0.4;
    if (taken.some((other) => Math.abs(other.x - x) < (other.width + width) / 2 && Math.abs(other.y - y) < sprites.fontSize)) continue;
    taken.push({ x, y, width });
    stamp(scene.pen, label, x, y);
  }
}

/** @param {Scene} scene @param {Runner} own */
function drawOwn(scene, own) {
  stampAt(scene, scene.sprites.ring(), own, -0.08);
  drawRunner(scene, own);
  drawBubble(scene, sideBySide(teamMark(own.player.team), YOU), own, headroom(scene, own), !own.moving);
}

/** @param {Scene} scene @param {string} words @param {Point} cell @param {number} rise in pixels @param {boolean} [bouncing] */
function drawBubble(scene, words, cell, rise, bouncing) {
  const { sprites, calm, time } = scene;
  const { y } = scene.place(cell);
  const bounce = bouncing && !calm ? Math.abs(Math.sin(time / 220)) * 0.2 : 0;
  const distance = sprites.marker * (1 + bounce) + sprites.fontSize * 1.1;
  const below = y < sprites.marker + 2 * sprites.fontSize + rise;
  stampLabel(scene, sprites.bubble(words, below), cell, below ? -distance : distance + rise);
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

/** Points from the edge of the screen to the nearest goals beyond it. @param {Scene} scene @param {Runner} own @param {Point[]} goals @param {boolean} home */
function drawPointers(scene, own, goals, home) {
  const { pen, sprites } = scene;
  /** @param {Point} goal */
  const distance = (goal) => Math.hypot(goal.x - own.x, goal.y - own.y);
  const nearest = goals.sort((a, b) => distance(a) - distance(b)).slice(0, MOST_POINTERS);
  for (const goal of nearest.filter((near) => !inSight(scene, near, 0.3))) {
    const to = scene.place(goal);
    const x = clamp(to.x, sprites.marker, pen.canvas.width - sprites.marker);
    const y = clamp(to.y, sprites.marker, pen.canvas.height - sprites.marker);
    stamp(pen, sprites.pointer(Math.atan2(to.y - y, to.x - x), home), x, y);
  }
}
