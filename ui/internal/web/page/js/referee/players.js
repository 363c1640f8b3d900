import { text } from "../messages.js";
import { askForName, question } from "../ui/dialog.js";
import { button, element, keyedList, setShown, setText } from "../ui/dom.js";
import { noteOn } from "../ui/scoreboard.js";

/** @import { State } from "../net/wire.js" */
/** @import { Seat } from "../ui/seat.js" */
/** @import { Panel } from "./desk.js" */

/** @typedef {{seat: string, name: string, note: string, own: boolean}} Member */

/** Everyone in the game, in order of name. @param {State} state @returns {Member[]} */
function membersOf({ players = [], scores, desk, you }) {
  const playing = players.map(({ seat, name, team = 0, bot = false }, i) => {
    const own = seat === you.seat;
    return { seat, name, own, note: noteOn({ own, bot, away: Boolean(scores?.away?.includes(i)) }) || text.teamName(team) };
  });
  const watching = (desk?.spectators ?? []).map(({ seat, name }) => {
    const own = seat === you.seat;
    return { seat, name, own, note: own ? text.youNote : text.watching };
  });
  return [...playing, ...watching].sort((a, b) => a.name.localeCompare(b.name));
}

/** The list from which someone is renamed or removed. @param {Seat} seat @returns {Panel} */
export function playersPanel(seat) {
  const node = element("ul", { id: "members" });
  const show = keyedList(
    node,
    (/** @type {Member} */ member) => member.seat + member.name,
    (member) => memberRow(seat, member),
  );
  return { node, update: (state) => show(membersOf(state)) };
}

/** @param {Seat} seat @param {Member} member */
function memberRow(seat, member) {
  const rename = () =>
    askForName(text.renameWhom(member.name), member.name, (name) => seat.order({ verb: "rename", seat: member.seat, name }));
  const remove = () =>
    question.show({
      title: text.removeWhom(member.name),
      body: [element("p", {}, text.removalLasts)],
      action: text.remove,
      act: () => seat.order({ verb: "remove", seat: member.seat }),
      dismiss: text.cancel,
    });
  const note = element("span", { className: "note" });
  const removeButton = button(text.remove, remove, { className: "remove" });
  setShown(removeButton, !member.own);
  const name = element("span", { className: "name", translate: false }, member.name);
  const node = element("li", { className: "row" }, name, note, button(text.rename, rename, { className: "rename" }), removeButton);
  node.dataset.seat = member.seat;
  return { node, update: (/** @type {Member} */ now) => setText(note, now.note) };
}
