import { labelled } from "../ui/dialog.js";
import { element, keyedList, setText } from "../ui/dom.js";

/** @import { Choice, MenuRow } from "../net/wire.js" */
/** @import { Seat } from "../ui/seat.js" */
/** @import { Panel } from "./desk.js" */

/** One part of the menu that the gateway describes. @param {Seat} seat @param {"play" | "entry"} part @returns {Panel} */
export function settingsPanel(seat, part) {
  const node = element("div", { className: "settings" });
  const show = keyedList(
    node,
    (/** @type {MenuRow} */ row) => row.name,
    (row) => settingRow(seat, row),
  );
  return { node, update: ({ menu = [] }) => show(menu.filter((row) => row.menu === part)) };
}

/** @param {Seat} seat @param {MenuRow} row */
function settingRow(seat, { name, label }) {
  const select = element("select", { id: `setting-${name}` });
  const about = element("small", { id: `about-${name}` });
  const showChoices = keyedList(
    select,
    (/** @type {Choice} */ choice) => choice.value,
    ({ value, text }) => ({ node: element("option", { value }, text) }),
  );
  /** The value that the list shows, and the order that chose it. */
  let shown = { value: "", order: 0 };
  select.addEventListener("change", () => {
    shown = { value: select.value, order: seat.order({ verb: "configure", values: { [name]: select.value } }) };
  });
  const node = labelled(label, select);
  node.append(about);
  /** @param {MenuRow} row */
  const update = (row) => {
    setText(about, row.about);
    if ((row.value === shown.value && row.choices.length === select.length) || shown.order > seat.link.client.outbox.acked) return; // a list that is open is left alone
    shown = { value: row.value, order: 0 };
    showChoices(row.choices);
    select.value = row.value;
  };
  return { node, update };
}
