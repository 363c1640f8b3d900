import { text, troubleText } from "../messages.js";
import { button, element, keyedList, setShown, setText } from "../ui/dom.js";

/** @import { Connection } from "../net/wire.js" */
/** @import { Seat } from "../ui/seat.js" */
/** @import { Panel } from "./desk.js" */

/** How each seat's link stands, and the choice of a host. @param {Seat} seat @returns {Panel} */
export function networkPanel(seat) {
  const summary = element("p");
  const unreachable = element("p", { className: "trouble", hidden: true }, text.unreachable);
  const list = element("ul", { id: "network" });
  const show = keyedList(
    list,
    (/** @type {Connection} */ connection) => connection.seat,
    (connection) => connectionRow(seat, connection),
  );
  return {
    node: element("div", {}, summary, unreachable, list),
    update: ({ desk, game, network: connections = [] }) => {
      setText(summary, text.networkSummary(game.host, connections.filter(({ trouble }) => trouble !== "").length));
      setShown(unreachable, Boolean(desk?.unreachable));
      show([...connections].sort((a, b) => Number(b.host) - Number(a.host) || a.name.localeCompare(b.name)));
    },
  };
}

/** @param {Seat} seat @param {Connection} connection */
function connectionRow(seat, connection) {
  const name = element("span", { className: "name", translate: false });
  const figures = element("small");
  const trouble = element("small", { className: "trouble" });
  const choose = button(text.makeHost, () => seat.order({ verb: "host", seat: connection.seat }), { className: "make-host" });
  /** @param {Connection} now */
  const update = (now) => {
    setText(name, now.name);
    setText(figures, now.host ? text.isHost : text.linkFigures(now));
    setText(trouble, troubleText(now.trouble));
    setShown(trouble, now.trouble !== "");
    setShown(choose, now.canHost && !now.host);
  };
  return { node: element("li", { className: "row" }, element("div", { className: "lines" }, name, figures, trouble), choose), update };
}
