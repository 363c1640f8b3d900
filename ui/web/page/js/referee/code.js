// The referee's code. It is typed out of sight, since the screen may be the projector, and never stored.

import { text } from "../messages.js";
import { labelled, question, textField } from "../ui/dialog.js";
import { element } from "../ui/dom.js";

/** @import { State } from "../game/state.js" */
/** @import { Seat } from "../ui/seat.js" */

/** Whether the code would give this page more than it has. @param {State} state */
export function couldTakeControls({ you }) {
  return !you.refereeing || you.standingIn || you.deputy;
}

/** @param {Seat} seat */
export function askForCode(seat) {
  const field = codeField();
  const act = () => seat.order({ verb: "take", code: field.value });
  question.show({ title: text.useCode, body: [labelled(text.code, field)], action: text.takeControls, act, dismiss: text.cancel });
}

/** @param {Seat} seat */
export function askForNewCode(seat) {
  const field = codeField();
  const body = [element("p", {}, text.codeAdvice), labelled(text.code, field)];
  const act = () => seat.order({ verb: "set-code", code: field.value });
  question.show({ title: text.code, body, action: text.saveCode, act, dismiss: text.cancel });
}

function codeField() {
  return textField("code", "", { type: "password", maxLength: 128, required: true });
}
