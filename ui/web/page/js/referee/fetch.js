/** @import { Fetch } from "../net/wire.js" */
/** @import { Seat } from "../ui/seat.js" */

/** Asks for something that only the owner's own projector may have. It comes in a later frame. @param {Seat} seat @param {Fetch} what */
export function fetchFor({ link }, what) {
  if (!link.live) return;
  link.client.outbox.add({ fetch: what });
  link.flush();
}
