import { Client } from "../game/client.js";
import { parseWithNames } from "../language.js";
import { GIVING_UP, hangUp, search } from "./search.js";
import { VERSION } from "./wire.js";

/** @import { Gateway, Socket } from "./search.js" */
/** @import { Frame, Greeting, Hello, Input, Order, Refusal } from "./wire.js" */

/** The silence after which other gateways are tried. No close event follows a pulled cable. */
const SILENCE_LIMIT = 1000;
/** The silence after which the link counts as lost, though the search goes on. */
export const LOST = 6000;
/** How long a gateway may take to seat the page: it may have to find a new host first. */
const SEATING_LIMIT = 6000;
/** How long a gateway that could not seat the page is left alone. */
const COOL_OFF = 700;
const ACKNOWLEDGE_EVERY = 150;
const CHECK_EVERY = 100;

/**
 * @typedef {object} Listener
 * @property {(greeting: Greeting) => Omit<Hello, "version" | "run" | "acked"> | null} introduce null declines that game, and the link rests
 * @property {(frame: Frame, first: boolean) => void} heard is called once the client has the frame
 * @property {(refusal: Refusal, address: string) => void} refused the link then rests until connect is called
 */

/** The page's connection to its game, through whichever gateway answers. */
export class Link {
  client = new Client();
  /** The gateway in use, as HOST:PORT. */
  address;
  /** Whether to go back to the page's own gateway as soon as that answers, whatever game it then has. */
  homing = false;
  #home;
  #listener;
  /** The id of the game that was last joined, or refused the page. */
  game = "";
  /** @type {Socket | null} */
  #socket = null;
  /** The number of the newest frame on that socket, or 0 before its first. */
  #seen = 0;
  #heardAt = 0;
  #sentAt = 0;
  /** When the socket counts as silent. */
  #deadline = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #watchdog;
  /** @type {(() => void) | null} */
  #stopSearch = null;
  /** @type {(() => void) | null} */
  #stopHoming = null;
  /** When each address may be dialled again. @type {Map<string, number>} */
  #resting = new Map();

  /** @param {string} home the gateway that served the page @param {Listener} listener */
  constructor(home, listener) {
    this.address = home;
    this.#home = home;
    this.#listener = listener;
  }

  /** Takes a seat, and keeps it until a gateway refuses. */
  connect() {
    this.#rest();
    this.#heardAt = performance.now();
    this.#watchdog = setInterval(() => performance.now() > this.#deadline && this.#search(), CHECK_EVERY);
    this.#search();
  }

  /** Gives up the seat, and forgets its game. */
  leave() {
    hangUp(this.#socket, GIVING_UP);
    this.#rest();
    this.client = new Client();
  }

  /** How long no frame has come, or 0 while the link rests. */
  get silence() {
    return this.#watchdog ? performance.now() - this.#heardAt : 0;
  }

  /** Whether the page has a seat. A stall or a failover does not end that, and orders wait it out. */
  get live() {
    return this.#watchdog !== undefined && this.client.state !== null && this.silence <= LOST;
  }

  /** @param {Order} order @returns {number} its number, or 0 if there is no link to send it on */
  order(order) {
    if (!this.live) return 0;
    const number = this.client.outbox.add({ order });
    this.flush();
    return number;
  }

  /** Sends the client's new commands. @param {boolean} [always] even none, as an acknowledgement */
  flush(always = false) {
    if (this.#seen === 0) return;
    const commands = this.client.outbox.takeUnsent();
    if (commands.length === 0 && !always) return;
    this.#sentAt = performance.now();
    const input = { seen: this.#seen, sent: Math.round(this.#sentAt * 10) / 10, roundTrip: Math.ceil(this.client.roundTrip) };
    this.#send(commands.length > 0 ? { ...input, commands } : input);
  }

  /** @param {Hello | Input} message */
  #send(message) {
    this.#socket?.send(JSON.stringify(message));
  }

  #search() {
    const home = this.#home;
    const addresses = () => this.#rested([home, this.address, ...(this.client.state?.game.gateways ?? [])]);
    /** @param {Gateway} gateway */
    const accepts = ({ address, greeting }) => address === home || greeting.game === this.game;
    this.#stopSearch ??= search({ home, addresses, accepts }, (gateway) => this.#adopt(gateway));
  }

  #searchForHome() {
    const home = this.#home;
    this.#stopHoming ??= search({ home, addresses: () => this.#rested([home]), accepts: () => true }, (gateway) => this.#adopt(gateway));
  }

  /** @param {string[]} addresses */
  #rested(addresses) {
    return addresses.filter((address) => performance.now() >= (this.#resting.get(address) ?? 0));
  }

  #endSearch() {
    this.#stopSearch?.();
    this.#stopSearch = null;
  }

  /** @param {Gateway} gateway */
  #adopt({ address, socket, greeting }) {
    this.#endSearch();
    this.#hangUp();
    if (greeting.game !== this.game) this.client = new Client();
    this.game = greeting.game;
    this.address = address;
    this.#socket = socket;
    this.#deadline = performance.now() + SEATING_LIMIT;
    socket.onmessage = (/** @type {{data: string}} */ { data }) => this.#receive(parseWithNames(data));
    socket.onclose = () => this.#failOver(this.#seen === 0);
    const { outbox } = this.client;
    outbox.rewind();
    const hello = this.#listener.introduce(greeting);
    if (hello) this.#send({ version: VERSION, run: outbox.run, acked: outbox.acked, ...hello });
    else this.#rest();
  }

  /** @param {Frame} frame */
  #receive(frame) {
    if (frame.refusal) {
      this.#refused(frame.refusal);
      return;
    }
    const first = this.#seen === 0;
    this.#endSearch();
    this.#seen = frame.n;
    this.#heardAt = performance.now();
    this.#deadline = this.#heardAt + SILENCE_LIMIT;
    this.client.receive(frame, this.#heardAt, first);
    this.flush(first || this.#heardAt - this.#sentAt >= ACKNOWLEDGE_EVERY);
    if (this.homing && this.address !== this.#home) this.#searchForHome();
    this.#listener.heard(frame, first);
  }

  /** @param {Refusal} refusal */
  #refused(refusal) {
    if (refusal.code === "no-host" || refusal.code === "closing") {
      this.#failOver(true);
    } else {
      this.#rest();
      this.#listener.refused(refusal, this.address);
    }
  }

  /** @param {boolean} coolOff whether to leave this gateway alone for a moment */
  #failOver(coolOff) {
    if (coolOff) this.#resting.set(this.address, performance.now() + COOL_OFF);
    this.#hangUp();
    this.#search();
  }

  #hangUp() {
    this.#stopHoming?.();
    this.#stopHoming = null;
    hangUp(this.#socket);
    this.#socket = null;
    this.#seen = 0;
  }

  #rest() {
    clearInterval(this.#watchdog);
    this.#watchdog = undefined;
    this.#endSearch();
    this.#hangUp();
  }
}
