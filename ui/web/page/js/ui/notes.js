import { t } from "../messages.js";
import { byId, element, setShown, setText } from "./dom.js";
import { firstOf, leastType, overflows, shrinkToFit } from "./fit.js";

/** @import { State } from "../game/state.js" */

/** What the owner's projector tells the teacher: who is missing, a name that was picked twice, and marks that are not saved. */
export class Notes {
  #box = byId("missing");
  #words = element("p");
  /** @type {State["notes"]} */
  #notes;
  #waiting = false;

  constructor() {
    this.#box.append(this.#words);
    new ResizeObserver(() => this.#listMissing()).observe(byId("side"));
  }

  /** @param {State} state */
  show({ notes, round }) {
    const waiting = round.status === "waiting";
    if (notes === this.#notes && waiting === this.#waiting) return;
    this.#notes = notes;
    this.#waiting = waiting;
    const { absent = 0, clashes = 0, trouble = "" } = notes ?? {};
    say("clashes", clashes > 0 && t("A name has been picked twice. Settle it on the teacher's page, or in the terminal."));
    say("trouble", trouble !== "" && `${t("Marks are not being saved.")} ${trouble}`);
    setShown(this.#box, waiting && absent > 0);
    this.#listMissing();
  }

  /** Names as many as can be read in the box, and counts the rest. */
  #listMissing() {
    if (this.#box.hidden) return;
    const { absent = 0, missing = [] } = this.#notes ?? {};
    setText(this.#words, missing.length > 0 ? t("Not here yet (%d): %s", absent, missing) : t("Not here yet: %d", absent));
    shrinkToFit(this.#words, this.#box, leastType());
    for (let count = missing.length - 1; count > 1 && overflows(this.#words, this.#box); count = Math.floor(count * 0.95)) {
      setText(this.#words, t("Not here yet (%d): %s", absent, firstOf(missing, count).join(", ")));
    }
  }
}

/** @param {string} id @param {string | false} words */
function say(id, words) {
  setText(byId(id), words || "");
  setShown(byId(id), Boolean(words));
}
