// What this page's referee may not do just now, and why. The host checks every order again.

import { t } from "../messages.js";
import { element, setShown, setText } from "../ui/dom.js";

/** @import { State } from "../game/state.js" */
/** @import { Child } from "../ui/dom.js" */

/** Why the controls cannot be passed on, or "". @param {State} state */
export function needsOwnControls(state) {
  return state.you.deputy ? t("The controls are only shared with you, and are not yours to pass on.") : "";
}

/** Controls that are greyed out together, under the reason. @param {Child[]} controls */
export function group(...controls) {
  const reason = element("p", { className: "reason", hidden: true });
  const node = element("fieldset", {}, reason, ...controls);
  /** @param {string} why "" to allow them */
  const forbid = (why) => {
    node.disabled = why !== "";
    setText(reason, why);
    setShown(reason, why !== "");
  };
  return { node, forbid };
}
