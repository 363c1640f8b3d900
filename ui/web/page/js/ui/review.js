// Questions with their right answers, for after a round.

import { capital } from "../format.js";
import { t } from "../messages.js";
import { Dialog } from "./dialog.js";
import { button, byId, element, setChildren, setShown } from "./dom.js";

/** @import { State } from "../game/state.js" */
/** @import { Mistake, Quiz } from "../net/wire.js" */

/** @param {Mistake[]} mistakes */
function listOf(mistakes) {
  /** @param {string} className @param {string} text */
  const said = (className, text) => element("span", { className, translate: false }, element("bdi", {}, text));
  const rows = mistakes.map(({ text, answer, chosen, asked, wrong = 0 }) =>
    element(
      "li",
      {},
      said("asked", text),
      said("right", answer),
      said("wrong", chosen),
      asked !== undefined && element("small", {}, t("%d of %d wrong", wrong, asked)),
    ),
  );
  return element("ol", { className: "mistakes" }, ...rows);
}

/** Shows the projector the questions that the class missed most. @param {Mistake[]} missed */
export function showMissed(missed) {
  setChildren(byId("missed"), element("h2", {}, t("Most missed")), listOf(missed));
  setShown(byId("missed"), missed.length > 0);
}

/** A player's own answers, under the podium and apart from its points. */
export class OwnMarks {
  #node = byId("marks");
  #dialog = new Dialog("revise");
  /** The quiz as it stands on the podium. @type {Quiz | undefined} */
  #quiz;

  /** @param {State} state */
  update(state) {
    const quiz = state.round.status === "over" ? state.quiz : undefined;
    if (quiz === this.#quiz) return;
    this.#quiz = quiz;
    const { asked = 0, right = 0, revise = [] } = quiz ?? {};
    const open = () => this.#dialog.show({ title: t("To revise"), body: [listOf(revise)], dismiss: capital(t("close")) });
    setChildren(
      this.#node,
      asked > 0 && element("b", {}, t("Right answers: %d of %d", right, asked)),
      revise.length > 0 && button(`${t("To revise")} (${revise.length})`, open, { id: "to-revise", className: "primary" }),
    );
    setShown(this.#node, this.#node.childElementCount > 0);
    if (!quiz) this.#dialog.hide();
  }

  /** The list to revise, for the end of the lesson. */
  keepsake() {
    const { revise = [] } = this.#quiz ?? {};
    this.#dialog.hide();
    return revise.length > 0 && element("section", {}, element("h2", {}, t("To revise")), listOf(revise));
  }
}
