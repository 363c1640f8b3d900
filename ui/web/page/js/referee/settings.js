import { lookUp } from "../format.js";
import { modeText, text } from "../messages.js";
import { labelled, question } from "../ui/dialog.js";
import { element, keyedList, setText } from "../ui/dom.js";
import { group, needsNewHost } from "./limits.js";

/** @import { Order, Settings } from "../net/wire.js" */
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

/** @param {Seat} seat @param {Partial<Settings>} change @param {Pick<Order, "map" | "class" | "playlist">} [files] those that are new */
export function configure(seat, change, files) {
  const settings = wishedSettings(seat);
  if (settings) seat.order({ verb: "configure", settings: { ...settings, ...change }, ...files });
}

/** @param {boolean} yes */
export const yesOrNo = (yes) => (yes ? text.yes : text.no);
/** @param {string} zero the word for it */
const numberOr = (zero) => (/** @type {number} */ n) => (n === 0 ? zero : String(n));
/** @param {string} word */
const grade = (word) => lookUp(text.grades, word) ?? word;

/** @param {number} length in milliseconds */
function roundLength(length) {
  if (length === 0) return text.noLimit;
  return length % MINUTE === 0 ? text.minutes({ count: length / MINUTE }) : text.seconds({ count: length / 1000 });
}

/** How the game is played. @param {Seat} seat @returns {Panel} */
export function settingsPanel(seat) {
  const lengths = [0.5, 1, 2, 3, 5, 10, 15, 30, 0].map((minutes) => minutes * MINUTE);
  const rows = [
    settingRow(
      seat,
      "mode",
      Object.keys(text.modes),
      (mode) => modeText(mode).name,
      (mode) => changeMode(seat, mode),
    ),
    settingRow(seat, "rounds", [0, 1, 2, 3, 4, 5, 6, 8, 10], numberOr(text.noLimit)),
    settingRow(seat, "round", lengths, roundLength),
    settingRow(seat, "speed", ["slow", "normal", "fast"], grade),
    settingRow(seat, "teams", [0, 2, 3, 4, 5, 6, 7, 8], numberOr(text.none)),
    settingRow(seat, "pigeons", [0, 1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64], numberOr(text.automatic)),
    settingRow(seat, "bots", [0, 1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 32], numberOr(text.none)),
    settingRow(seat, "botLevel", ["easy", "normal", "hard"], grade),
  ];
  const [mode, rounds, ...others] = rows.map(({ node }) => node);
  const rule = element("p", { id: "mode-rule" });
  const lesson = group(mode, rule, rounds);
  return {
    node: element("div", { className: "settings" }, lesson.node, ...others),
    update: (state) => {
      lesson.forbid(needsNewHost(state));
      setText(rule, modeText(state.settings.mode).rule);
      for (const { update } of rows) update();
    },
  };
}

/** Asks first, if the mode would put anyone out. @param {Seat} seat @param {string} mode */
function changeMode(seat, mode) {
  const act = () => configure(seat, { mode });
  const names = (seat.state?.seats ?? []).filter(({ old, removed }) => old && !removed).map(({ name }) => name);
  if (mode === "classic" || names.length === 0) {
    act();
    return;
  }
  const body = [element("p", {}, text.putsOut({ names, count: names.length }))];
  question.show({ title: text.changeModeTo({ mode: modeText(mode).name }), body, action: text.changeMode, act, dismiss: text.cancel });
}

/**
 * @template {keyof typeof text.settings} Name
 * @param {Seat} seat
 * @param {Name} name
 * @param {Settings[Name][]} usual the choices, to which one that a flag has set is added
 * @param {(value: Settings[Name]) => string} wordFor
 * @param {(value: Settings[Name]) => void} [chosen]
 */
export function settingRow(seat, name, usual, wordFor, chosen = (value) => configure(seat, { [name]: value })) {
  const select = element("select", { id: `setting-${name}` });
  const showChoices = keyedList(select, String, (/** @type {Settings[Name]} */ value) => ({
    node: element("option", { value: String(value) }, wordFor(value)),
  }));
  let choices = usual;
  /** @type {Settings[Name] | undefined} */
  let shown;
  select.addEventListener("change", () => {
    shown = choices[select.selectedIndex];
    chosen(shown);
  });
  const node = labelled(text.settings[name].label, select);
  node.append(element("small", {}, text.settings[name].about));
  const update = () => {
    const value = wishedSettings(seat)?.[name];
    if (value === shown || value === undefined) return; // a list that is open is left alone
    shown = value;
    choices = usual.includes(value) ? usual : [...usual, value];
    showChoices(choices);
    select.value = String(value);
  };
  return { node, update };
}
