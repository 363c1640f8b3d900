// The ways to answer a question. None of them can be part of steering.

import { watchGamepads } from "./gamepad.js";
import { isForGame, SWIPE } from "./steer.js";

/** The standard gamepad's shoulder buttons and triggers: L1, R1, L2 and R2. */
const SHOULDERS = [4, 5, 6, 7];

/** @param {(choice: number) => void} choose @returns {() => void} to call on every frame */
export function chooseByGamepad(choose) {
  /** @param {Gamepad} gamepad */
  const read = ({ buttons }) => SHOULDERS.find((button) => buttons[button]?.pressed);
  return watchGamepads(read, (button) => choose(SHOULDERS.indexOf(button)));
}

/** By physical position, since AZERTY has signs where the digits are. @param {(choice: number) => void} choose */
export function chooseByKeys(choose) {
  addEventListener("keydown", (event) => {
    const digit = /^(?:Digit|Numpad)([1-4])$/.exec(event.code)?.[1];
    // Without Num Lock, the keypad's 2 and 4 are arrows.
    if (digit && !event.repeat && !event.key.startsWith("Arrow") && isForGame(event)) choose(Number(digit) - 1);
  });
}

/**
 * A tap counts if it begins and ends on this very button, and never moves far enough to steer.
 * A click would not do: browsers give none while another finger is on the pad, and give one
 * after a short swipe.
 * @param {HTMLButtonElement} button
 * @param {() => void} choose
 */
export function chooseByTap(button, choose) {
  /** @type {{id: number, x: number, y: number} | null} */
  let finger = null;
  /** @param {PointerEvent} event */
  const stays = ({ pointerId, clientX, clientY }) => finger?.id === pointerId && Math.hypot(clientX - finger.x, clientY - finger.y) < SWIPE;
  button.addEventListener("pointerdown", ({ pointerId, clientX, clientY, button: pressed }) => {
    if (pressed === 0) finger = { id: pointerId, x: clientX, y: clientY };
  });
  button.addEventListener("pointermove", (event) => {
    if (finger?.id === event.pointerId && !stays(event)) finger = null;
  });
  button.addEventListener("pointerup", (event) => {
    if (stays(event)) choose();
  });
  button.addEventListener("pointerleave", () => {
    finger = null;
  });
  button.addEventListener("click", ({ detail }) => detail === 0 && choose()); // by a key or a screen reader
}
