import { capital, sentence, sideBySide } from "../format.js";
import { plural, t, troubleText } from "../messages.js";
import { button, element, keyedList, setShown, setText } from "../ui/dom.js";

/** @import { Connection } from "../net/wire.js" */
/** @import { Seat } from "../ui/seat.js" */
/** @import { Panel } from "./desk.js" */

/** How each seat's link stands, and the choice of a host. @param {Seat} seat @returns {Panel} */
export function networkPanel(seat) {
  const summary = element("p");
  const unreachable = element(
    "p",
    { className: "trouble", hidden: true },
    t("Newcomers cannot reach any computer in this game. Allow maze through the firewall on one of them."),
  );
  const list = element("ul", { id: "network" });
  const show = keyedList(
    list,
    (/** @type {Connection} */ connection) => connection.seat,
    (connection) => connectionRow(seat, connection),
  );
  const rows = element("fieldset", {}, list);
  /** @param {Connection} connection */
  const urgency = ({ host, trouble }) => (host ? 2 : Number(Boolean(trouble)));
  return {
    node: element("div", {}, summary, unreachable, rows),
    update: (state) => {
      const { desk, game, you, network: connections = [] } = state;
      const count = connections.filter(({ trouble }) => trouble).length;
      const host = game.host ? t("%s is the host.", game.host) : sentence(t("No host for the moment"));
      setText(
        summary,
        [
          host,
          count > 0
            ? plural(count, "%d link has trouble.", "%d links have trouble.", count)
            : t("The network is good enough for everyone."),
        ].join(" "),
      );
      setShown(unreachable, Boolean(desk?.unreachable));
      rows.disabled = you.standingIn; // the menu has given the reason
      show([...connections].sort((a, b) => urgency(b) - urgency(a) || a.name.localeCompare(b.name)));
    },
  };
}

/** @param {Connection} connection */
function figuresOf({ roundTrip, loss, stalls, longestStall }) {
  const stalled =
    stalls > 0 ? plural(stalls, "%d stall, of %s s", "%d stalls, up to %s s", stalls, (longestStall / 1000).toFixed(1)) : t("no stalls");
  return sideBySide(t("%d ms delay", Math.round(roundTrip)), t("%d%% lost", loss), stalled);
}

/** @param {Seat} seat @param {Connection} connection */
function connectionRow(seat, connection) {
  const name = element("span", { className: "name", translate: false });
  const figures = element("small");
  const trouble = element("small", { className: "trouble" });
  const choose = button(capital(t("make host")), () => seat.order({ verb: "host", seat: connection.seat }), { className: "make-host" });
  /** @param {Connection} now */
  const update = (now) => {
    setText(name, now.name);
    setText(figures, now.host ? t("Host") : figuresOf(now));
    setText(trouble, troubleText(now.trouble, now.name));
    setShown(trouble, Boolean(now.trouble));
    setShown(choose, now.canHost && !now.host);
  };
  return { node: element("li", { className: "row" }, element("div", { className: "lines" }, name, figures, trouble), choose), update };
}
