import { Poll } from "./poll.js";

/** @import { Greeting } from "./wire.js" */

const REDIAL_EVERY = 500;
/** When a dial is given up for a fresh one, whose first packet does not wait out TCP's back-off. */
const DIAL_TIMEOUT = 3000;
/** How long another gateway's greeting waits for that of the page's own, which needs no move. */
const HEAD_START = 120;
/** How long a poll's greeting waits for a WebSocket's, until one of the two has been found to work. */
const SOCKET_HEAD_START = 1000;
/** Addresses that are never polled: no proxy stands before them, and a poll would not get the projector its controls. */
const LOOPBACK = /^(localhost|127\.0\.0\.1):/;
/** A close code of the page's own. The standard ones tell a gateway that the player has left. */
const NOT_LEAVING = 4000;

/** The close code with which the page leaves its seat at once: pagewire.GivingUp. */
export const GIVING_UP = 4001;

/** @typedef {WebSocket | Poll} Socket */
/** @typedef {{address: string, socket: Socket, greeting: Greeting}} Gateway An open socket that awaits a Hello. */

/** The transport that got the page its first greeting, and that it keeps to. @type {"ws" | "poll" | ""} */
let transport = "";

/** Whether any gateway has greeted this page. */
export const wasGreeted = () => transport !== "";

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
  /** @type {Set<{address: string, way: "ws" | "poll", socket: Socket, began: number}>} */
  const dials = new Set();
  const redial = setInterval(dialAll, REDIAL_EVERY);
  /** @type {Set<ReturnType<typeof setTimeout>>} */
  const waiting = new Set();
  /** Polls are tried only once a WebSocket has failed. */
  let failed = false;

  function dialAll() {
    for (const attempt of dials) {
      if (performance.now() - attempt.began >= DIAL_TIMEOUT && waiting.size === 0) drop(attempt.socket);
    }
    for (const address of addresses()) {
      if (transport !== "poll") dial(address, "ws");
      if (transport === "poll" || (transport === "" && failed && !LOOPBACK.test(address))) dial(address, "poll");
    }
  }

  /** @param {string} address @param {"ws" | "poll"} way */
  function dial(address, way) {
    if ([...dials].some((other) => other.address === address && other.way === way)) return;
    const socket = way === "ws" ? new WebSocket(`ws://${address}/ws`) : new Poll(address);
    const attempt = { address, way, socket, began: performance.now() };
    dials.add(attempt);
    socket.onclose = () => drop(socket);
    socket.onmessage = (/** @type {{data: string}} */ { data }) => {
      const gateway = { address, socket, greeting: JSON.parse(data) };
      const settle = () => {
        if (socket.readyState !== WebSocket.OPEN) return;
        transport = way;
        dials.delete(attempt);
        stop();
        found(gateway);
      };
      if (!accepts(gateway)) drop(socket);
      else if (way === "poll" && transport === "") wait(SOCKET_HEAD_START, settle);
      else if (address !== home && [...dials].some((other) => other.address === home)) wait(HEAD_START, settle);
      else settle();
    };
  }

  /** @param {number} time @param {() => void} then */
  function wait(time, then) {
    const timer = setTimeout(() => {
      waiting.delete(timer);
      then();
    }, time);
    waiting.add(timer);
  }

  /** @param {Socket} socket */
  function drop(socket) {
    failed = true;
    hangUp(socket);
    for (const attempt of dials) if (attempt.socket === socket) dials.delete(attempt);
  }

  function stop() {
    clearInterval(redial);
    for (const timer of waiting) clearTimeout(timer);
    for (const { socket } of dials) drop(socket);
  }

  dialAll();
  return stop;
}

/** Closes a socket, and hears no more of it. @param {Socket | null} socket */
export function hangUp(socket, code = NOT_LEAVING) {
  if (!socket) return;
  socket.onmessage = null;
  socket.onclose = null;
  socket.close(code);
}
