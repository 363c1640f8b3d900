// The four ways to steer. Each only ever names a direction, as a key does in a terminal.

import { DOWN, LEFT, NONE, RIGHT, UP } from "../game/maze.js";
import { uppermostDialog } from "../ui/focus.js";
import { watchGamepads } from "./gamepad.js";

/** @typedef {(direction: number) => void} Steer */

/** By physical position, so that the same keys steer on every layout. */
export const KEYS = new Map([
  ["KeyW", UP],
  ["KeyD", RIGHT],
  ["KeyS", DOWN],
  ["KeyA", LEFT],
  ["ArrowUp", UP],
  ["ArrowRight", RIGHT],
  ["ArrowDown", DOWN],
  ["ArrowLeft", LEFT],
  ["Space", NONE],
]);

/** How far a finger moves, in CSS pixels, to mean a direction. */
export const SWIPE = 14;
/** The part of the pad's width, around its middle, that means "stand still". */
const PAD_MIDDLE = 0.15;
/** The buttons of the standard gamepad: its cross, and the lowest of the other four. */
const BUTTONS = new Map([
  [12, UP],
  [15, RIGHT],
  [13, DOWN],
  [14, LEFT],
  [0, NONE],
]);
const STICK_DEAD_ZONE = 0.5;

/** @param {number} dx @param {number} dy */
function directionOf(dx, dy) {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? RIGHT : LEFT;
  return dy > 0 ? DOWN : UP;
}

/** Whether a key press is meant for the game, and not for a form or the browser. @param {KeyboardEvent} event */
export function isForGame({ target, ctrlKey, altKey, metaKey }) {
  return !(ctrlKey || altKey || metaKey || uppermostDialog() || (target instanceof Element && target.closest(".dialog, #desk")));
}

/** Space stops the runner even while a button has the focus. Enter presses that. @param {Steer} steer */
export function steerByKeys(steer) {
  addEventListener("keydown", (event) => {
    const direction = KEYS.get(event.code);
    if (direction === undefined || !isForGame(event)) return;
    event.preventDefault();
    steer(direction);
  });
  // Firefox presses a button as the key comes up, whatever became of its going down.
  addEventListener("keyup", (event) => event.code === "Space" && isForGame(event) && event.preventDefault());
}

/** A finger need not lift between turns: each new stretch is a swipe. @param {HTMLElement} area @param {Steer} steer */
export function steerBySwipes(area, steer) {
  /** @type {Map<number, {x: number, y: number, direction: number}>} */
  const fingers = new Map();
  area.addEventListener("pointerdown", ({ pointerId, clientX, clientY, target }) => {
    if (target instanceof Element && target.closest("#pad, .dialog, #desk")) return;
    fingers.set(pointerId, { x: clientX, y: clientY, direction: NONE });
  });
  area.addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    const from = fingers.get(pointerId);
    if (!from || Math.hypot(x - from.x, y - from.y) < SWIPE) return;
    const direction = directionOf(x - from.x, y - from.y);
    fingers.set(pointerId, { x, y, direction });
    if (direction !== from.direction) steer(direction);
  });
  for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(end, ({ pointerId }) => fingers.delete(pointerId));
  }
}

/** A thumb may slide from one arm of the pad to the next. @param {HTMLElement} pad @param {Steer} steer */
export function steerByPad(pad, steer) {
  /** @param {PointerEvent} event */
  const follow = ({ type, buttons, clientX, clientY }) => {
    if (type === "pointermove" && buttons === 0) return;
    const box = pad.getBoundingClientRect();
    const [dx, dy] = [(clientX - box.left) / box.width - 0.5, (clientY - box.top) / box.height - 0.5];
    const direction = Math.hypot(dx, dy) < PAD_MIDDLE ? NONE : directionOf(dx, dy);
    if (type === "pointermove" && (direction === NONE || pad.dataset.held === String(direction))) return;
    pad.dataset.held = String(direction);
    steer(direction);
  };
  pad.addEventListener("pointerdown", follow);
  pad.addEventListener("pointermove", follow);
  for (const end of ["pointerup", "pointercancel", "pointerleave"]) {
    pad.addEventListener(end, () => delete pad.dataset.held);
  }
  // A screen reader clicks a button without a pointer.
  for (const button of pad.querySelectorAll("button")) {
    button.addEventListener("click", ({ detail }) => detail === 0 && steer(Number(button.value)));
  }
}

/** @param {Steer} steer @returns {() => void} to call on every frame */
export function steerByGamepad(steer) {
  return watchGamepads(heldOn, steer);
}

/** @param {Gamepad} gamepad */
function heldOn(gamepad) {
  const [dx = 0, dy = 0] = gamepad.axes;
  if (Math.hypot(dx, dy) > STICK_DEAD_ZONE) return directionOf(dx, dy);
  return [...BUTTONS].find(([button]) => gamepad.buttons[button]?.pressed)?.[1];
}

/**
 * Keeps touches from scrolling, zooming or reloading the page, outside parts of
 * the class "scrolls". The style sheet does the same, but Safari needs this too.
 */
export function holdPageStill() {
  /** @param {Event} event */
  const prevent = (event) => {
    if (!(event.target instanceof Element && event.target.closest(".scrolls"))) event.preventDefault();
  };
  document.addEventListener("touchmove", prevent, { passive: false });
  document.addEventListener("gesturestart", prevent);
}
