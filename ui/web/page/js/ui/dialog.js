import { capital } from "../format.js";
import { t } from "../messages.js";
import { button, element, setChildren } from "./dom.js";
import { uppermostDialog } from "./focus.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Card
 * @property {string} title
 * @property {Child} [picture] above the title
 * @property {Child[]} [body]
 * @property {string} [action] the label of the main button, which Enter presses
 * @property {() => void} [act]
 * @property {Child[]} [buttons] beside the main one
 * @property {string} [dismiss] the label of a button that only closes the card, as Escape does
 */

/** A card over the page. The browser's own prompts would stop the game, and iPadOS 15 has no dialog element. */
export class Dialog {
  #node;
  #dismissible = false;
  /** What had the focus before it opened. @type {Element | null} */
  #opener = null;

  /** @param {string} id */
  constructor(id) {
    this.#node = element("div", { id, className: "dialog scrolls", hidden: true, tabIndex: -1 });
    this.#node.setAttribute("role", "dialog");
    this.#node.setAttribute("aria-modal", "true");
    document.body.prepend(this.#node);
    document.addEventListener("keydown", (event) => {
      if (event.code !== "Escape" || !this.#dismissible || uppermostDialog() !== this.#node) return;
      event.stopImmediatePropagation(); // so that whatever is behind it stays open
      this.hide();
    });
  }

  get open() {
    return !this.#node.hidden;
  }

  /** @param {Card} card */
  show({ title, picture, body = [], action, act, buttons = [], dismiss }) {
    const main = action && element("button", { className: "primary" }, action);
    const close = dismiss && button(dismiss, () => this.hide());
    const row = element("div", { className: "buttons" }, main, ...buttons, close);
    const form = element("form", { className: "card" }, picture, element("h1", {}, title), ...body, row);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.hide();
      act?.();
    });
    this.#dismissible = Boolean(dismiss);
    if (!this.open) this.#opener = document.activeElement;
    this.#node.setAttribute("aria-label", title);
    setChildren(this.#node, form);
    this.#node.hidden = false;
    if (uppermostDialog() !== this.#node) return;

    // On a tablet, focus in a field would raise the keyboard over the button.
    const fields = [...form.querySelectorAll("input")];
    const field = fields.find(({ required }) => required) ?? (matchMedia("(pointer: coarse)").matches ? undefined : fields[0]);
    // A card that is higher than the screen is read from its top.
    (field || main || close || this.#node).focus({ preventScroll: !field });
    if (!field) this.#node.scrollTo(0, 0);
    field?.select();
  }

  hide() {
    const hadFocus = uppermostDialog() === this.#node;
    this.#node.hidden = true;
    setChildren(this.#node);
    const next = uppermostDialog() ?? this.#opener;
    if (hadFocus && next instanceof HTMLElement) next.focus({ preventScroll: true });
  }
}

/** The dialog for everything that can be dismissed. */
export const question = new Dialog("prompt");

/** @param {string} id @param {string} value @param {Partial<HTMLInputElement>} [properties] */
export function textField(id, value, properties = {}) {
  return element("input", { id, value, maxLength: 48, autocomplete: "off", spellcheck: false, ...properties });
}

/** @param {string} label @param {HTMLElement} control */
export function labelled(label, control) {
  return element("label", { className: "field" }, element("span", {}, label), control);
}

/** @param {string} title @param {string} name as it is now @param {(name: string) => void} chosen */
export function askForName(title, name, chosen) {
  const field = textField("new-name", name, { required: true });
  const body = [labelled(t("Name"), field)];
  question.show({ title, body, action: t("Rename"), act: () => chosen(field.value), dismiss: capital(t("cancel")) });
}

/** A button in a question, which closes it before it acts. @param {string} id @param {string} label @param {() => void} act */
export function choice(id, label, act) {
  const choose = () => {
    question.hide();
    act();
  };
  return button(label, choose, { id });
}
