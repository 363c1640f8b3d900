import { capital } from "../format.js";
import { t } from "../messages.js";
import { Dialog } from "./dialog.js";
import { button, element, keyedList } from "./dom.js";

/** @import { Seat } from "./seat.js" */

/** Has a pupil pick their own name from the teacher's class list. */
export class Register {
  #seat;
  #dialog = new Dialog("register");
  #names = element("div", { className: "register", translate: false });
  #showNames = keyedList(this.#names, String, (/** @type {string} */ name) => ({
    node: button(name, () => this.#confirm(name), { value: name }),
  }));
  #unlisted = false;

  /** @param {Seat} seat */
  constructor(seat) {
    this.#seat = seat;
  }

  /** Asks once for each list, and keeps the names up to date. Call it for each frame from the gateway. */
  update() {
    const { you, missing = [] } = this.#seat.state ?? {};
    const unlisted = Boolean(you?.unlisted) && missing.length > 0;
    if (unlisted && !this.#unlisted) this.open();
    if (!unlisted && this.#unlisted) this.#dialog.hide();
    this.#unlisted = unlisted;
    if (this.#dialog.open) this.#showNames(missing);
  }

  open() {
    this.#showNames(this.#seat.state?.missing ?? []);
    this.#dialog.show({
      title: t("Who are you?"),
      body: [element("p", {}, t("Pick your own name, so that your points count.")), this.#names],
      dismiss: t("I am not on the list"),
    });
    this.#names.querySelector("button")?.focus();
  }

  /** A slip of the finger would give one pupil's marks to another. @param {string} name */
  #confirm(name) {
    const back = button(t("No"), () => this.open());
    this.#dialog.show({
      title: t("Are you %s?", name),
      buttons: [back],
      action: capital(t("that's me")),
      act: () => this.#seat.rename(name),
    });
  }
}
