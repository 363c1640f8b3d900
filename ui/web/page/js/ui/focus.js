// Keeps the keyboard inside the uppermost open dialog. iPadOS 15 has neither a dialog element nor inert.

const CONTROLS = "a[href], button, input, select, textarea, summary";

/** The dialog that lies over any other: the gate, or else the last in the document. */
export function uppermostDialog() {
  const open = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[aria-modal]:not([hidden])")]);
  return open.find(({ id }) => id === "gate") ?? open.pop();
}

/** Every step is taken here, since Safari's own skip buttons, and so would leave. @param {HTMLElement} dialog @param {boolean} back */
function moveFocus(dialog, back) {
  const all = /** @type {HTMLElement[]} */ ([...dialog.querySelectorAll(CONTROLS)]);
  const controls = all.filter((control) => !control.matches(":disabled") && control.getClientRects().length > 0);
  if (back) controls.reverse();
  const from = document.activeElement ?? dialog;
  const side = back ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  // One in a closed details element has a box, but takes no focus.
  for (const control of [...controls.filter((other) => from.compareDocumentPosition(other) & side), ...controls]) {
    control.focus();
    if (document.activeElement === control) return;
  }
}

document.addEventListener("keydown", (event) => {
  const dialog = event.code === "Tab" && !event.ctrlKey && !event.altKey && !event.metaKey && uppermostDialog();
  if (!dialog) return;
  event.preventDefault();
  moveFocus(dialog, event.shiftKey);
});
