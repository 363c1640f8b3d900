// Gamepads have no events, so they are looked at on every frame.

/**
 * @param {(gamepad: Gamepad) => number | undefined} read what is held on one
 * @param {(held: number) => void} act is called whenever that changes to something
 * @returns {() => void} to call on every frame
 */
export function watchGamepads(read, act) {
  /** @type {number | undefined} */
  let last;
  let connected = false;
  addEventListener("gamepadconnected", () => {
    connected = true;
    document.body.classList.add("with-gamepad");
  });
  return () => {
    if (!connected) return;
    const held = Array.from(navigator.getGamepads(), (gamepad) => (gamepad ? read(gamepad) : undefined)).find((one) => one !== undefined);
    if (held !== undefined && held !== last) act(held);
    last = held;
  };
}
