// The referee's code. It is typed out of sight, since the screen may be the projector, and never stored.

import { capital } from "../format.js";
import { t } from "../messages.js";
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
  question.show({
    title: t("Use the referee's code"),
    body: [labelled(t("Referee's code"), field)],
    action: capital(t("take the controls")),
    act,
    dismiss: capital(t("cancel")),
  });
}

/** @param {Seat} seat */
export function askForNewCode(seat) {
  const field = codeField();
  const body = [
    element("p", {}, t("Make up a new one, since others on this network could overhear it.")),
    labelled(t("Referee's code"), field),
  ];
  const act = () => seat.order({ verb: "set-code", code: field.value });
  question.show({ title: t("Referee's code"), body, action: t("Set the code"), act, dismiss: capital(t("cancel")) });
}

function codeField() {
  return textField("code", "", { type: "password", maxLength: 128, required: true });
}
