/** @import { Greeting } from "./wire.js" */

const REDIAL_EVERY = 500;
/** When a dial is given up for a fresh one, whose first packet does not wait out TCP's back-off. */
const DIAL_TIMEOUT = 3000;
/** How long another gateway's greeting waits for that of the page's own, which needs no move. */
const HEAD_START = 120;
/** A close code of the page's own. The standard ones tell a gateway that the player has left. */
const NOT_LEAVING = 4000;

/** The close code with which the page leaves its seat at once: pagewire.GivingUp. */
export const GIVING_UP = 4001;

/** @typedef {{address: string, socket: WebSocket, greeting: Greeting}} Gateway An open socket that awaits a Hello. */

/**
 * Dials some gateways at once, again and again, until one that will do has greeted.
 * @param {object} wanted
 * @param {string} wanted.home the address that is preferred
 * @param {() => string[]} wanted.addresses those to dial now
 * @param {(gateway: Gateway) => boolean} wanted.accepts
 * @param {(gateway: Gateway) => void} found is called once at most
 * @returns {() => void} gives up the search
 */
export function search({ home, addresses, accepts }, found) {
  /** @type {Map<string, {socket: WebSocket, began: number}>} */
  const dials = new Map();
  const redial = setInterval(dialAll, REDIAL_EVERY);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let waiting;

  function dialAll() {
    for (const [address, { began }] of dials) {
      if (performance.now() - began >= DIAL_TIMEOUT && !waiting) drop(address);
    }
    for (const address of addresses()) {
      if (!dials.has(address)) dial(address);
    }
  }

  /** @param {string} address */
  function dial(address) {
    const socket = new WebSocket(`ws://${address}/ws`);
    dials.set(address, { socket, began: performance.now() });
    socket.onclose = () => drop(address);
    socket.onmessage = ({ data }) => {
      const gateway = { address, socket, greeting: JSON.parse(data) };
      if (!accepts(gateway)) drop(address);
      else if (address === home || !dials.has(home)) settle(gateway);
      else waiting ||= setTimeout(() => settle(gateway), HEAD_START);
    };
  }

  /** @param {Gateway} gateway */
  function settle(gateway) {
    waiting = undefined;
    if (gateway.socket.readyState !== WebSocket.OPEN) return;
    dials.delete(gateway.address);
    stop();
    found(gateway);
  }

  /** @param {string} address */
  function drop(address) {
    hangUp(dials.get(address)?.socket);
    dials.delete(address);
  }

  function stop() {
    clearInterval(redial);
    clearTimeout(waiting);
    for (const address of dials.keys()) drop(address);
  }

  dialAll();
  return stop;
}

/** Closes a socket, and hears no more of it. @param {WebSocket | null | undefined} socket */
export function hangUp(socket, code = NOT_LEAVING) {
  if (!socket) return;
  socket.onmessage = null;
  socket.onclose = null;
  socket.close(code);
}
