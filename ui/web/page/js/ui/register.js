import { capital } from "../format.js";
import { device } from "../input/device.js";
import { t } from "../messages.js";
import { Dialog } from "./dialog.js";
import { button, element, setShown, setText } from "./dom.js";
import { askWhoseTurn } from "./turn.js";

/** @import { Frame, Pupil, Reply } from "../net/wire.js" */
/** @import { Seat } from "./seat.js" */

/** A request or its answer is lost if the host changes, so it is repeated: seldom, once it awaits the teacher. */
const ASK_AGAIN = 3000;
const ASK_AGAIN_IN_A_CLASH = 10_000;

/** Has a pupil pick their own name from the class, which only the teacher's machine has. No name is stored. */
export class Register {
  /** Opens it, in sight of whoever is handed the device. */
  button = button("", () => this.open(), { id: "change-player", hidden: true });
  #seat;
  #dialog = new Dialog("register");
  #status = element("p", { id: "register-status" });
  /** What the owner has yet to answer: a pick, or with no pupil, the list. @type {{pupil?: Pupil, due: number, clash?: boolean} | null} */
  #request = null;
  #game = "";
  /** The seat that has no pupil, and has been asked for one. */
  #unlisted = "";

  /** @param {Seat} seat */
  constructor(seat) {
    this.#seat = seat;
    this.#status.setAttribute("role", "status");
  }

  /** Call it for each frame from the gateway. @param {Frame} frame */
  update({ replies = [] }) {
    if (!this.#seat.state) return;
    const { game, you, round } = this.#seat.state;
    if (game.id !== this.#game) this.#finish();
    this.#game = game.id;
    const unlisted = you.unlisted ? you.seat : "";
    if (unlisted !== this.#unlisted && !unlisted) this.#finish();
    else if (unlisted !== this.#unlisted && !this.#request) this.open();
    this.#unlisted = unlisted;
    for (const reply of replies) this.#hear(reply);
    this.#ask(Boolean(game.ownerHere));

    setText(this.button, you.unlisted ? t("Who are you?") : t("Change player"));
    setShown(this.button, game.hasClass && (you.unlisted || round.status !== "running"));
  }

  open() {
    this.#await(undefined);
  }

  /** @param {Pupil | undefined} pupil */
  #await(pupil) {
    this.#request = { pupil, due: 0 };
    setText(this.#status, "");
    const other = pupil && button(t("Pick another name"), () => this.open());
    this.#dialog.show({ title: t("Who are you?"), body: [this.#status], buttons: [other], dismiss: t("Back to the game") });
  }

  /** @param {boolean} ownerHere */
  #ask(ownerHere) {
    const request = this.#request;
    if (!request) return;
    const name = request.pupil?.name ?? "";
    const asking = name ? t("Asking to be %s…", name) : t("Waiting for the class list…");
    const waiting = request.clash ? t("%s is playing on another device. Wait for your teacher.", name) : asking;
    setText(this.#status, ownerHere ? waiting : t("Waiting for the teacher's computer. You can play meanwhile."));
    if (!ownerHere || performance.now() < request.due) return;
    request.due = performance.now() + (request.clash ? ASK_AGAIN_IN_A_CLASH : ASK_AGAIN);
    this.#seat.link.order({ verb: request.pupil ? "pick" : "class", pupil: request.pupil?.id, name: device() });
  }

  /** @param {Reply} reply */
  #hear({ kind, class: pupils = [] }) {
    const request = this.#request;
    if (!request || (kind === "class") === Boolean(request.pupil)) return; // it answers an earlier one
    if (kind === "clash") {
      Object.assign(request, { clash: true, due: performance.now() + ASK_AGAIN_IN_A_CLASH });
      return;
    }
    this.#finish();
    if (kind === "class") this.#list(pupils);
    const name = request.pupil?.name ?? "";
    if (kind === "dismissed") this.#tell(t("Your teacher says that you are not %s.", name));
    if (kind === "kept-out") this.#tell(t("%s has been removed from this lesson. Talk to your teacher.", name));
  }

  /** @param {string} why a pick is refused */
  #tell(why) {
    const [title, body] = [t("Who are you?"), [element("p", {}, why)]];
    this.#dialog.show({ title, body, action: t("Pick another name"), act: () => this.open(), dismiss: t("Back to the game") });
  }

  #finish() {
    this.#request = null;
    this.#dialog.hide();
  }

  /** @param {Pupil[]} pupils */
  #list(pupils) {
    const buttons = pupils.map((pupil) => button(pupil.name, () => this.#confirm(pupil, pupils), { value: pupil.name }));
    const names = element("div", { className: "register", translate: false, tabIndex: -1 }, ...buttons);
    const words = pupils.flatMap(({ name }) => name.split(/[ -]/));
    names.style.setProperty("--longest-word", String(Math.max(0, ...words.map(({ length }) => length)))); // so that none is broken
    this.#dialog.show({
      title: t("Who are you?"),
      body: [element("p", {}, t("Pick your own name, so that your points count.")), names],
      dismiss: this.#unlisted ? t("I am not on the list") : capital(t("cancel")),
    });
    names.focus({ preventScroll: true }); // not a name, which a second Enter would pick
  }

  /** A slip of the finger would give one pupil's marks to another. @param {Pupil} pupil @param {Pupil[]} pupils */
  #confirm(pupil, pupils) {
    const from = this.#seat.state?.you.name ?? "";
    if (this.#unlisted || from === pupil.name) {
      const back = button(t("No"), () => this.#list(pupils));
      const act = () => this.#await(pupil);
      this.#dialog.show({ title: t("Are you %s?", pupil.name), buttons: [back], action: capital(t("that's me")), act });
      return;
    }
    askWhoseTurn(this.#dialog, { from, to: pupil.name }, t("Wrong pick"), (newTurn) => {
      if (newTurn) this.#seat.takeNewTurn();
      this.#await(pupil);
    });
  }
}
