import { paintChase } from "../draw/poster.js";
import { capital } from "../format.js";
import { gameTitle, playerName } from "../language.js";
import { t } from "../messages.js";
import { keepPasscode } from "../net/storage.js";
import { labelled, textField } from "./dialog.js";
import { element } from "./dom.js";
import { languageChooser } from "./languages.js";

/** @import { Greeting } from "../net/wire.js" */

/** A tablet's keyboard adds a space after a word, so keep leaves that out. @param {Partial<HTMLInputElement>} [properties] */
export function passcodeField(properties) {
  const field = textField("passcode", "", { maxLength: 256, autocapitalize: "none", ...properties });
  field.setAttribute("autocorrect", "off");
  return { field, node: labelled(t("Passcode"), field), keep: () => field.value !== "" && keepPasscode(field.value.trim(), "") };
}

/**
 * The card that a player meets first. It can be shown at once, and fitted to the game when that has greeted.
 * @param {string} lastName that was typed on this device
 * @param {(name: string) => void} join
 */
export function welcomeCard(lastName, join) {
  const name = textField("name", new URLSearchParams(location.search).get("name") || playerName(lastName));
  const nameRow = labelled(t("Your name"), name);
  const passcode = passcodeField();
  passcode.node.hidden = true;
  const title = element("p", { id: "game-title" }, t("Catch the pigeons!"));
  let suggested = lastName;

  /** @param {Greeting} greeting @param {boolean} needsPasscode */
  function fit(greeting, needsPasscode) {
    const typing = document.activeElement === name;
    title.textContent = gameTitle(greeting.title) || t("Catch the pigeons!");
    passcode.node.hidden = !needsPasscode;
    nameRow.hidden = greeting.hasClass;
    if (name.value === "") {
      suggested = greeting.name;
      name.value = playerName(suggested);
      if (typing) name.select();
    }
    if (typing && greeting.hasClass) passcode.field.focus();
  }

  function act() {
    passcode.keep();
    join(name.value === playerName(suggested) ? suggested : name.value); // so that others read it in their language
  }

  const card = {
    picture: paintChase(),
    title: t("[the game's name] Maze"),
    body: [title, nameRow, passcode.node],
    action: capital(t("[verb] play")),
    act,
    buttons: [languageChooser()],
  };
  return { card, fit };
}
