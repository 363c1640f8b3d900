import { capital } from "../format.js";
import { t } from "../messages.js";
import { button, element } from "./dom.js";

/** @import { Dialog } from "./dialog.js" */

/**
 * Asks whose the points on this device are, now that it is to have another name. Enter
 * takes the new turn, which moves nobody's points.
 * @param {Dialog} dialog
 * @param {{from: string, to: string}} names
 * @param {string} mend the label of the other choice
 * @param {(newTurn: boolean) => void} chosen
 */
export function askWhoseTurn(dialog, { from, to }, mend, chosen) {
  const keepSeat = () => {
    dialog.hide();
    chosen(false);
  };
  /** @param {string} label @param {string} meaning */
  const line = (label, meaning) => element("p", { className: "lines" }, element("b", {}, label), element("small", {}, meaning));
  dialog.show({
    title: t("Are you %s?", to),
    body: [
      line(t("New turn"), t("%s keeps the points scored so far.", from)),
      line(mend, t("It was you who played here, so those points are yours.")),
    ],
    action: t("New turn"),
    act: () => chosen(true),
    buttons: [button(mend, keepSeat, { id: "same-player" })],
    dismiss: capital(t("cancel")),
  });
}
