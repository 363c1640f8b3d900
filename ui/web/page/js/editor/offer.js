import { t } from "../messages.js";
import { recall } from "../net/storage.js";
import { Seat } from "../ui/seat.js";

/** @import { Order, PackedMap } from "../net/wire.js" */

/**
 * Sends mazes to the referee. The page takes a seat only when it first has one to send.
 * @param {(words: string) => void} report is told how the offer stands
 * @returns {(title: string, map: PackedMap) => void}
 */
export function offerer(report) {
  const seat = new Seat("edit");
  /** @type {Order | null} */
  let unsent = null;
  let awaited = 0;
  let wasOffered = false;

  seat.onFrame = ({ acked, notices }) => {
    if (unsent) {
      awaited = seat.order(unsent);
      unsent = null;
      if (awaited === 0) report("");
    } else if (awaited > 0 && acked >= awaited) {
      const denial = notices?.find(({ command }) => command === awaited);
      report(denial?.text ?? t("Sent. The referee can play it while you keep this page open."));
      awaited = 0;
    }
    const offered = Boolean(seat.state?.you.offered);
    if (wasOffered && !offered && awaited === 0) report(""); // the referee has chosen or declined it
    wasOffered = offered;
  };

  return (name, map) => {
    unsent = { verb: "offer", name, map };
    report(t("Sending…"));
    if (!seat.link.live) seat.join(recall("name"));
  };
}
