import { text } from "../messages.js";
import { labelled } from "../ui/dialog.js";
import { element, keyedList } from "../ui/dom.js";

/** @import { Settings } from "../net/wire.js" */
/** @import { Seat } from "../ui/seat.js" */
/** @import { Panel } from "./desk.js" */

const MINUTE = 60_000;

/**
 * The settings as the referee last asked for them, so that a second quick change
 * builds on the first instead of undoing it.
 * @param {Seat} seat
 */
export function wishedSettings(seat) {
  const wishes = seat.link.client.outbox.kept.flatMap(({ order }) => order?.settings ?? []);
  return wishes.pop() ?? seat.state?.settings;
}

/** @param {Seat} seat @param {Partial<Settings>} change @param {import("../net/wire.js").PackedMap} [map] a new custom one */
export function configure(seat, change, map) {
  const settings = wishedSettings(seat);
  if (settings) seat.order({ verb: "configure", settings: { ...settings, ...change }, map });
}

/** @param {Seat} seat @returns {Panel} */
export function settingsPanel(seat) {
  const rows = [
    row(
      seat,
      "round",
      [0.5, 1, 2, 3, 5, 10, 15, 30, 0].map((minutes) => minutes * MINUTE),
      text.roundLength,
    ),
    row(seat, "speed", ["slow", "normal", "fast"], text.grade),
    row(seat, "pigeons", [0, 1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64], (n) => (n === 0 ? text.automatic : String(n))),
    row(seat, "bots", [0, 1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 32], text.countOrNone),
    row(seat, "botLevel", ["easy", "normal", "hard"], text.grade),
    row(seat, "teams", [0, 2, 3, 4, 5, 6, 7, 8], text.countOrNone),
    row(seat, "locked", [false, true], text.yesOrNo),
  ];
  return {
    node: element("div", { className: "settings" }, ...rows.map(({ node }) => node)),
    update: (state) => {
      for (const { update } of rows) update(wishedSettings(seat) ?? state.settings);
    },
  };
}

/**
 * @template {keyof typeof text.settings} Name
 * @param {Seat} seat
 * @param {Name} name
 * @param {Settings[Name][]} usual the choices, to which one that a flag has set is added
 * @param {(value: Settings[Name]) => string} wordFor
 */
function row(seat, name, usual, wordFor) {
  const select = element("select", { id: `setting-${name}` });
  const showChoices = keyedList(select, String, (/** @type {Settings[Name]} */ value) => ({
    node: element("option", { value: String(value) }, wordFor(value)),
  }));
  let choices = usual;
  /** @type {Settings[Name] | undefined} */
  let shown;
  select.addEventListener("change", () => {
    shown = choices[select.selectedIndex];
    configure(seat, { [name]: shown });
  });
  const node = labelled(text.settings[name].label, select);
  node.append(element("small", {}, text.settings[name].about));
  /** @param {Settings} settings */
  const update = ({ [name]: value }) => {
    if (value === shown) return; // a list that is open is left alone
    shown = value;
    choices = usual.includes(value) ? usual : [...usual, value];
    showChoices(choices);
    select.value = String(value);
  };
  return { node, update };
}
